// A card with no game behind it.

import { box } from "./box.js";
import { keptPrivate } from "./words.js";

/** More notes than this do not fit on a card, where the figure says the rest. */
const MOST_NOTES = 4;

/**
 * The notes that picture an amount, the largest first.
 * @param {number} amount
 * @param {readonly number[]} [values] Those of the notes in play.
 */
export function notesFor(amount, values = box.notes) {
  const notes = [];
  for (let left = amount; left > 0 && notes.length < MOST_NOTES; left -= notes[notes.length - 1]) {
    notes.push(Math.max(...values.filter((value) => value <= left)));
  }
  return notes;
}

/**
 * A family's own words, and then what the card does.
 * @param {Pick<Card, "words">} card
 * @param {string} line
 */
export function withOwnWords({ words }, line) {
  if (!words) return line;
  // The stop makes a voice pause, and the line's end tells the words from a space of that name.
  const ended = /[\p{L}\p{N}]$/u.test(words) ? `${words}.\n` : `${words}\n`;
  return `${keptPrivate(ended)} ${line}`;
}

/** One picture for an amount. @param {number} amount */
export const noteOf = (amount) => (box.notes.includes(amount) ? `note-${amount}` : "wallet");
