// What is written on a card that has little room.

import { cardWording } from "../card-words.js";

/** Up to a sentence's end. The stop in "Go to St. Anne's" comes too early to be one. */
const SENTENCES = /^.{15,}[.!](?= )/u;

/**
 * Our own wording loses whole sentences, where it can. A family's is cut off, so that it shows.
 * @param {Card} card
 * @param {Board} board
 * @param {number} [most] How many letters there is room for.
 */
export function shortWording(card, board, most = Number.POSITIVE_INFINITY) {
  const words = cardWording(card, board);
  const letters = [...words];
  if (letters.length <= most) return words;
  const fitting = letters.slice(0, most - 1).join("");
  return (!card.words && fitting.match(SENTENCES)?.[0]) || `${fitting.trimEnd()}…`;
}
