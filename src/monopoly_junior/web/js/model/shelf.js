// Telling a shelf's parks apart, and naming new ones.
import { box } from "./box.js";
import { boxedEdition } from "./setup.js";

/** @typedef {{name: string, spaces: readonly {kind: string, picture?: string, price?: number}[]}} Named */

/**
 * The pictures by which a child knows a park: her own, then others that its board in the box lacks,
 * and then the dearest places'.
 * @param {Named["spaces"]} spaces
 * @param {number} most
 * @param {string} [ruleset]
 */
export function landmarks(spaces, most, ruleset = "park") {
  const boxed = box.editions[boxedEdition(ruleset)].spaces;
  const usual = new Set(boxed.map(({ picture }) => picture));
  /** @param {string} picture */
  const rank = (picture) => (picture.startsWith("own:") ? 0 : usual.has(picture) ? 2 : 1);
  const pictures = [...spaces]
    .sort((a, b) => (b.price ?? 0) - (a.price ?? 0))
    .flatMap(({ picture }) => picture ?? [])
    .sort((a, b) => rank(a) - rank(b));
  return [...new Set(pictures)].slice(0, most);
}

/**
 * "Our street" becomes "Our street 2", and a copy of that "Our street 3".
 * @param {string} wanted
 * @param {string[]} taken
 * @param {number} longest In characters.
 */
export function freeName(wanted, taken, longest) {
  const stem = [...wanted.replace(/ \d{1,2}$/, "")];
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) {
    const end = ` ${number}`;
    name =
      stem
        .slice(0, longest - end.length)
        .join("")
        .trimEnd() + end;
  }
  return name;
}

/**
 * Whether nothing has been done to a new park, so that another would only be clutter.
 * @param {Named} edition
 * @param {Named} fresh
 */
export function isUntouched(edition, fresh) {
  const unnumbered = { ...edition, name: edition.name.replace(/ \d+$/, "") };
  return inOrder(unnumbered) === inOrder(fresh);
}

/** @param {object} data */
const inOrder = (data) =>
  JSON.stringify(data, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

const hex = (/** @type {number} */ word) => (word >>> 0).toString(16).padStart(8, "0");

export const newParkId = () => [...crypto.getRandomValues(new Uint32Array(4))].map(hex).join("");

/**
 * The same park always gets the same id, so two tabs that both shelve it make one.
 * This is FNV-1a, from four starts: plain http has no `crypto.subtle`.
 * @param {object} edition
 */
export function parkIdFor(edition) {
  const bytes = new TextEncoder().encode(inOrder(edition));
  /** @param {number} start */
  const hash = (start) => bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), start);
  return [0, 1, 2, 3].map((n) => hex(hash(0x811c9dc5 + n))).join("");
}
