// A list of first names, while a teacher checks it.
import { LONGEST_NAME } from "./setup.js";

const tidy = (/** @type {string} */ name) => name.trim().replace(/\s+/g, " ");
const plain = (/** @type {string} */ name) => tidy(name).normalize().toLowerCase();

/** A row that she has emptied counts as dropped. @param {string[]} names */
export const tidyNames = (names) => names.map(tidy).filter(Boolean);

/**
 * At Watch a child is asked nothing, and her teacher would find the reports empty.
 * @type {(names: string[]) => import("../../messages.js").NewPupil[]}
 */
export const newPupils = (names) => names.map((name) => ({ name, level: "auto" }));

/**
 * What to point out beside each name. Only one that is too long must be mended.
 * @param {string[]} names
 * @param {string[]} known Those who are in the class already.
 * @returns {("long" | "known" | "twice" | null)[]}
 */
export function doubtsAbout(names, known) {
  const [listed, present] = [names.map(plain), new Set(known.map(plain))];
  return listed.map((name, n) => {
    if (!name) return null;
    if ([...tidy(names[n])].length > LONGEST_NAME) return "long";
    if (present.has(name)) return "known";
    return listed.indexOf(name) === listed.lastIndexOf(name) ? null : "twice";
  });
}
