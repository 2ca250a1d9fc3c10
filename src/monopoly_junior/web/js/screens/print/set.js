// A whole game on paper.
import { sizeOf } from "../../model/print/board-plan.js";
import { FRAME } from "../../model/print/paper.js";
import { say } from "../../model/words.js";
import { svg } from "../../ui/dom.js";
import { boardSheets, wholeBoard } from "./board.js";
import { cardSheets } from "./cards.js";
import { noteSheets } from "./notes.js";
import { boothSheets, carAndDieSheets } from "./pieces.js";
import { rulesSheets } from "./rules.js";

/**
 * `name` is empty for a built-in edition.
 * @typedef {{name: string, board: Board}} Printable
 */

const BOARD_PICTURES = { park: "ferris-wheel", town: "park-place" };

/** @type {(kind: string, size: import("../../model/print/paper.js").Size, drawn: SVGElement) => SVGElement} */
const onPaper = (kind, { width, height }, drawn) =>
  svg(
    "svg",
    { class: `art on-paper ${kind}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    drawn,
  );

/** The set's parts, in the order that they print. @param {Printable} park */
export function partsOf(park) {
  /** @type {(picture: string, label: string, drawn: SVGElement[]) => {picture: string, label: string, sheets: SVGElement[]}} */
  const part = (picture, label, drawn) => ({
    picture,
    label,
    sheets: drawn.map((each) => onPaper("paper-sheet", FRAME, each)),
  });
  return [
    part("guide", say("printing.rules"), rulesSheets(park)),
    part(BOARD_PICTURES[park.board.ruleset], say("printing.board"), boardSheets(park)),
    part("deck", say("printing.cards"), cardSheets(park)),
    part("note-1", say("printing.notes"), noteSheets(park)),
    part("booth", say("printing.booths"), boothSheets(park)),
    part("die", say("printing.cars-and-die"), carAndDieSheets()),
  ];
}

/** The board as it will be once it is glued. @param {Printable} park */
export const previewOf = (park) =>
  onPaper(`paper-${park.board.ruleset}`, sizeOf(park.board), wholeBoard(park));
