// The rules of a town game in pictures, with its own town's places and its house rules.

import { box } from "../box.js";
import { noteOf } from "../cards.js";
import { cashStrip, closingStrip, strip } from "../guide.js";
import { firstSpace, money, say, sayAbout, spaceName } from "../words.js";

/**
 * The tokens and the rent are examples.
 * @param {Pick<Scene, "board" | "rules" | "players">} scene
 * @returns {import("../guide.js").Strip[]}
 */
export function townStrips({ board, rules, players }) {
  // A home-made town keeps every kind of space.
  const [go, place, chance, jail, sender, parking] = /** @type {Space[]} */ (
    ["go", "property", "chance", "jail", "go-to-jail", "free-parking"].map((kind) =>
      firstSpace(board, kind),
    )
  );
  const [mine, theirs] = players.map(({ car }) => `booth:${car}`);
  const token = `car-${players[0].car}`;
  const [rent, fee] = [noteOf(place.price), box.rulesets.town.jail_fee];
  const resting = { space: spaceName(parking) };
  return [
    cashStrip(rules, players),
    strip(["die"], [token], say("guide.roll")),
    strip([go.picture], [noteOf(go.price)], sayAbout(go, "guide.go")),
    strip([place.picture, rent], [mine], say("guide.buy")),
    strip([theirs], [rent], say("guide.fee")),
    strip([theirs, theirs], [rent, rent], say("guide.double")),
    strip([chance.picture], ["deck"], sayAbout(chance, "guide.chance")),
    strip(["deck", token], ["anywhere"], say("guide.token-card")),
    strip([sender.picture], [jail.picture], sayAbout(jail, "guide.jail")),
    strip([noteOf(fee), "jail-key"], ["open-jail"], say("guide.way-out", { amount: money(fee) })),
    strip([jail.picture, parking.picture], ["check"], say("guide.visiting", resting)),
    strip(["empty-wallet"], ["crown"], say("guide.end")),
    strip([mine, theirs], ["crown"], say("guide.tie")),
    closingStrip(rules),
  ].flatMap((each) => each || []);
}
