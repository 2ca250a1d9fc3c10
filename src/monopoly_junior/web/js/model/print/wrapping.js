// Sets words in a box. SVG, in which sheets are drawn, does not wrap text.
import { lineOf, partsOf, withBreaks } from "../lettering.js";

export const LINE_HEIGHT = 1.15;
/** A word is cut only when it would otherwise be smaller than this part of the size asked for. */
const CUT_BELOW = 0.6;

/**
 * @param {string[]} parts
 * @param {(parts: string[]) => boolean} fits
 */
function wrap(parts, fits) {
  /** @type {string[][]} */
  const lines = [];
  for (const part of parts.filter(Boolean)) {
    const last = lines.at(-1);
    if (last && fits([...last, part])) last.push(part);
    else lines.push([part]);
  }
  return lines;
}

/**
 * The largest size, up to `most`, at which all of a text fits, and its lines at that size.
 * @param {string} text
 * @param {{width: number, height: number}} room
 * @param {number} most
 * @param {(line: string) => number} emsOf
 */
export function setIn(text, { width, height }, most, emsOf) {
  /** @type {(size: number) => {size: number, lines: string[]}} */
  const from = (size) => {
    /** @param {string[]} parts */
    const fits = (parts) => emsOf(lineOf(parts)) * size <= width;
    /** @param {string} part */
    const cut = (part) => (fits([part]) ? part : (part.match(/\P{M}\p{M}*/gu) ?? part));
    const parts = partsOf(size < most * 0.85 ? withBreaks(text) : text);
    const lines = wrap(size < most * CUT_BELOW ? parts.flatMap(cut) : parts, fits);
    if (!lines.every(fits) || lines.length * size * LINE_HEIGHT > height) return from(size * 0.95);
    return { size, lines: lines.map((line) => lineOf(line).replaceAll("\u00ad", "")) };
  };
  return from(most);
}

/**
 * The height that a text takes at a size.
 * @type {(text: string, width: number, size: number, emsOf: (line: string) => number) => number}
 */
export function heightOf(text, width, size, emsOf) {
  const lines = wrap(partsOf(withBreaks(text)), (parts) => emsOf(lineOf(parts)) * size <= width);
  return lines.length * size * LINE_HEIGHT;
}
