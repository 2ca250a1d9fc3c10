// The middle of the paper board: the park or the town, its name, and places for the cards and Loose Change.
import { firstSpace, say, spaceName } from "../../model/words.js";
import { CARD } from "./cards.js";
import { at, cropped, group, path, picture, rect, words } from "./pen.js";
import { GAME } from "./sheet.js";

/** @typedef {import("./pen.js").Area} Area */

const PLACE = { width: CARD.width + 4, height: CARD.height + 6 };

/**
 * In shares of the lawn: the title's width and the height that its lines share, and where the
 * sun, the cloud and the cards are. A square lawn has no room beside its title.
 */
const LAYOUTS = {
  wide: { across: 0.56, down: 1, sun: [0.58, 0.53], cloud: [0.4, 0.52], cards: null },
  square: { across: 0.86, down: 0.62, sun: [0.76, 0.36], cloud: [0.1, 0.38], cards: [0.5, 0.52] },
};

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
  const { across, down, sun, cloud, cards } = LAYOUTS[width > height ? "wide" : "square"];
  /** @type {(shares: number[]) => [number, number]} */
  const spot = ([right, below]) => [x + width * right, y + height * below];
  /** @type {(from: number, tall: number) => Area} */
  const line = (from, tall) => [
    ...spot([(1 - across) / 2, from * down]),
    width * across,
    height * tall * down,
  ];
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
  const deckAt = cards ? spot(cards) : /** @type {const} */ ([x + inset, level]);
  const scenery = [
    rect("paper-sky", area),
    picture("sun", [...spot(sun), 20, 20]),
    picture("cloud", [...spot(cloud), 24, 24]),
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
    chance && at(...deckAt, -5, place("deck", say("printing.cards"))),
    pile && at(x + width - inset, level, 5, place(pile.picture, spaceName(pile))),
  );
}
