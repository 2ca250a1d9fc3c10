// The paper board: whole, and shared among sheets that are glued together.
import {
  marksOf,
  OVERLAP,
  piecesOf,
  plotsOf,
  RIM,
  ROAD,
  SPACE,
  sizeOf,
} from "../../model/print/board-plan.js";
import { FRAME, HEADING } from "../../model/print/paper.js";
import { say } from "../../model/words.js";
import { lawn } from "./lawn.js";
import { at, cropped, group, path, rect, words } from "./pen.js";
import { heading } from "./sheet.js";
import { paperSpace } from "./space.js";

/** @typedef {import("./pen.js").Area} Area */
/** @typedef {import("./set.js").Printable} Printable */
/** @typedef {import("../../model/print/board-plan.js").BoardPiece} BoardPiece */

/** The picture runs on this far into a flap, so that a wobbly cut leaves no white line. */
const BLEED = 3;
const MARK = "M0-1.9 3.2 0 0 1.9-3.2 0Z";

/**
 * @param {Printable} park
 * @param {Area} [seen] Spaces that lie outside it are left out.
 */
export function wholeBoard(park, seen) {
  const { board } = park;
  const { width, height } = sizeOf(board);
  /** @type {(by: number) => Area} */
  const inset = (by) => [by, by, width - 2 * by, height - 2 * by];
  const [left, top, across, down] = seen ?? inset(0);
  /** @type {(middle: number, from: number, length: number) => boolean} */
  const shows = (middle, from, length) =>
    Math.abs(middle - from - length / 2) < (length + SPACE.depth) / 2;
  const spaces = plotsOf(board).map(
    ({ x, y, turn, width }, number) =>
      shows(x, left, across) &&
      shows(y, top, down) &&
      at(x, y, turn, paperSpace(board.spaces[number], width)),
  );
  const kerb = RIM + SPACE.depth;
  return group(
    "",
    rect("paper-rim", inset(0)),
    rect("paper-road", inset(kerb)),
    rect("paper-lane", inset(kerb + ROAD / 2), ROAD / 2),
    lawn(park, inset(kerb + ROAD)),
    spaces,
    rect("paper-bold", inset(kerb)),
    rect("paper-bold", inset(RIM)),
    marksOf(board).map(({ x, y }) =>
      at(x, y, Math.min(x, width - x) < Math.min(y, height - y) ? 90 : 0, path("yellow", MARK)),
    ),
  );
}

/**
 * The strip that goes under a neighbour. It lies along the x axis, with the seam at y = 0.
 * @param {number} length
 * @param {number} neighbour
 */
function flap(length, neighbour) {
  const arrows = [0.06, 0.25, 0.75, 0.94].map((share) =>
    path("ink", `M${share * length} ${BLEED + 1.5}l2 3.5h-4Z`),
  );
  /** @type {Area} */
  const strip = [0, BLEED, length, OVERLAP - BLEED];
  return [
    rect("paper-glue", strip),
    path("paper-fold", `M0 0.3H${length}`),
    ...arrows,
    words(say("printing.glue-sheet", { number: neighbour }), strip, 3.4),
  ];
}

/** Where this sheet lies among the others. @type {(all: BoardPiece[], own: BoardPiece) => SVGElement[]} */
function map(all, own) {
  const scale = (HEADING - 3) / Math.max(...all.map(({ y, height }) => y + height));
  const right = Math.max(...all.map(({ x, width }) => x + width));
  return all.flatMap((piece) => {
    const { x, y, width, height, number } = piece;
    const area = /** @type {Area} */ ([x - right, y, width, height].map((n) => n * scale));
    const kind = piece === own ? "on-ink" : "";
    return [rect(kind && "ink", area), words(`${number}`, area, 3, { kind })];
  });
}

/** @param {Printable} park */
export function boardSheets(park) {
  const pieces = piecesOf(park.board);
  return pieces.map((piece) => {
    const { number, x, y, width, height, right, below } = piece;
    /** @type {Area} */
    const seen = [x, y, width + (right ? BLEED : 0), height + (below ? BLEED : 0)];
    const title = say("printing.board-sheet", { number, count: pieces.length });
    const part = [
      cropped(seen, wholeBoard(park, seen)),
      // Just outside the picture, so that the scissors take the line away.
      x > 0 && path("paper-cut", `M${x - 0.15} ${y}v${height + (below ? OVERLAP : 0)}`),
      y > 0 && path("paper-cut", `M${x} ${y - 0.15}h${width + (right ? OVERLAP : 0)}`),
      below && at(x, y + height, 0, flap(width, below)),
      right && at(x + width, y + height, -90, flap(height, right)),
    ];
    // The board is wide, so its sheets lie on their sides.
    return at(
      FRAME.width,
      0,
      90,
      heading(title, say("printing.board-how"), FRAME.height - 20),
      at(FRAME.height - 1, 0.5, 0, map(pieces, piece)),
      at(0.3 - x, HEADING - y, 0, part),
    );
  });
}
