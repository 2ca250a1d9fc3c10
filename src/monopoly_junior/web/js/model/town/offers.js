// The spaces that a town's card offers: what each would bring, and which is the safe one.

import { firstSpace, money, nameOf, say, spaceName } from "../words.js";

/** @typedef {Pick<Scene, "board" | "players">} Town */
/** One answer to a choice. Null draws another card. @typedef {Offer | null} Option */

/** More options than this are not read out, and are drawn small. */
export const FEW = 5;

/** @type {(shown: Pick<Shown, "offers" | "may_draw">) => Option[]} */
export const optionsOf = ({ offers, may_draw }) => (may_draw ? [...offers, null] : [...offers]);

/** @param {Option} option */
export const isTooDear = (option) => option !== null && !option.affordable;

/**
 * What happens on the space itself.
 * @param {Offer} offer
 * @param {number} seat Who would go there.
 * @param {Town} town
 * @returns {import("../prospects.js").Outcome}
 */
export function outcomeOf({ brings, amount, payee, go_money }, seat, { board }) {
  if (brings === "go") return { pictures: [], cash: go_money };
  const [me, sign] = [`driver:${seat}`, `booth:${seat}`];
  /** @type {Partial<Record<typeof brings, string[]>>} */
  const pictures = {
    free: [sign, "check"],
    purchase: [sign],
    sale: [sign],
    fee: [`driver:${payee}`],
    "double-fee": [`driver:${payee}`],
    card: ["deck"],
    jail: [firstSpace(board, "jail")?.picture ?? "jail"],
  };
  return { pictures: pictures[brings] ?? [me, "check"], cash: 0 - amount };
}

/** @type {Partial<Record<Offer["brings"], string>>} */
const TOLD_AS = {
  "double-fee": "fee",
  "own-amusement": "own",
  "no-booth-left": "nothing",
  "just-visiting": "nothing",
  "free-parking": "nothing",
};

/**
 * A visitor must not think that she would be caught, so her offer does not say "jail".
 * @param {Pick<Offer, "space" | "brings">} offer
 * @param {Board} board
 */
export const nameOfOffer = ({ space, brings }, board) =>
  brings === "just-visiting" ? say("choosing.visiting") : spaceName(board.spaces[space]);

/**
 * @param {Option} option
 * @param {Town} town
 */
export function describeOption(option, { board, players }) {
  if (!option) return say("choosing.draw");
  const { go_money, brings, amount, payee, affordable } = option;
  const other = typeof payee === "number" ? nameOf(players[payee]) : "";
  const slots = { other, amount: money(brings === "go" ? go_money : amount) };
  const lines = [
    say("choosing.space", { space: nameOfOffer(option, board) }),
    say(`offered.${TOLD_AS[brings] ?? brings}`, slots),
    go_money && brings !== "go" && say("prospect.on-the-way", { amount: money(go_money) }),
    !affordable && say("choosing.too-dear"),
  ];
  return lines.filter(Boolean).join(" ");
}

/**
 * The line that puts a choice, and what is said after it.
 * @param {Pick<Shown, "asks" | "offers" | "may_draw">} choice
 * @param {number} seat
 * @param {Town} town
 */
export function questionOf(choice, seat, town) {
  const options = optionsOf(choice);
  const question = say(`story.asks-${choice.asks}`, { player: nameOf(town.players[seat]) });
  const dear = options.filter(isTooDear).length;
  const [{ jail_fee }] = choice.offers;
  const more = [
    jail_fee && say("choosing.jail-fee", { amount: money(jail_fee) }),
    dear && say(dear < options.length ? "choosing.some-dear" : "choosing.all-dear"),
    ...(options.length > FEW ? [] : options.map((option) => describeOption(option, town))),
  ];
  return { question, more: more.filter(Boolean).join(" ") };
}

/**
 * Where Enter alone goes: to what leaves the most money, and of several such the nearest. It is
 * never one that she cannot pay for while there is another.
 * @param {Option[]} options
 */
export function safestOf(options) {
  const worth = options.map((option) => {
    // Jail, and the luck of another card, come after whatever else costs the same.
    if (!option) return -0.5;
    if (!option.affordable) return Number.NEGATIVE_INFINITY;
    return option.go_money - option.amount - (option.brings === "jail" ? 1.5 : 0);
  });
  return worth.indexOf(Math.max(...worth));
}

/**
 * Which option the events after a choice show to have been taken, or -1 if the game was closed.
 * @param {Option[]} options
 * @param {GameEvent[]} events From the first that followed the answer.
 */
export function optionTaken(options, events) {
  const step = events.filter(({ version }) => version === events[0].version);
  const telling = step.find(({ type }) => type === "moved" || type === "drew");
  if (!telling) return -1;
  const space = telling.type === "moved" ? telling.space : undefined;
  return options.findIndex((option) => option?.space === space);
}

/**
 * How many columns make `count` upright cards the largest in an area.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 */
export function columnsFor(count, width, height) {
  const sizeWith = (/** @type {number} */ columns) =>
    Math.min(width / columns, (0.9 * height) / Math.ceil(count / columns));
  let best = 1;
  for (let columns = 2; columns <= count; columns++) {
    if (sizeWith(columns) > sizeWith(best)) best = columns;
  }
  return best;
}
