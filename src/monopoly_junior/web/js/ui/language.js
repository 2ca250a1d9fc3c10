import { backend } from "../backend/backend.js";
import { addWords, bestLanguage, language, setWords } from "../model/words.js";

/** Each language's own name for itself. @type {Record<string, string>} */
export let languages = {};

/**
 * The parts that came later, each with its language. They follow a change of language.
 * @type {Map<string, string>}
 */
const parts = new Map();

/** @param {string | null} chosen With none, the browser's own language. */
export async function loadWords(chosen) {
  if (!language) languages = await backend.languages();
  const best = bestLanguage([chosen ?? "", ...navigator.languages], Object.keys(languages));
  if (best === language) return;
  const wanted = [...parts.keys()];
  const files = [best, ...wanted.map((part) => `${best}-${part}`)];
  setWords(best, Object.assign({}, ...(await Promise.all(files.map(backend.words)))));
  for (const part of wanted) parts.set(part, best);
  document.documentElement.lang = best;
  // A part may have come meanwhile, in the old language.
  await Promise.all([...parts.keys()].map(loadMoreWords));
}

/** @param {string} part A folder of the catalogues. */
export async function loadMoreWords(part) {
  while (parts.get(part) !== language) {
    const asked = language;
    const more = await backend.words(`${asked}-${part}`);
    if (asked !== language) continue;
    addWords(more);
    parts.set(part, asked);
  }
}
