// Turns a square of pixels into lines to colour in. Both give each pixel's darkness, from 0 to 1.

/** Half the width of a traced line, as a part of the picture's side. */
const LINE = 1 / 170;
/** Two crayons differ by more than this, in red, green and blue together. */
const OTHER_CRAYON = 50;
/** Only the black crayon is darker. What a child drew with it is a line already. */
const BLACK = 0.24;
/** A photo's lines are where it is darker than its surroundings, by at least so much. */
const GRAIN = 0.008;
const FULL_LINE = 0.05;
/** A little shade is kept, or a face would be hard to know. */
const SHADE = 0.16;

/** @param {number} value */
const clamp = (value) => Math.min(1, Math.max(0, value));

/** @param {Uint8ClampedArray} rgba */
const lightnessOf = (rgba) =>
  Float32Array.from(
    { length: rgba.length / 4 },
    (_, at) => (0.3 * rgba[4 * at] + 0.59 * rgba[4 * at + 1] + 0.11 * rgba[4 * at + 2]) / 255,
  );

/**
 * A line wherever two crayons meet, so that a scribbled patch becomes one shape.
 * @param {Uint8ClampedArray} rgba
 * @param {number} side
 */
export function traceDrawing(rgba, side) {
  const reach = Math.max(1, Math.round(side * LINE));
  /** @type {(a: number, b: number) => number} */
  const unlike = (a, b) =>
    Math.abs(rgba[4 * a] - rgba[4 * b]) +
    Math.abs(rgba[4 * a + 1] - rgba[4 * b + 1]) +
    Math.abs(rgba[4 * a + 2] - rgba[4 * b + 2]);
  /** @type {(x: number, y: number) => number} */
  const pixel = (x, y) =>
    Math.min(side - 1, Math.max(0, y)) * side + Math.min(side - 1, Math.max(0, x));
  return lightnessOf(rgba).map((lightness, at) => {
    if (lightness < BLACK) return 1;
    const [x, y] = [at % side, Math.floor(at / side)];
    const most = Math.max(
      unlike(at, pixel(x - reach, y)),
      unlike(at, pixel(x + reach, y)),
      unlike(at, pixel(x, y - reach)),
      unlike(at, pixel(x, y + reach)),
    );
    return clamp(most / OTHER_CRAYON);
  });
}

/**
 * Averages along rows, and turns rows into columns, so that a second pass does the other way.
 * @type {(values: Float32Array, side: number, reach: number) => Float32Array<ArrayBuffer>}
 */
function smear(values, side, reach) {
  const smeared = new Float32Array(values.length);
  for (let y = 0; y < side; y++) {
    /** @param {number} x */
    const at = (x) => values[y * side + Math.min(side - 1, Math.max(0, x))];
    let sum = 0;
    for (let x = -reach - 1; x < reach; x++) sum += at(x);
    for (let x = 0; x < side; x++) {
      sum += at(x + reach) - at(x - reach - 1);
      smeared[x * side + y] = sum / (2 * reach + 1);
    }
  }
  return smeared;
}

/**
 * A pale pencil sketch, by a difference of two blurs.
 * @param {Uint8ClampedArray} rgba
 * @param {number} side
 */
export function tracePhoto(rgba, side) {
  const lightness = lightnessOf(rgba);
  /** @param {number} reach */
  const blurred = (reach) =>
    [0, 1, 2, 3].reduce((values) => smear(values, side, Math.ceil(reach)), lightness);
  const [near, far] = [blurred(side / 512), blurred(side / 100)];
  return near.map((light, at) =>
    Math.max(clamp((far[at] - light - GRAIN) / FULL_LINE), SHADE * (1 - light)),
  );
}
