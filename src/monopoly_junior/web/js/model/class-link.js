// A class's set-up, packed into a link. It is all in the link, so nothing is stored.

import { box } from "./box.js";
import { levelChoices } from "./people.js";
import { withFacesOf } from "./profiles.js";
import { editionNames, isHomeMade, LONGEST_NAME, whoMayDrive } from "./setup.js";
import { language } from "./words.js";

// Links get printed, so the order of format 1 stays as it is, whatever the box comes to hold.
const FORMAT_CARS = ["red", "blue", "green", "yellow"];
const FORMAT_RULES = ["optional_buying", "safe_booths", "fees_to_bank", "chance_after_railroad"];
// Format 2 adds two dice and their rounds. It is written only for them, so other links stay as they were.
/** @type {Record<number, string[]>} */
const RULES_BY_FORMAT = { 1: FORMAT_RULES, 2: [...FORMAT_RULES, "two_dice"] };

/** @typedef {{language: string, effects: boolean, speech: boolean, setup: Setup}} Carried */

/** Lists, not keys, keep the QR code coarse enough to scan from a whiteboard. @param {Carried} carried */
export function pack({ language, effects, speech, setup }) {
  const { short, rounds, ownDie, banker, minutes } = setup;
  const places = FORMAT_CARS.flatMap((car) => setup.places.filter((place) => place.car === car));
  const listed = places.map(({ who, name, level, cash }) => [who, name, level, cash]);
  const format = setup.rules.two_dice ? 2 : 1;
  const rules = RULES_BY_FORMAT[format].map((rule) => setup.rules[rule]);
  const flags = [effects, speech, short, ownDie, ...rules];
  const edition = isHomeMade(setup) ? editionNames()[0] : setup.edition;
  const bits = flags.map((flag) => (flag ? 1 : 0)).join("");
  const fields = [format, language, bits, edition, rounds, minutes, banker, listed];
  const text = JSON.stringify(format === 2 ? [...fields, setup.diceRounds] : fields);
  const bytes = String.fromCharCode(...new TextEncoder().encode(text));
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @type {<T>(value: T, allowed: unknown[]) => T} */
const among = (value, allowed) => {
  if (!allowed.includes(value)) throw new RangeError();
  return value;
};

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => {
  if (!Number.isInteger(value) || value < least || value > most) throw new RangeError();
  return value;
};

/**
 * Throws on anything that `pack` could not have made.
 * @param {string} packed
 * @param {Setup} current What a link does not carry, such as a home-made park, is kept from this.
 * @param {string[]} languages
 * @returns {Carried}
 */
export function unpack(packed, current, languages) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const [format, language, bits, edition, rounds, minutes, banker, listed, diceRounds] =
    JSON.parse(text);
  const switches = RULES_BY_FORMAT[among(format, [1, 2])];
  const [effects, speech, short, ownDie, ...rules] = [...bits].map((bit) => bit === "1");
  const places = FORMAT_CARS.map((car, index) => {
    const [who, name, level, cash] = listed[index];
    return {
      car,
      who: among(who, whoMayDrive()),
      name: String(name).slice(0, LONGEST_NAME),
      level: among(level, levelChoices()),
      cash: between(cash, 1, box.most_starting_cash),
    };
  });
  const setup = {
    ...current,
    places: withFacesOf(places, current.places),
    short,
    ownDie,
    edition: among(edition, editionNames()),
    rounds: between(rounds, 1, box.most_rounds),
    diceRounds: format === 2 ? between(diceRounds, 1, box.most_rounds) : current.diceRounds,
    minutes: between(minutes, 0, box.most_minutes),
    banker: among(banker, ["", ...FORMAT_CARS]),
    rules: Object.fromEntries(switches.map((rule, index) => [rule, Boolean(rules[index])])),
  };
  return { effects, speech, setup, language: among(language, languages) };
}
