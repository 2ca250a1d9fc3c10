// Changes to a draft's deck. Each keeps a card as plain as it can be written.

import { cardId, isOwn, spacesOf, withId } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../../messages.js").ParkKit} ParkKit */
/** @typedef {"space" | "pair" | "amount"} Takes */

const USUAL_AMOUNT = 2;

/** What follows the colon in the id of each of the park's kinds. @type {Record<string, Takes>} */
export const TAKES = { "go-to": "space", "free-booth": "pair", pay: "amount", collect: "amount" };

/** The spaces that a card may lead to. @type {(draft: Draft, kit: ParkKit) => number[]} */
export const targetsOf = ({ spaces }, { kinds }) =>
  [...spaces.keys()].filter((n) =>
    kinds.some((each) => each.kind === spaces[n].kind && each.target),
  );

/** The colours that two spaces share, in the board's order. @param {Draft} draft */
export const pairsOf = ({ spaces }) =>
  [...new Set(spaces.flatMap(({ colour }) => colour ?? []))].filter(
    (colour) => spacesOf(spaces, colour).length === 2,
  );

/**
 * The id for a new card: one that the deck lacks, and about a family's own place if there is one.
 * @param {Card["kind"]} kind
 * @param {Draft} draft
 * @param {ParkKit} kit
 * @returns {string | null} null if the board has no place for such a card.
 */
export function suggestedId(kind, draft, kit) {
  if (TAKES[kind] === "amount") return `${kind}:${USUAL_AMOUNT}`;
  const { spaces, deck } = draft;
  const choices =
    TAKES[kind] === "space"
      ? targetsOf(draft, kit).map((number) => ({ value: number, places: [number] }))
      : pairsOf(draft).map((colour) => ({ value: colour, places: spacesOf(spaces, colour) }));
  const isTheirs = (/** @type {number} */ n) =>
    isOwn(spaces[n].picture) || kit.everyday.includes(spaces[n].picture);
  const ranked = choices.map(({ value, places }) => {
    const id = `${kind}:${value}`;
    const lacking = !deck.some((entry) => cardId(entry) === id);
    return { id, rank: 2 * Number(lacking) + Number(places.some(isTheirs)) };
  });
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.id ?? null;
}

/** It goes first, where whoever added it is looking. @type {(draft: Draft, id: string) => unknown} */
export const addCard = ({ deck }, id) => deck.unshift(id);

/** @type {(draft: Draft, index: number) => unknown} */
export const copyCard = ({ deck }, index) => deck.splice(index, 0, structuredClone(deck[index]));

/** @type {(draft: Draft, index: number) => unknown} */
export const removeCard = ({ deck }, index) => deck.splice(index, 1);

/**
 * Gives a card another space, pair or amount.
 * @param {Draft} draft
 * @param {number} index
 * @param {string | number} value
 */
export function setValue({ deck }, index, value) {
  const [kind] = cardId(deck[index]).split(":");
  deck[index] = withId(deck[index], `${kind}:${value}`);
}

/**
 * Its words and picture stay, and so does an amount.
 * @param {Draft} draft
 * @param {number} index
 * @param {Card["kind"]} kind
 * @param {ParkKit} kit
 */
export function setKind(draft, index, kind, kit) {
  const [was, value] = cardId(draft.deck[index]).split(":");
  const alike = TAKES[was] === TAKES[kind];
  const id = alike ? `${kind}:${value}` : suggestedId(kind, draft, kit);
  if (id) draft.deck[index] = withId(draft.deck[index], id);
}

/**
 * @param {Draft} draft
 * @param {number} index
 * @param {{words?: string, picture?: string}} own An empty one takes it off the card.
 */
export function decorate({ deck }, index, own) {
  const entry = deck[index];
  const { card, words, picture } = {
    ...(typeof entry === "string" ? { card: entry } : entry),
    ...own,
  };
  deck[index] =
    words || picture ? { card, ...(words && { words }), ...(picture && { picture }) } : card;
}
