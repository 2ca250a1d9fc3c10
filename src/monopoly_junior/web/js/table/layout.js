// Where the spaces and the road lie, for a screen of any shape.

const SMALLEST_TAP = 44;

/** @typedef {{depth: number, road: number, width: number, height: number}} Measures */

/** Column and row on the wide board, from 0. GO is at the bottom right. */
function cell(/** @type {number} */ space) {
  if (space <= 10) return [10 - space, 6];
  if (space <= 16) return [0, 16 - space];
  return space <= 26 ? [space - 16, 0] : [10, space - 26];
}

/**
 * The corners are larger than other spaces, so that each space has its own stretch of road.
 * @param {HTMLElement} table
 * @param {HTMLElement[]} places
 * @returns {Measures}
 */
export function fitTable(table, places) {
  const [width, height] = [table.clientWidth, table.clientHeight];
  const wide = width >= height;
  const [short, long] = wide ? [height, width] : [width, height];
  const depth = Math.round(Math.max(48, Math.min(short * 0.14, long * 0.105)));
  const road = Math.round(Math.max(26, depth * 0.42));
  const [columns, rows] = wide ? [9, 5] : [5, 9];
  const corner = (/** @type {number} */ length, /** @type {number} */ between) =>
    Math.max(SMALLEST_TAP, Math.min(depth + road, (length - between * SMALLEST_TAP) / 2));
  const sizes = {
    depth,
    road,
    "corner-x": corner(width, columns),
    "corner-y": corner(height, rows),
  };
  for (const [name, size] of Object.entries(sizes))
    table.style.setProperty(`--${name}`, `${size}px`);
  table.classList.toggle("wide", wide);
  table.classList.toggle("tall", !wide);
  table.classList.toggle("phone", short < 600);
  for (const [space, place] of places.entries()) {
    const [across, down] = cell(space);
    const [column, row] = wide ? [across, down] : [6 - down, across];
    place.style.gridArea = `${row + 1} / ${column + 1}`;
    place.dataset.x = column === 0 ? "left" : column > columns ? "right" : "";
    place.dataset.y = row === 0 ? "top" : row > rows ? "bottom" : "";
  }
  return { depth, road, width, height };
}
