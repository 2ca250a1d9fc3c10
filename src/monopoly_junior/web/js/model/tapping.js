// One rule for every control: whatever appears under a tapping finger sleeps until the tapping stops.
import { preferences } from "./preferences.js";

export const GAP_MS = 400;
const FASTEST_PACE = 0.5;

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */

/** A time that does not follow the menu's speed, as hands do not. @param {number} ms */
export const atHandSpeed = (ms) => ms * Math.min(1, preferences.pace / FASTEST_PACE);

/** @type {(point: Point, area: Area) => boolean} */
const inside = ({ x, y }, { left, top, right, bottom }) =>
  x >= left && x <= right && y >= top && y <= bottom;

/** A run is quick taps in one place, or quick presses of a key. It belongs to its first control. */
export class Tapping {
  #lastTap = -Infinity;
  /** @type {{control: unknown, area: Area | null} | null} */
  #run = null;

  /** How many more milliseconds without a tap would make a gap. */
  get untilGap() {
    return Math.max(0, this.#lastTap + atHandSpeed(GAP_MS) - performance.now());
  }

  /**
   * Notes a tap, and says whether it was meant for the control that it hit.
   * @param {unknown} control
   * @param {{point: Point, area: Area} | null} place The finger and the control, or null for a key.
   */
  meant(control, place) {
    const run = this.untilGap ? this.#run : null;
    this.#lastTap = performance.now();
    const samePlace = place && run?.area ? inside(place.point, run.area) : !place && !run?.area;
    if (run && samePlace) return run.control === control;
    this.#run = { control, area: place?.area ?? null };
    return true;
  }

  /** A touch beside every control. It begins no run, as the browser may yet make it a click on one. */
  missed() {
    if (!this.untilGap) this.endRun();
    this.#lastTap = performance.now();
  }

  /** Whoever steers to another control means it. */
  endRun() {
    this.#run = null;
  }
}

export const tapping = new Tapping();
