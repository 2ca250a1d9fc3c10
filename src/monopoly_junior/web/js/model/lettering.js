// Where a long name may break, and how narrow it can then be set.

const SOFT_HYPHEN = "\u00ad";
const LONG_WORD = /\p{Script=Latin}{13,}|\p{Script=Latin}{6,}laden\b/gu;
/** Many a German place is a shop, and its "l" would be taken for the end of "gl" or "bl". */
const SHOP = /laden$/i;
const SHORTEST_PART = 3;
const VOWELS = "aeiouyàáâäèéêëìíîïòóôöùúûüœ";
/** What begins a syllable between two vowels, in German, French and Spanish alike. */
const ONSET = new RegExp(
  `(?<before>[${VOWELS}][^${VOWELS}]*?)(?:sch[lmnrw]?|[cpt]h|ck|[bcfgp]l|[bcdfgpt]r|[^${VOWELS}])(?=[${VOWELS}])`,
  "giu",
);

/**
 * Browsers hyphenate only some languages, and none knows a child's name. A word made of two words
 * mostly joins between consonants, so such a place counts as nearer to the middle.
 * @param {string} word
 */
function hyphenate(word) {
  if (SHOP.test(word)) return word.replace(SHOP, `${SOFT_HYPHEN}$&`);
  const places = [...word.matchAll(ONSET)]
    .map(({ 0: found, index = 0, groups }) => {
      const at = index + (groups?.before.length ?? 0);
      return { at, off: Math.abs(at - word.length / 2) - (found.length > 2 ? 3.5 : 0) };
    })
    .filter(({ at }) => Math.min(at, word.length - at) >= SHORTEST_PART)
    .sort((a, b) => a.off - b.off || b.at - a.at);
  const at = places[0]?.at ?? Math.ceil(word.length / 2);
  return word.slice(0, at) + SOFT_HYPHEN + word.slice(at);
}

/** @param {string} text */
export const withBreaks = (text) => text.replace(LONG_WORD, hyphenate);

/** A line may end after any part. Chinese and Japanese break between any two signs. */
export const partsOf = (/** @type {string} */ text) =>
  text.match(/[\u3000-\u9fff]|(?:[^\s\u00ad\u3000-\u9fff-]|\u00a0)*[\s\u00ad-]*/gu) ?? [];

/** @param {string[]} parts */
export const lineOf = (parts) =>
  parts
    .join("")
    .trim()
    .replace(/\u00ad$/, "-");

/**
 * The least width in which a text takes no more than so many lines.
 * @param {string} text
 * @param {number} lines
 * @param {(line: string) => number} widthOf
 */
export function narrowest(text, lines, widthOf) {
  const parts = partsOf(text);
  /** @param {string[]} line */
  const width = (line) => widthOf(lineOf(line));
  /** @param {number} room */
  const linesIn = (room) => {
    let [count, start] = [1, 0];
    for (let end = 1; end < parts.length; end++) {
      if (width(parts.slice(start, end + 1)) > room) [count, start] = [count + 1, end];
    }
    return count;
  };
  let room = Math.max(...parts.map((part) => width([part])));
  while (room > 0 && linesIn(room) > lines) room *= 1.05;
  return room;
}
