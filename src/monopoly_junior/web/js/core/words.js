import { fetchStatic } from "./api.js";

/** @type {Record<string, string>} */
let lines = {};
/** Each language's own name for itself. @type {Record<string, string>} */
export let languages = {};
export let language = "";

/** @param {string | null} chosen With none, the browser's own language. */
export async function loadWords(chosen) {
  if (!language) languages = await fetchStatic("languages.json");
  const wanted = [chosen ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  const best = wanted.find((tag) => Object.hasOwn(languages, tag)) ?? "en";
  if (best === language) return;
  lines = await fetchStatic(`words/${best}.json`);
  language = best;
  document.documentElement.lang = best;
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [slots]
 */
export function say(key, slots = {}) {
  return lines[key].replace(/\{(\w+)\}/g, (_, slot) => String(slots[slot]));
}

/** @param {number} amount */
export const money = (amount) => say("language.money", { amount });

/** @param {Player} player */
export const nameOf = (player) => player.name?.trim() || say(`car.${player.car}`);

/** @param {Space} space */
export const spaceName = (space) => (space.key ? say(`space.${space.key}`) : space.name);

/** @param {string[]} names */
export function listOf(names) {
  const [most, last] = [names.slice(0, -1).join(", "), names[names.length - 1]];
  return most ? say("language.and", { most, last }) : last;
}

/**
 * Fills in a line that the server chose. A slot's name says what its number is.
 * @param {Line} line
 * @param {Scene} scene
 */
export function sentence({ key, slots }, { players, spaces }) {
  const filled = Object.entries(slots).map(([slot, value]) => {
    if (Array.isArray(value)) return [slot, listOf(value.map((seat) => nameOf(players[seat])))];
    if (slot === "player" || slot === "other") return [slot, nameOf(players[value])];
    if (slot === "space" || slot === "twin") return [slot, spaceName(spaces[value])];
    return [slot, slot === "amount" || slot === "owed" ? money(value) : value];
  });
  return say(key, Object.fromEntries(filled));
}
