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
 * The only order in which children are ever listed. Namesakes are told apart by their drivers,
 * or else by numbers.
 * @param {ChildReport[]} children
 * @returns {Pupil[]}
 */
export function inNameOrder(children) {
  const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: "accent" });
  const drivers = children.map(({ driver }) => say(`drivers.${driver}`));
  /** @type {(names: string[], mark: (n: number, place: number) => string) => string[]} */
  const toldApart = (names, mark) =>
    names.map((name, n) => {
      const alike = [...names.keys()].filter((other) => !compare(name, names[other]));
      return alike.length > 1 ? `${name} ${mark(n, alike.indexOf(n) + 1)}` : name;
    });
  const own = children.map(({ name }, n) => name.trim() || drivers[n]);
  const withDrivers = toldApart(own, (n) => (own[n] === drivers[n] ? "" : `(${drivers[n]})`));
  const names = toldApart(
    withDrivers.map((name) => name.trim()),
    (_, place) => `${place}`,
  );
  const pupils = children.map((child, n) => ({ ...child, called: names[n] }));
  return pupils.sort((a, b) => compare(a.called, b.called));
}
