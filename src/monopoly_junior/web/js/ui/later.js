// What the first load does without: art/later/, css/later/, the catalogues' later/, and scripts.

import { backend } from "../backend/backend.js";
import { Refusal } from "../model/refusal.js";
import { say } from "../model/words.js";
import { loadLaterArt } from "./art.js";
import { loadLaterWords } from "./language.js";

/** @type {Promise<unknown> | null} */
let styles = null;
let failures = 0;

/**
 * Gives the script, once its pictures, styles and words are here too. It may be tried again.
 * @template T
 * @param {(again: string) => Promise<T>} [script] An import whose path ends in `again`: a browser
 *   remembers an address that failed, so another try needs another address.
 */
export async function loadLater(script) {
  styles ??= backend.laterStyles().catch((error) => {
    styles = null;
    throw error;
  });
  try {
    const loading = script?.(failures ? `?${failures}` : "");
    const [loaded] = await Promise.all([loading, styles, loadLaterArt(), loadLaterWords()]);
    return /** @type {T} */ (loaded);
  } catch {
    failures += 1;
    throw new Refusal({ code: "unloaded", message: say("table.unloaded") });
  }
}
