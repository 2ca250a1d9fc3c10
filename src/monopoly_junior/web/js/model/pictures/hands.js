// Which of all that touches the paper is drawing. Devices report a touch's size too unevenly to go
// by, so this goes by movement: the first touch to draw a line holds the crayon.
import { distance, PAGE, Trace } from "./strokes.js";

/** @typedef {import("./strokes.js").Point} Point */

/** Further than a resting palm wobbles. */
const LINE = 45;
/** As far as a palm slides while it settles. */
const SMUDGE = 150;
/** Touches that land this close in time are one hand. */
const TOGETHER_MS = 250;
/** A touch that has been still for so long gives the crayon up to another. */
const RESTING_MS = 500;
/** A long scribble is handed over in pieces, which keeps it quick to draw and to undo bit by bit. */
const PIECE_POINTS = 300;

/** @type {(value: number) => number} */
const within = (value) => Math.round(Math.min(PAGE, Math.max(0, value)));
/** @type {(point: Point) => Point} */
const onPaper = ({ x, y }) => ({ x: within(x), y: within(y) });

class Contact {
  /** How far it has been from where it landed. */
  reach = 0;
  ignored = false;
  mayDot = false;

  /**
   * @param {Point} point
   * @param {number} time
   */
  constructor(point, time) {
    this.landed = { point, time };
    /** Where and when it last got anywhere. */
    this.moved = this.landed;
    this.at = point;
    /** None while it is off the paper. @type {Trace | null} */
    this.trace = new Trace(onPaper(point));
  }
}

export class Hands {
  /** @type {Map<number, Contact>} */
  #touches = new Map();
  /** @type {Contact | null} */
  #holder = null;
  #onStroke;
  /** Goes up whenever drawing goes on, so that a caller can tell whether any did meanwhile. */
  progress = 0;

  /** @param {(points: number[]) => unknown} onStroke */
  constructor(onStroke) {
    this.#onStroke = onStroke;
  }

  /** The points of the stroke that is being made. */
  get live() {
    const drawing = this.#holder ?? [...this.#touches.values()].find((touch) => touch.mayDot);
    return drawing?.trace?.points ?? null;
  }

  /**
   * @param {number} id
   * @param {Point} point
   * @param {number} time
   * @param {"finger" | "palm" | "tool"} [kind] A tool is a pen or a mouse, which is always meant.
   */
  down(id, point, time, kind = "finger") {
    // The same id again means that its lifting was never reported.
    this.up(id);
    const others = [...this.#touches.values()];
    const touch = new Contact(point, time);
    const alone = others.every(({ landed }) => time - landed.time > TOGETHER_MS);
    touch.mayDot = kind === "finger" && alone && !this.#holder;
    touch.ignored = this.#holder !== null && time - this.#holder.moved.time < RESTING_MS;
    for (const other of others) other.mayDot = false;
    this.#touches.set(id, touch);
    if (kind === "tool") this.#giveCrayonTo(touch);
  }

  /** @type {(id: number, point: Point, time: number) => void} */
  move(id, point, time) {
    const touch = this.#touches.get(id);
    if (!touch || touch.ignored) return;
    touch.reach = Math.max(touch.reach, distance(point, touch.landed.point));
    if (distance(point, touch.moved.point) > LINE) {
      touch.moved = { point, time };
      this.#giveCrayonTo(touch);
    }
    this.#follow(touch, point);
  }

  /** @param {number} id */
  up(id) {
    const touch = this.#touches.get(id);
    this.#lift(id, touch === this.#holder || Boolean(touch?.mayDot));
  }

  /** The device took the touch for a palm, or for a gesture. A real line is kept. @param {number} id */
  cancel(id) {
    const touch = this.#touches.get(id);
    this.#lift(id, touch === this.#holder && touch.reach > SMUDGE);
  }

  /** Ends whatever is being drawn, and keeps it. */
  liftAll() {
    for (const id of [...this.#touches.keys()]) this.up(id);
  }

  /** @type {(id: number, keep: boolean) => void} */
  #lift(id, keep) {
    const touch = this.#touches.get(id);
    this.#touches.delete(id);
    if (touch === this.#holder) this.#holder = null;
    if (touch && keep) this.#handOver(touch);
  }

  /** @param {Contact} touch */
  #giveCrayonTo(touch) {
    const before = this.#holder;
    if (before && before !== touch && before.reach > SMUDGE) this.#handOver(before);
    this.#holder = touch;
    this.progress += 1;
    for (const each of this.#touches.values()) {
      Object.assign(each, { ignored: each !== touch, mayDot: false });
    }
  }

  /** A line that runs off the paper ends there, and begins again where it comes back. @type {(touch: Contact, point: Point) => void} */
  #follow(touch, point) {
    const inside = distance(point, onPaper(point)) < 1;
    if (inside) touch.trace ??= new Trace(onPaper(touch.at));
    touch.at = point;
    touch.trace?.add(onPaper(point));
    if (touch !== this.#holder || !touch.trace) return;
    if (inside && touch.trace.points.length < 2 * PIECE_POINTS) return;
    this.#handOver(touch);
    if (inside) touch.trace = new Trace(onPaper(point));
  }

  /** @param {Contact} touch */
  #handOver(touch) {
    const points = touch.trace?.points;
    touch.trace = null;
    this.progress += 1;
    if (points) this.#onStroke(points);
  }
}
