// Drawings that are not in a park yet. They are kept in this browser after every stroke, so that
// closing the pad or reloading the page loses none.

const PREFIX = "monopoly-junior unfinished drawing ";
const ON_THE_PAD = "monopoly-junior on the pad";
const MOST_KEPT = 12;

/** @typedef {{id: string, park: string, strokes: Stroke[], updated: number}} Unfinished */
/** @typedef {{id: string, page: string, place: import("./choose.js").Place}} Interrupted */

/** Those that the browser would not store last as long as the page. @type {Map<string, Unfinished>} */
const unstored = new Map();

/**
 * Storage may be blocked or full, and what it holds may be damaged.
 * @template T
 * @param {() => T} use
 */
function ifPossible(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** The newest first. @returns {Unfinished[]} */
export function unfinishedDrawings() {
  const stored = (ifPossible(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ifPossible(() => JSON.parse(localStorage[key])))
    .filter((drawing) => Array.isArray(drawing?.strokes) && !unstored.has(drawing.id));
  return [...stored, ...unstored.values()].sort((a, b) => b.updated - a.updated);
}

/** @param {string} id */
export function forgetUnfinished(id) {
  unstored.delete(id);
  ifPossible(() => localStorage.removeItem(PREFIX + id));
}

/** Those that were last drawn on in a park go with it. @param {string} park */
export function forgetUnfinishedIn(park) {
  for (const each of unfinishedDrawings()) if (each.park === park) forgetUnfinished(each.id);
}

/** @type {(id: string, park: string, strokes: Stroke[]) => void} */
export function keepUnfinished(id, park, strokes) {
  const drawing = { id, park, strokes, updated: Date.now() };
  unstored.set(id, drawing);
  ifPossible(() => {
    localStorage.setItem(PREFIX + id, JSON.stringify(drawing));
    unstored.delete(id);
  });
}

export function forgetOldest() {
  for (const { id } of unfinishedDrawings().slice(MOST_KEPT)) forgetUnfinished(id);
}

/** Notes, for this tab alone, which drawing is on the pad. @param {Interrupted | null} open */
export const noteOnThePad = (open) =>
  ifPossible(() => sessionStorage.setItem(ON_THE_PAD, JSON.stringify(open)));

/** @returns {Interrupted | null} */
export const wasOnThePad = () => ifPossible(() => JSON.parse(sessionStorage[ON_THE_PAD]));
