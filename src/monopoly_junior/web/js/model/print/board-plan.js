// Where the spaces lie on a paper board, and how that board is shared among sheets.
import { FRAME, HEADING } from "./paper.js";

/** A space's size, the board's rim, and the road inside the spaces. */
export const SPACE = { width: 40, depth: 55.5 };
export const RIM = 4;
export const ROAD = 19;
/** How far a sheet reaches under its neighbour. */
export const OVERLAP = 10;

/** @typedef {Pick<Board, "columns" | "rows" | "cells">} Ring */
/** @typedef {ReturnType<typeof piecesOf>[number]} BoardPiece */

/** @param {number} count */
const lengthOf = (count) => 2 * (RIM + SPACE.depth) + (count - 2) * SPACE.width;

/** @param {Ring} ring */
export const sizeOf = ({ columns, rows }) => ({ width: lengthOf(columns), height: lengthOf(rows) });

/**
 * Each space's middle and width, and how far it is turned to face whoever sits at its side.
 * @param {Ring} ring
 */
export function plotsOf({ columns, rows, cells }) {
  /** @type {(index: number, count: number) => number} */
  const middle = (index, count) => {
    if (index === 0) return RIM + SPACE.depth / 2;
    if (index === count - 1) return lengthOf(count) - RIM - SPACE.depth / 2;
    return RIM + SPACE.depth + (index - 0.5) * SPACE.width;
  };
  return cells.map(([column, row]) => {
    const sides = [row === rows - 1, column === 0, row === 0, column === columns - 1];
    // A corner belongs to the side that starts there.
    const side = sides.findIndex((on, index) => on && !sides[(index + 1) % 4]);
    const width = sides.filter(Boolean).length > 1 ? SPACE.depth : SPACE.width;
    return { x: middle(column, columns), y: middle(row, rows), width, turn: side * 90 };
  });
}

/**
 * The fewest equal parts of a length that fit, each but the last with its overlap.
 * @param {number} length
 * @param {number} room
 */
function split(length, room) {
  const count = length <= room ? 1 : Math.ceil(length / (room - OVERLAP));
  return { count, each: length / count };
}

/**
 * The board's part on each sheet, which lies on its side. A sheet has a flap for its neighbours
 * to the right and below, so that laying them in order leaves no flap in sight.
 * @param {Ring} ring
 */
export function piecesOf(ring) {
  const { width, height } = sizeOf(ring);
  const [across, down] = [split(width, FRAME.height), split(height, FRAME.width - HEADING)];
  return Array.from({ length: across.count * down.count }, (_, index) => {
    const [column, row] = [index % across.count, Math.floor(index / across.count)];
    return {
      number: index + 1,
      x: column * across.each,
      y: row * down.each,
      width: across.each,
      height: down.each,
      right: column + 1 < across.count ? index + 2 : null,
      below: row + 1 < down.count ? index + 1 + across.count : null,
    };
  });
}

/**
 * The joining marks: where a seam crosses the rim or the road. Each sheet shows half of one.
 * @param {Ring} ring
 */
export function marksOf(ring) {
  const { width, height } = sizeOf(ring);
  /** @param {number} length */
  const crossings = (length) =>
    [RIM / 2, RIM + SPACE.depth + ROAD / 2].flatMap((inset) => [inset, length - inset]);
  return piecesOf(ring).flatMap(({ x, y }) => [
    ...(x && !y ? crossings(height).map((along) => ({ x, y: along })) : []),
    ...(y && !x ? crossings(width).map((along) => ({ x: along, y })) : []),
  ]);
}
