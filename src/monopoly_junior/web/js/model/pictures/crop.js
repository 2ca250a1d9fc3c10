// The square of a photo that is kept. It never reaches past the photo's edges.

const MOST_ZOOM = 5;
/** The middle of a tall photo is often a tummy, so the square starts nearer the top. */
const FACES_AT = 0.3;

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => Math.min(most, Math.max(least, value));

export class Crop {
  zoom = 1;
  /** Quarter turns, clockwise. */
  turns = 0;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** The square's middle, in the photo as it is turned. */
    this.x = width / 2;
    this.y = this.side / 2 + (height - this.side) * FACES_AT;
  }

  get side() {
    return Math.min(this.width, this.height) / this.zoom;
  }

  /** @param {number} factor */
  canZoom(factor) {
    return factor > 1 ? this.zoom < MOST_ZOOM : this.zoom > 1.001;
  }

  /** @param {number} factor */
  zoomBy(factor) {
    this.zoom = between(this.zoom * factor, 1, MOST_ZOOM);
    this.moveBy(0, 0);
  }

  /** @type {(across: number, down: number) => boolean} */
  canMove(across, down) {
    const { x, y } = this.#moved(across, down);
    return Math.hypot(x - this.x, y - this.y) > this.side / 1000;
  }

  /** In sides of the square. @type {(across: number, down: number) => void} */
  moveBy(across, down) {
    Object.assign(this, this.#moved(across, down));
  }

  turn() {
    [this.x, this.y] = [this.height - this.y, this.x];
    [this.width, this.height] = [this.height, this.width];
    this.turns = (this.turns + 1) % 4;
  }

  /** @type {(across: number, down: number) => {x: number, y: number}} */
  #moved(across, down) {
    const { side } = this;
    return {
      x: between(this.x + across * side, side / 2, this.width - side / 2),
      y: between(this.y + down * side, side / 2, this.height - side / 2),
    };
  }
}
