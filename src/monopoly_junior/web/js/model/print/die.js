// The net of a die, in squares.

/** @typedef {"top" | "right" | "bottom" | "left"} Edge */

/**
 * A cross. Of each two edges that meet when it is folded, one has a tab.
 * @type {{face: number, column: number, row: number, tabs: Edge[]}[]}
 */
export const NET = [
  { face: 3, column: 1, row: 0, tabs: [] },
  { face: 1, column: 0, row: 1, tabs: ["top", "bottom"] },
  { face: 2, column: 1, row: 1, tabs: [] },
  { face: 6, column: 2, row: 1, tabs: ["top", "bottom"] },
  { face: 5, column: 3, row: 1, tabs: ["top", "right", "bottom"] },
  { face: 4, column: 1, row: 2, tabs: [] },
];

/** Pips come in opposite pairs, as steps from the middle. */
const PAIRS = [
  [1, -1],
  [1, 1],
  [1, 0],
];

/** @param {number} face */
export const pipsOf = (face) => [
  ...(face % 2 ? [[0, 0]] : []),
  ...PAIRS.slice(0, Math.floor(face / 2)).flatMap(([x, y]) => [
    [x, y],
    [-x, -y],
  ]),
];
