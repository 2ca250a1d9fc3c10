// The middle of the paper board: the park, its name, and places for the cards and Loose Change.
import { firstSpace, say, spaceName } from "../../model/words.js";
import { CARD } from "./cards.js";
import { at, cropped, group, path, picture, rect, words } from "./pen.js";
import { GAME } from "./sheet.js";

/** @typedef {import("./pen.js").Area} Area */

const PLACE = { width: CARD.width + 4, height: CARD.height + 6 };

/** Where a pile lies, drawn round its middle. @type {(drawing: string, name: string) => SVGElement[]} */
function place(drawing, name) {
  const { width, height } = PLACE;
  const [left, top] = [-width / 2, -height / 2];
  return [
    rect("cream", [left, top, width, height], 5),
    rect("paper-fold", [left + 2, top + 2, width - 4, height - 4], 3.5),
    picture(drawing, [left + 8, top + 7, width - 16, 36]),
    words(name, [left + 4, top + 46, width - 8, 14], 6),
  ];
}

/**
 * @param {import("./set.js").Printable} park
 * @param {Area} area
 */
export function lawn({ name, board }, area) {
  const [x, y, width, height] = area;
  const [chance, pile] = [firstSpace(board, "chance"), firstSpace(board, "loose-change")];
  /** @type {(from: number, down: number) => Area} */
  const line = (from, down) => [x + width * 0.22, y + height * from, width * 0.56, height * down];
  const [first, second] = GAME.split(" ");
  const title = name
    ? [
        words(GAME, line(0.04, 0.09), 10, { kind: "paper-title" }),
        words(name, line(0.12, 0.27), 30, { kind: "paper-title sunny" }),
      ]
    : [
        words(first, line(0.02, 0.22), 30, { kind: "paper-title" }),
        words(second, line(0.235, 0.22), 30, { kind: "paper-title sunny" }),
      ];
  const [inset, level] = [PLACE.width / 2 + 8, y + PLACE.height / 2 + 9];
  const scenery = [
    rect("paper-sky", area),
    picture("sun", [x + width * 0.58, y + height * 0.53, 20, 20]),
    picture("cloud", [x + width * 0.4, y + height * 0.52, 24, 24]),
    picture("park", [x, y + height - width / 3, width, width / 3]),
  ];
  // The road covers the lawn's corners, to round them.
  const corners = [0, 1, 2, 3].map((n) =>
    at(
      x + (n % 3 ? width : 0),
      y + (n > 1 ? height : 0),
      n * 90,
      path("paper-road bare", "M-.2-.2H6V0A6 6 0 0 0 0 6H-.2Z"),
    ),
  );
  return group(
    "",
    cropped(area, ...scenery),
    corners,
    rect("paper-bold", area, 6),
    title,
    chance && at(x + inset, level, -5, place("deck", say("printing.cards"))),
    pile && at(x + width - inset, level, 5, place(pile.picture, spaceName(pile))),
  );
}
