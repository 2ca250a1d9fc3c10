// One space of the paper board, drawn round its middle. With no screen to tell what happens
// there, it says so itself.
import { SPACE } from "../../model/print/board-plan.js";
import { money, say, spaceName } from "../../model/words.js";
import { at, band, heightFor, noteOf, picture, rect, ticketOf, words } from "./pen.js";

/** @typedef {import("./pen.js").Area} Area */

const BAND = 8.5;
/** The foot of a space has its price, or what to do. */
const FOOT = 10.5;
/** The usual height of a name, and the most. */
const NAME = /** @type {[number, number]} */ ([6.7, 16]);

/** @type {(space: Space, width: number) => SVGElement[]} */
function foot({ kind, price, colour }, width) {
  const [middle, top] = [width / 2, SPACE.depth - FOOT];
  /** @type {(drawing: string, line: string) => SVGElement[]} */
  const hint = (drawing, line) => [
    picture(drawing, [middle - 15.5, top + 0.5, 8, 8]),
    words(line, [middle - 6.5, top + 0.5, 23, 8], 3.2, { left: true }),
  ];
  /** @type {Area} */
  const amount = [middle - 9.5, top, 19, FOOT - 2];
  if (kind === "go") return [noteOf(`+${money(price)}`, amount)];
  if (kind === "railroad") return hint("die", say("printing.roll-again"));
  if (kind === "chance") return hint("deck", say("printing.take-card"));
  if (kind === "loose-change") return hint("wallet", say("printing.take-all"));
  if (kind === "jail") return hint("car-red", say("printing.just-visiting"));
  if (kind === "go-to-jail") return hint("hop", say("printing.straight-there"));
  if (!price) return [words(say("printing.just-rest"), [2, top, width - 4, FOOT - 2], 3.2)];
  // Only what can be bought has a colour.
  if (!colour) return [ticketOf(money(price), amount)];
  const half = price > 9 ? 8 : 4.7;
  return [
    rect("white", [middle - half, top + 0.1, 2 * half, 9.4], 4.7),
    words(money(price), [middle - half + 0.7, top + 0.2, 2 * half - 1.4, 9.2], 5.6),
  ];
}

/**
 * @param {Space} space
 * @param {number} width
 */
export function paperSpace(space, width) {
  const top = space.colour ? BAND + 1 : 3.5;
  const tall = heightFor(spaceName(space), width - 3, NAME);
  const name = SPACE.depth - FOOT - tall - 0.8;
  const corner = width > SPACE.width;
  return at(
    -width / 2,
    -SPACE.depth / 2,
    0,
    rect(corner ? "paper-corner" : "cream", [0, 0, width, SPACE.depth]),
    space.colour && band(space.colour, [0, 0, width, BAND]),
    picture(space.picture, [3, top, width - 6, name - top]),
    words(spaceName(space), [1.5, name + 0.3, width - 3, tall], corner ? 6 : 3.8),
    foot(space, width),
  );
}
