// What a child in jail is told of her way out. The engine still decides when her turn comes.

import { box } from "../box.js";
import { noteOf } from "../cards.js";
import { money, nameOf, say } from "../words.js";

/**
 * As things stand now.
 * @param {Pick<Shown, "held" | "cash">} shown
 * @param {number} seat
 * @returns {Change<"left-jail">["event"]["by"]}
 */
export function wayOut({ held, cash }, seat) {
  if (held[seat].some(({ kind }) => kind === "jail-free")) return "card";
  return cash[seat] < box.rulesets.town.jail_fee ? "free" : "fee";
}

/**
 * The way out in pictures, with a sentence for her arrival and one for the turn in which she leaves.
 * @param {Player[]} players
 * @param {Pick<Shown, "held" | "cash">} shown
 * @param {number} seat
 */
export function wayOutStrip(players, shown, seat) {
  const [way, fee] = [wayOut(shown, seat), box.rulesets.town.jail_fee];
  const slots = { player: nameOf(players[seat]), amount: money(fee) };
  const pictures = { card: "jail-key", fee: noteOf(fee), free: "die" };
  return {
    cause: [pictures[way]],
    effect: ["open-jail", `car-${players[seat].car}`],
    line: say(`jail.soon-${way}`, slots),
    onHerTurn: say(`jail.now-${way}`, slots),
  };
}
