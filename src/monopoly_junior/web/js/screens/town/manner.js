// How the town is shown at the table.

import { townStrips } from "../../model/town/guide.js";
import { wayOutStrip } from "../../model/town/jail.js";
import { townTips } from "../../model/town/tips.js";
import { nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { ANIMATIONS } from "../table/animations.js";
import { givePresent } from "./birthday.js";
import { CARDS } from "./cards.js";
import { dressJail, floatToJail, letOut, lockUp, visitJail } from "./jail.js";
import { HORNS } from "./sounds.js";
import { breakTie } from "./tie.js";

/** @type {import("../table/animations.js").Animations} */
const TOWN_ANIMATIONS = {
  async moved(stage, change, line) {
    const { by, space } = change.event;
    if (by === "sent") return floatToJail(stage, change, line);
    if (stage.scene.board.spaces[space].kind === "jail") return visitJail(stage, change);
    await ANIMATIONS.moved(stage, change, line);
  },

  paid: (stage, change, line) =>
    (change.event.reason === "birthday" ? givePresent : ANIMATIONS.paid)(stage, change, line),

  // The seller takes her own sign home, and only then does the new one go up.
  async "booth-placed"(stage, change, line) {
    const { draw, caption, flights } = stage;
    const { event, before, after } = change;
    const { seat, space, replaced } = event;
    if (replaced === null) return ANIMATIONS["booth-placed"](stage, change, line);
    const told = caption.tell(line);
    const bare = { ...before, owners: { ...before.owners, [space]: undefined } };
    draw(bare);
    await flights.booth(replaced, { space }, replaced);
    const booths_left = after.booths_left.map((left, n) => (n === seat ? left + 1 : left));
    draw({ ...bare, booths_left });
    await flights.booth(seat, seat, { space });
    playEffect("booth");
    draw(after);
    await told;
  },

  jailed: lockUp,
  "left-jail": letOut,

  // The podium tells of both, as it counts.
  "ran-out"() {},
  "tie-broken"() {},
};

/** @type {import("../table/manner.js").Manner} */
export const MANNER = {
  ...CARDS,
  animations: { ...TOWN_ANIMATIONS, ...CARDS.animations },
  dressings: [dressJail, ...(CARDS.dressings ?? [])],
  horns: HORNS,
  tips: townTips,
  guide: townStrips,
  breakTie,

  beforeRoll({ scene, players, feed }, shown) {
    const seat = /** @type {number} */ (shown.to_move);
    if (shown.jailed[seat]) return wayOutStrip(players, shown, seat).onHerTurn;
    // With a real die, she needs to hear how its face is entered.
    const justDealt = scene.version === 0 && scene.from_round === null && shown.last === null;
    const starts = justDealt && !feed.people.own_die;
    return starts ? say("table.you-start", { player: nameOf(players[seat]) }) : undefined;
  },
};
