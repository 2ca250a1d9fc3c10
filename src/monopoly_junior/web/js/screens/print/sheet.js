// What all sheets share: a heading, and pieces laid edge to edge.
import { FRAME, HEADING, onSheets } from "../../model/print/paper.js";
import { at, group, rect, words } from "./pen.js";

/** @typedef {import("./pen.js").Drawn} Drawn */

export const GAME = "Monopoly Junior";

/**
 * @param {string} title
 * @param {string} how What to do with the sheet.
 * @param {number} [width]
 */
export const heading = (title, how, width = FRAME.width) =>
  group(
    "",
    words(title, [1, 0, 42, HEADING - 2], 5, { left: true }),
    words(how, [46, 0, width - 47, HEADING - 2], 3, { left: true }),
  );

/**
 * @template T
 * @param {T[]} pieces
 * @param {import("../../model/print/paper.js").Size} size
 * @param {(piece: T) => Drawn[]} draw
 * @param {[title: string, how: string]} told
 */
export const sheetsOf = (pieces, size, draw, told) =>
  onSheets(pieces, size).map((laid) =>
    group(
      "",
      heading(...told),
      laid.map(({ piece, x, y }) =>
        at(x, y, 0, draw(piece), rect("paper-cut", [0, 0, size.width, size.height])),
      ),
    ),
  );
