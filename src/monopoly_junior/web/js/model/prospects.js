// What each of two dice would bring, in pictures and in words.

import { firstSpace, money, nameOf, say, spaceName } from "./words.js";

/** @typedef {Pick<Scene, "board" | "players">} Park */

/**
 * A picture is a drawing's name, `booth:SEAT` or `driver:SEAT`. `cash` is gained, or lost if below 0.
 * @typedef {{pictures: string[], cash: number}} Outcome
 */

/**
 * @param {Prospect} prospect
 * @param {number} seat Who would drive there.
 * @param {Park} park
 * @returns {Outcome[]} In the order that they would happen.
 */
export function outcomesOf({ brings, amount, payee, go_money }, seat, { board }) {
  const pictureOf = (/** @type {string | number | null} */ kind) =>
    firstSpace(board, kind ?? "")?.picture ?? "bank";
  const [me, booth] = [`driver:${seat}`, `booth:${seat}`];
  /** @type {Partial<Record<typeof brings, string[]>>} */
  const pictures = {
    purchase: [booth],
    "may-buy": [booth],
    fee: [`driver:${payee}`],
    "double-fee": [`driver:${payee}`],
    "own-amusement": [me, "check"],
    card: ["deck"],
    train: ["again", "dice"],
    show: [pictureOf(payee)],
    sent: [pictureOf("rest-rooms")],
    "loose-change": ["wallet"],
  };
  const cash = brings === "loose-change" ? amount : 0 - amount;
  const go = go_money ? [{ pictures: [pictureOf("go")], cash: go_money }] : [];
  return brings === "go" ? go : [...go, { pictures: pictures[brings] ?? [me], cash }];
}

/** @type {Partial<Record<Prospect["brings"], string>>} */
const TOLD_AS = {
  "double-fee": "fee",
  sent: "show",
  "no-booth-left": "nothing",
  "cannot-afford": "nothing",
  "already-drew": "nothing",
  "no-loose-change": "nothing",
  "rest-rooms": "nothing",
  picnic: "nothing",
};

/**
 * @param {Prospect} prospect
 * @param {Park} park
 */
export function describeProspect({ space, steps, go_money, brings, amount, payee }, park) {
  const other = typeof payee === "number" ? nameOf(park.players[payee]) : "";
  const slots = { other, amount: money(brings === "go" ? go_money : amount) };
  const lines = [
    say("prospect.leads-to", { steps, space: spaceName(park.board.spaces[space]) }),
    say(`would.${TOLD_AS[brings] ?? brings}`, slots),
    go_money && brings !== "go" && say("prospect.on-the-way", { amount: money(go_money) }),
  ];
  return lines.filter(Boolean).join(" ");
}
