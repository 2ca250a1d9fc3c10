// The catalogue of the language in use, and sentences made from it.

/** @typedef {{car: string, name?: string | null}} Named */

// A slot, and the word before it.
const SLOT = /(?:(\p{L}+) )?\{(\w+)\}/gu;

/** @type {Record<string, string>} */
let lines = {};
export let language = "";
/** The ruleset that the page is showing, if any. */
export let ruleset = "";

/** Everyone at each player's table. @type {WeakMap<Named, Named[]>} */
const company = new WeakMap();
/**
 * Each made-up name that was given out, with the key of a stock name for it, if it can have one.
 * @type {Map<string, string>}
 */
const madeUp = new Map();

/**
 * @param {string} tag
 * @param {Record<string, string>} catalogue
 */
export function setWords(tag, catalogue) {
  language = tag;
  lines = catalogue;
}

/** @param {Record<string, string>} more */
export const addWords = (more) => Object.assign(lines, more);

/**
 * Until `signal` is aborted, a line with a form for this ruleset is said in that form.
 * @param {string} name
 * @param {AbortSignal} signal
 */
export function wordAs(name, signal) {
  ruleset = name;
  signal.addEventListener("abort", () => {
    ruleset = "";
  });
}

/**
 * @param {readonly string[]} wanted Tags such as "de-AT", the most wanted first.
 * @param {string[]} known
 */
export const bestLanguage = (wanted, known) =>
  wanted.map((tag) => tag.split("-")[0]).find((tag) => known.includes(tag)) ?? "en";

/**
 * @param {string} key
 * @param {Record<string, string | number>} [slots]
 */
export const say = (key, slots = {}) => sayAs(ruleset, key, slots);

/**
 * For a page that shows several rulesets side by side.
 * @param {string} name The ruleset that the line is about.
 * @param {string} key
 * @param {Record<string, string | number>} [slots]
 */
export function sayAs(name, key, slots = {}) {
  const singular = new RegExp(`^(${lines["grammar.one"]})$`).test(String(slots.count));
  const forms = singular ? [`${name}-one`, name, "one"] : [name];
  const line = forms.map((form) => lines[`${key}@${form}`]).find(Boolean) ?? lines[key];
  return line.replace(SLOT, (_, word, slot) => join(word, String(slots[slot])));
}

/**
 * A word may change with the sound that follows it, as in "Rojo e Isabel".
 * @param {string | undefined} word
 * @param {string} value
 */
function join(word, value) {
  const before = lines[`grammar.${word}@before`];
  if (before && new RegExp(`^(${before})`, "i").test(value)) {
    return lines[`grammar.${word}@becomes`] + value;
  }
  return word ? `${word} ${value}` : value;
}

/**
 * For a line that may have a space's stock name in it. A home-made park's own name takes its place.
 * @param {Space | undefined} space
 * @param {string} key
 * @param {Record<string, string | number>} [slots]
 */
export function sayAbout(space, key, slots = {}) {
  const stock = space?.key === space?.kind || (space?.kind === "railroad" && space.key);
  if (!space || stock || !lines[`${key}@renamed`]) return say(key, slots);
  return say(`${key}@renamed`, { ...slots, space: spaceName(space) });
}

/** @type {(board: Board, kind: string | number) => Space | undefined} */
export const firstSpace = ({ spaces }, kind) => spaces.find((space) => space.kind === kind);

/** @param {number} amount */
export const money = (amount) => say("language.money", { amount });

/** From now on, those who share a name are told apart by their cars. @param {Named[]} players */
export function introduce(players) {
  for (const player of players) company.set(player, players);
}

/** @param {Named} player */
export const nameOf = (player) => nameAs(ruleset, player);

/**
 * For a page that shows several rulesets side by side.
 * @param {string} game The ruleset that the player is in.
 * @param {Named} player
 */
export function nameAs(game, player) {
  /** @param {Named} each */
  const ownName = (each) => each.name?.trim() || sayAs(game, `car.${each.car}`);
  const name = ownName(player);
  if (!player.name?.trim()) return name;
  const car = `car.${player.car}`;
  const others = company.get(player)?.filter((other) => other !== player);
  const shared = others?.some((other) => ownName(other).toLowerCase() === name.toLowerCase());
  const called = shared ? sayAs(game, "language.namesake", { name, car: sayAs(game, car) }) : name;
  madeUp.set(called, car);
  return called;
}

/** @param {Space} space */
export function spaceName({ key, name, picture }) {
  if (key) return say(`space.${key}`);
  madeUp.set(name, `space.${picture}` in lines ? `space.${picture}` : "language.own-place");
  return name;
}

/** A family's own words may name anybody, so they never leave the device. @param {string} words */
export function keptPrivate(words) {
  madeUp.set(words, "");
  return words;
}

/** Or a half-typed "The" would count as a name in every sentence. @param {string} name */
export const forgetName = (name) => madeUp.delete(name);

/**
 * For words that leave the device: players are called by their cars, and home-made spaces by their
 * pictures. It knows what came from `nameOf`, `spaceName` and `keptPrivate`.
 * @param {string} text
 */
export function withoutNames(text) {
  if (!madeUp.size) return text;
  const names = [...madeUp.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  // Safari 16 has no lookbehind, so the character before a name is taken along.
  const whole = new RegExp(`(^|[^\\p{L}])(${names.join("|")})(?!\\p{L})`, "gu");
  return text.replace(whole, (_, before, name) => {
    const key = madeUp.get(name);
    return before + (key ? say(key) : "");
  });
}

/** @param {string[]} names */
export function listOf(names) {
  const [most, last] = [names.slice(0, -1).join(", "), names[names.length - 1]];
  return most ? say("language.and", { most, last }) : last;
}

/**
 * Fills in a line that the server chose. A slot's name says what its number is.
 * @param {Line} line
 * @param {Pick<Scene, "players" | "board">} scene
 */
export function sentence({ key, slots }, { players, board }) {
  const filled = Object.entries(slots).map(([slot, value]) => {
    if (Array.isArray(value)) return [slot, listOf(value.map((seat) => nameOf(players[seat])))];
    if (slot === "player" || slot === "other") return [slot, nameOf(players[value])];
    if (slot === "space" || slot === "twin") return [slot, spaceName(board.spaces[value])];
    if (slot.endsWith("colour")) return [slot, say(`card-colour.${board.spaces[value].colour}`)];
    return [slot, slot === "amount" || slot === "owed" ? money(value) : value];
  });
  return say(key, Object.fromEntries(filled));
}
