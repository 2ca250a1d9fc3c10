import { dealsFor } from "../../model/print/deals.js";
import { notesFor } from "../../model/print/money.js";
import { perSheet } from "../../model/print/paper.js";
import { money, say } from "../../model/words.js";
import { picture, words } from "./pen.js";
import { GAME, sheetsOf } from "./sheet.js";

const NOTE = { width: 63, height: 39.5 };

/** @param {import("./set.js").Printable} park */
export function noteSheets({ name, board }) {
  /** @param {number} value */
  const draw = (value) => [
    picture(`note-${value}`, [3, 1.8, 57, 32.5]),
    words(name || GAME, [5.5, 34.4, 43, 4], 2.6, { left: true }),
    words(money(value), [49, 34.4, 10, 4], 3.2),
  ];
  const [fullest] = dealsFor(board).slice(-1);
  const notes = notesFor(fullest.players, fullest.notes, board, perSheet(NOTE));
  return sheetsOf(notes, NOTE, draw, [say("printing.notes"), say("printing.notes-how")]);
}
