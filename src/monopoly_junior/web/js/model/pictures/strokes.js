// The geometry of a crayon's stroke. Points are listed flat: x, y, x, y and so on.

/** A drawing is this wide and this high. */
export const PAGE = 1000;
/** How far a thinned stroke may stray from the finger: a tenth of the thinnest crayon. */
const STRAY = 2;
/** The cosine of a turn that is meant as a corner, and so is not rounded. */
const CORNER = 0.35;

/** @typedef {{x: number, y: number}} Point */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** To the stretch between the ends, since a scribble runs back over its own line. @type {(point: Point, from: Point, to: Point) => number} */
function distanceToStretch(point, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return distance(point, { x: from.x + share * dx, y: from.y + share * dy });
}

/** A finger's path, less the points that add nothing to its shape. */
export class Trace {
  /** @type {number[]} */
  #fixed;
  /** The last fixed point, and all that came after it. @type {Point[]} */
  #stretch;

  /** @param {Point} start */
  constructor(start) {
    this.#fixed = [start.x, start.y];
    this.#stretch = [start];
  }

  /** @param {Point} point */
  add(point) {
    const [from] = this.#stretch;
    const last = this.#stretch[this.#stretch.length - 1];
    if (distance(point, last) <= STRAY) return;
    if (this.#stretch.some((passed) => distanceToStretch(passed, from, point) > STRAY)) {
      this.#fixed.push(last.x, last.y);
      this.#stretch = [last];
    }
    this.#stretch.push(point);
  }

  get points() {
    const tip = this.#stretch.slice(1).pop();
    return tip ? [...this.#fixed, tip.x, tip.y] : [...this.#fixed];
  }
}

/** Which way a curve runs at a point, and how far it keeps to that. @type {(before: Point, at: Point, after: Point) => Point} */
function handle(before, at, after) {
  const [behind, ahead] = [distance(before, at), distance(at, after)];
  const turn = (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y);
  if (turn <= CORNER * behind * ahead) return { x: 0, y: 0 };
  const scale = Math.min(behind, ahead) / 3 / distance(before, after);
  return {
    x: Math.round((after.x - before.x) * scale),
    y: Math.round((after.y - before.y) * scale),
  };
}

/** An SVG path through the points, rounded, since a quick finger leaves few. @param {number[]} flat */
export function pathThrough(flat) {
  const points = flat.flatMap((x, n) => (n % 2 ? [] : [{ x, y: flat[n + 1] }]));
  const handles = points.map((at, n) => handle(points[n - 1] ?? at, at, points[n + 1] ?? at));
  const curves = points.slice(1).map(({ x, y }, n) => {
    const [from, out, into] = [points[n], handles[n], handles[n + 1]];
    if (!(out.x || out.y || into.x || into.y)) return `L${x} ${y}`;
    return `C${from.x + out.x} ${from.y + out.y} ${x - into.x} ${y - into.y} ${x} ${y}`;
  });
  // A dot is a very short line with round ends.
  return `M${flat[0]} ${flat[1]}${curves.join("") || "h.1"}`;
}
