// Where the spaces and the road lie, on a screen of any shape.

const SMALLEST_TAP = 44;
/** Under this, nobody could tell who is driving. */
const SMALLEST_CAR = 38;

/** @typedef {ReturnType<typeof measure>} Measures */
/** @typedef {{x: number, y: number, width: number, height: number, side: string, end: string}} Plot The middle and size of a space, and its edges. */

/**
 * A tall screen turns the board a quarter. The corners are larger than other spaces, so that each
 * space has its own stretch of road.
 * @param {Pick<Board, "columns" | "rows" | "cells">} board
 * @param {number} width
 * @param {number} height
 */
export function measure(board, width, height) {
  const wide = width >= height;
  const [short, long] = wide ? [height, width] : [width, height];
  const depth = Math.round(Math.max(48, Math.min(short * 0.14, long * 0.105)));
  const road = Math.round(Math.max(26, depth * 0.42));
  const [columns, rows] = wide ? [board.columns, board.rows] : [board.rows, board.columns];
  /** @type {(length: number, count: number) => number} */
  const corner = (length, count) =>
    Math.max(SMALLEST_TAP, Math.min(depth + road, (length - (count - 2) * SMALLEST_TAP) / 2));
  const cells = board.cells.map(([across, down]) => {
    const [column, row] = wide ? [across, down] : [columns - 1 - down, across];
    const side = column === 0 ? "left" : column === columns - 1 ? "right" : "";
    const end = row === 0 ? "top" : row === rows - 1 ? "bottom" : "";
    return { column, row, side, end };
  });
  const corners = { x: corner(width, columns), y: corner(height, rows) };
  const car = Math.round(Math.max(SMALLEST_CAR, road * 1.25));
  const sizes = { depth, road, car, mover: Math.round(car * 1.18) };
  return { width, height, wide, phone: short < 600, ...sizes, columns, rows, corners, cells };
}

/**
 * The same sums as the style sheet's grid, so that placing a car never makes a browser lay out.
 * @param {Measures} measures
 * @param {number} space
 * @returns {Plot}
 */
export function plotOf({ width, height, depth, columns, rows, corners, cells }, space) {
  const { column, row, side, end } = cells[space];
  /** @type {(index: number, count: number, length: number, corner: number) => [number, number]} */
  const stretch = (index, count, length, corner) => {
    const size = side && end ? corner : depth;
    if (index === 0) return [size / 2, size];
    if (index === count - 1) return [length - size / 2, size];
    const each = (length - 2 * corner) / (count - 2);
    return [corner + (index - 0.5) * each, each];
  };
  const [x, across] = stretch(column, columns, width, corners.x);
  const [y, down] = stretch(row, rows, height, corners.y);
  return { x, y, width: across, height: down, side, end };
}
