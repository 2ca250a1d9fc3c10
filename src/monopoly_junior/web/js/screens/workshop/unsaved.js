// Changes on their way to the shelf, in the browser's own storage, so that a reload loses none.

/** @typedef {import("../../model/workshop/saving.js").Unsaved} Unsaved */

/** @param {string} id */
const keyOf = (id) => `monopoly-junior unsaved-park-1 ${location.pathname} ${id}`;

/** @type {(id: string, unsaved: Unsaved | null) => void} */
export function noteUnsaved(id, unsaved) {
  try {
    if (unsaved) localStorage.setItem(keyOf(id), JSON.stringify(unsaved));
    else localStorage.removeItem(keyOf(id));
  } catch {
    // The storage is blocked or full, and the saving itself does not need it.
  }
}

/** @type {(id: string) => Unsaved | null} */
export function unsavedOf(id) {
  try {
    return JSON.parse(localStorage.getItem(keyOf(id)) ?? "null");
  } catch {
    return null;
  }
}
