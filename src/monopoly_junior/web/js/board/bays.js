// Cars in a queue reach past their own space, so they stand in a white bay that points to it.
import { svg } from "../ui/dom.js";

/** @typedef {import("../model/parking.js").Bay} Bay */
/** @typedef {import("../model/parking.js").Point} Point */

const OUTLINE_PX = 2;

/** @param {Point[]} points */
const listed = (points) => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** A speech bubble's tail, which ends on the space. @param {Bay} bay */
function tailOf({ size, tail: [root, point] }) {
  const [across, down] = [point.x - root.x, point.y - root.y];
  const spread = (size * 0.42) / Math.hypot(across, down);
  /** @param {number} side */
  const corner = (side) => ({
    x: root.x - side * spread * down,
    y: root.y + side * spread * across,
  });
  return [corner(1), point, corner(-1)];
}

/**
 * @param {Element} holder
 * @param {Bay[]} bays
 */
export function drawBays(holder, bays) {
  const picture = svg("svg", {});
  for (const bay of bays) {
    // Twice the first, so that one car alone has a line to stand on.
    const [line, tail] = [listed([bay.places[0], ...bay.places]), listed(tailOf(bay))];
    for (const [name, rim] of /** @type {const} */ ([
      ["edge", 2 * OUTLINE_PX],
      ["floor", 0],
    ])) {
      const width = bay.size - 2 * OUTLINE_PX + rim;
      picture.append(
        svg("polyline", { class: name, points: line, "stroke-width": width }),
        svg("polygon", { class: name, points: tail, "stroke-width": rim }),
      );
    }
  }
  holder.replaceChildren(picture);
}
