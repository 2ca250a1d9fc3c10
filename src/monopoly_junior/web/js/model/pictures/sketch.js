// A drawing while it is being made: its strokes, how full it is, and undo.

export class Sketch {
  /** The pages that were cleared. @type {Stroke[][]} */
  #cleared = [];
  /** @type {Stroke[][]} */
  #undone = [];
  #most;

  /**
   * @param {Stroke[]} strokes To draw on from.
   * @param {{strokes: number, points: number}} most
   */
  constructor(strokes, most) {
    /** Never changed in place. */
    this.strokes = strokes;
    this.#most = most;
  }

  get #roomForPoints() {
    return this.strokes.reduce((room, { points }) => room - points.length / 2, this.#most.points);
  }

  get isFull() {
    return this.strokes.length >= this.#most.strokes || this.#roomForPoints <= 0;
  }

  get canUndo() {
    return this.#cleared.length > 0 || this.strokes.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** As much of it as fits. @param {Stroke} stroke */
  add(stroke) {
    if (this.isFull) return;
    const points = stroke.points.slice(0, 2 * this.#roomForPoints);
    this.strokes = [...this.strokes, { ...stroke, points }];
    this.#undone = [];
  }

  clear() {
    if (!this.strokes.length) return;
    this.#cleared.push(this.strokes);
    this.strokes = [];
    this.#undone = [];
  }

  /** Takes off the last stroke, even of an earlier day. On a cleared page, brings back what was there. */
  undo() {
    if (!this.canUndo) return;
    this.#undone.push(this.strokes);
    this.strokes = this.strokes.length ? this.strokes.slice(0, -1) : (this.#cleared.pop() ?? []);
  }

  redo() {
    const next = this.#undone.pop();
    if (next && !next.length) this.#cleared.push(this.strokes);
    this.strokes = next ?? this.strokes;
  }
}
