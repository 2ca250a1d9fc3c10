// The settings that a backup brings from another device.
import { pack, unpack } from "./class-link.js";
import { defaultSetup, isHomeMade, OWN_PARK, shelfId } from "./setup.js";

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
    // A class link carries nearly the same, and checks all of it.
    const packed = pack({ language: language ?? languages[0], effects, speech, setup: given });
    const current = { ...defaultSetup(), places: given.places };
    const { setup, ...sound } = unpack(packed, current, languages);
    const { park } = given;
    if (park && !(typeof park.name === "string" && Array.isArray(park.deck))) return null;
    if (!(pace > 0 && pace < 10)) return null;
    const carried = given.edition === OWN_PARK ? park : shelfId(given);
    const edition = isHomeMade(given) && carried ? given.edition : setup.edition;
    return { ...sound, language, pace: Number(pace), setup: { ...setup, park, edition } };
  } catch {
    return null;
  }
}
