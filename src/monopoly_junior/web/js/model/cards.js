// A card with no game behind it.

import { box } from "./box.js";

/** More notes than this do not fit on a card, where the figure says the rest. */
const MOST_NOTES = 4;

/** The notes that picture an amount, the largest first. @param {number} amount */
export function notesFor(amount) {
  const notes = [];
  for (let left = amount; left > 0 && notes.length < MOST_NOTES; left -= notes[notes.length - 1]) {
    notes.push(Math.max(...box.notes.filter((value) => value <= left)));
  }
  return notes;
}
