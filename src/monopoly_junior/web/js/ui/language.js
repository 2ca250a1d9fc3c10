import { backend } from "../backend/backend.js";
import { addWords, bestLanguage, language, setWords } from "../model/words.js";

/** Each language's own name for itself. @type {Record<string, string>} */
export let languages = {};

/** The language whose later topics are here. Once wanted, they follow a change of language. */
let laterIn = "";

/** @param {string | null} chosen With none, the browser's own language. */
export async function loadWords(chosen) {
  if (!language) languages = await backend.languages();
  const best = bestLanguage([chosen ?? "", ...navigator.languages], Object.keys(languages));
  if (best === language) return;
  const parts = laterIn ? [best, `${best}-later`] : [best];
  setWords(best, Object.assign({}, ...(await Promise.all(parts.map(backend.words)))));
  if (parts.length > 1) laterIn = best;
  document.documentElement.lang = best;
}

export async function loadLaterWords() {
  while (laterIn !== language) {
    const asked = language;
    const more = await backend.words(`${asked}-later`);
    if (asked !== language) continue;
    addWords(more);
    laterIn = asked;
  }
}
