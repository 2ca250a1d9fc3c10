// Dresses the page as park or town. All of the town's is fetched only when it is first wanted:
// art/town/, css/town/ and the catalogues' town/.

import { wordAs } from "../model/words.js";
import { loadPart } from "./later.js";

/** What stands for each. Both are in the first load. @type {Record<string, string>} */
export const RULESET_PICTURES = { park: "ferris-wheel", town: "houses" };

/** Fetches the town's pictures, styles and words, and changes nothing that is shown. */
export const loadTown = () => loadPart("town");

/** @type {Record<string, () => Promise<unknown>>} */
const LOADERS = { town: loadTown };

/** For a page that shows several rulesets side by side. @param {string} name */
export const loadRuleset = async (name) => LOADERS[name]?.();

/**
 * Until `signal` is aborted, pieces are drawn and lines are said as this ruleset has them.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export async function useRuleset(name, signal) {
  await loadRuleset(name);
  signal.throwIfAborted();
  wordAs(name, signal);
}
