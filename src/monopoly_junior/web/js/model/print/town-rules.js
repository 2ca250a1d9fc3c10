// What the rules sheet says of the town.
import { strip } from "../guide.js";
import { townStrips } from "../town/guide.js";
import { firstSpace, say, spaceName } from "../words.js";
import { dealsFor } from "./deals.js";

/** The paper town has only notes of 1, so two of them stand for any larger one. @param {string[]} pictures */
const inOnes = (pictures) =>
  pictures.flatMap((name) => (/^note-[2-9]/.test(name) ? ["note-1", "note-1"] : name));

/** @type {import("./rules.js").Leaflet} */
export const TOWN_LEAFLET = {
  pieces: (board) => say("printing.set-signs", { count: dealsFor(board)[0].pieces }),
  start: ["party-cake", "star"],

  rules(board, players) {
    const [mine, theirs] = players.map(({ car }) => `booth:${car}`);
    const token = `car-${players[0].car}`;
    // The guide leaves it to the screen which places a card offers.
    const cards = [
      strip(["deck", "gift"], [mine], say("printing.rule-gift")),
      strip(["deck", token], ["anywhere"], say("printing.rule-token")),
      strip([token, theirs], [mine], say("printing.rule-sale")),
    ];
    return townStrips({ board, rules: {}, players }).flatMap(({ cause, effect, line }) =>
      line === say("guide.token-card") ? cards : strip(inOnes(cause), inOnes(effect), line),
    );
  },

  rarely(board) {
    const jail = firstSpace(board, "jail");
    return [
      say("printing.own-booth"),
      say("printing.forward"),
      say("printing.no-such-token"),
      jail && say("printing.in-jail", { space: spaceName(jail) }),
    ];
  },
};
