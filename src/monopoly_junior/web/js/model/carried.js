// The settings that a backup brings from another device.
import { box } from "./box.js";
import { pack, unpack } from "./class-link.js";
import { boxedEdition, defaultSetup, isHomeMade, OWN_PARK, rulesetOf, shelfId } from "./setup.js";

/** @typedef {import("./class-link.js").Carried} Carried */

/**
 * Voices, and leave to use an online one, stay with each device. So do a lesson and its clock.
 * @param {any} saved From a file, so it may hold anything.
 * @param {string[]} languages
 * @returns {object | null} null if they make no sense.
 */
export function carriedSettings(saved, languages) {
  try {
    const given = { ...defaultSetup(), ...saved.setup };
    const { language = null, effects = true, speech = true, pace = 1 } = saved;
    const sound = { language: language ?? languages[0], effects, speech };
    const carry = (/** @type {Carried} */ { setup }, /** @type {string} */ edition) =>
      unpack(pack({ ...sound, setup: { ...given, edition } }), setup, languages);
    // A class link carries nearly the same, for one ruleset, and checks all of it.
    const editions = Object.keys(box.rulesets).map(boxedEdition);
    const chosen = isHomeMade(given) ? boxedEdition(rulesetOf(given)) : given.edition;
    const start = { ...sound, setup: { ...defaultSetup(), places: given.places } };
    const { setup, ...checked } = [...editions, chosen].reduce(carry, start);
    const { park } = given;
    if (park && !(typeof park.name === "string" && Array.isArray(park.deck))) return null;
    if (!Object.hasOwn(box.rulesets, park?.ruleset ?? "park")) return null;
    if (!(pace > 0 && pace < 10)) return null;
    const carried = given.edition === OWN_PARK ? park : shelfId(given);
    const edition = isHomeMade(given) && carried ? given.edition : setup.edition;
    const own = { park, edition, shelfRuleset: rulesetOf(setup) };
    return { ...checked, language, pace: Number(pace), setup: { ...setup, ...own } };
  } catch {
    return null;
  }
}
