// Adding up a report.
import { language, say } from "./words.js";

/** @typedef {import("../../messages.js").ChildReport} ChildReport */
/** @typedef {ChildReport & {called: string}} Pupil `called` tells her from her namesakes. */
/** @typedef {{unaided: number, helped: number, done: number, all: number}} Tally */

/** In the order in which children meet them. */
export const SKILLS = ["hop", "land", "pay", "exact", "change", "bank", "compare", "total"];
export const OUTCOMES = /** @type {const} */ (["unaided", "helped", "done"]);
/** With fewer attempts, one lucky guess would move a bar by a quarter or more. */
export const ENOUGH = 5;

/**
 * @param {ChildReport[]} children
 * @param {string} skill
 * @returns {Tally} For the weeks from `from`, and before `to`.
 */
export function tally(children, skill, from = 0, to = Infinity) {
  const rows = children.flatMap(({ weeks }) => weeks[skill] ?? []);
  const within = rows.filter(([week]) => week >= from && week < to);
  const [unaided, helped, done] = [1, 2, 3].map((n) => within.reduce((a, row) => a + row[n], 0));
  return { unaided, helped, done, all: unaided + helped + done };
}

/** @param {ChildReport[]} children */
export const skillsTried = (children) =>
  SKILLS.filter((skill) => children.some(({ weeks }) => weeks[skill]));

/**
 * A chart's columns, from her first week with an attempt to her last. Each is of as few weeks as
 * will fit, and only the first may be shorter.
 * @param {ChildReport} child
 * @param {number} most
 */
export function columnsOf(child, most) {
  const weeks = Object.values(child.weeks).flatMap((rows) => rows.map(([week]) => week));
  const [first, end] = [Math.min(...weeks), Math.max(...weeks) + 1];
  const size = Math.ceil((end - first) / most);
  const columns = [];
  for (let to = end; to > first; to -= size) columns.push({ from: Math.max(first, to - size), to });
  return { size, columns: columns.reverse() };
}

/**
 * The only order in which children are ever listed. Namesakes are numbered in the order of the
 * class's list, since a driver's name would read as another child's.
 * @param {ChildReport[]} children
 * @returns {Pupil[]}
 */
export function inNameOrder(children) {
  const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: "accent" });
  const names = children.map(({ name, driver }) => name.trim() || say(`drivers.${driver}`));
  const pupils = children.map((child, n) => {
    const alike = [...names.keys()].filter((other) => !compare(names[n], names[other]));
    const mark = alike.length > 1 ? ` (${alike.indexOf(n) + 1})` : "";
    return { ...child, called: names[n] + mark };
  });
  return pupils.sort((a, b) => compare(a.called, b.called));
}
