// Amounts as things to count.
import { range } from "../../model/numbers.js";
import { pilesOf } from "../../model/paying.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";

const ROW = 5;
const FULL_SIZE_ROWS = 3;
const MOST_LOOSE_NOTES = 5;

/**
 * An amount as dots, in rows of five.
 * @param {number} count
 * @param {(index: number) => {kind: string, text?: string}} [describe]
 * @param {{length: number, filled: number, text: string}} [bar] Stands for the first `length` dots.
 */
export function dots(count, describe = () => ({ kind: "full" }), bar = undefined) {
  const first = bar?.length ?? 0;
  const rows = range(Math.ceil((count - first) / ROW)).map((row) => {
    const start = first + row * ROW;
    const cells = range(Math.min(ROW, count - start)).map((column) => {
      const { kind, text } = describe(start + column);
      return h(`span.dot.${kind}`, {}, text);
    });
    return h("span.five", {}, cells);
  });
  if (bar?.length) {
    rows.unshift(h("span.bar", { "--filled": Math.min(1, bar.filled / bar.length) }, bar.text));
  }
  const shrink = Math.max(1, rows.length / FULL_SIZE_ROWS);
  return h("span.dots", { "--shrink": shrink, "aria-hidden": "true" }, rows);
}

/** What notes are worth, each dot in its note's colour. @param {number[]} notes */
export function dotsOfNotes(notes) {
  const worths = notes.flatMap((value) => Array(value).fill(value));
  return dots(worths.length, (index) => ({ kind: `full.worth-${worths[index]}` }));
}

/**
 * A few notes lie side by side. More lie in one heap for each value, so that all stay in sight.
 * @param {number[]} notes
 * @returns {{value: number, index: number, face: Child[]}[]} `index` is that of the top note.
 */
export function heaps(notes) {
  if (notes.length <= MOST_LOOSE_NOTES) {
    return notes.map((value, index) => ({ value, index, face: [art(`note-${value}`)] }));
  }
  return pilesOf(notes).map(({ value, count }) => ({
    value,
    index: notes.lastIndexOf(value),
    face: [art(`note-${value}`), count > 1 && h("span.times", {}, `×${count}`)],
  }));
}
