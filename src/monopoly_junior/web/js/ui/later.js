// What the first load does without: art/later/, css/later/, the catalogues' later/, and scripts.

import { backend } from "../backend/backend.js";
import { Refusal } from "../model/refusal.js";
import { say } from "../model/words.js";
import { loadLaterArt } from "./art.js";
import { loadMoreWords } from "./language.js";

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();
let failures = 0;

/**
 * @template T
 * @param {"later" | "town"} part The name of its folders of pictures, styles and words.
 * @param {(again: string) => Promise<T>} [script]
 */
export async function loadPart(part, script) {
  if (!styles.has(part)) {
    const loading = backend.styles(part);
    styles.set(part, loading);
    loading.catch(() => styles.delete(part));
  }
  try {
    const loading = script?.(failures ? `?${failures}` : "");
    const looks = [styles.get(part), loadLaterArt(part), loadMoreWords(part)];
    const [loaded] = await Promise.all([loading, ...looks]);
    return /** @type {T} */ (loaded);
  } catch {
    failures += 1;
    throw new Refusal({ code: "unloaded", message: say("table.unloaded") });
  }
}

/**
 * Gives the script, once its pictures, styles and words are here too. It may be tried again.
 * @template T
 * @param {(again: string) => Promise<T>} [script] An import whose path ends in `again`: a browser
 *   remembers an address that failed, so another try needs another address.
 */
export const loadLater = (script) => loadPart("later", script);
