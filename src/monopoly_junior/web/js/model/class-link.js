// A class's set-up, packed into a link. It is all in the link, so nothing is stored.

import { box } from "./box.js";
import { levelChoices } from "./people.js";
import { withFacesOf } from "./profiles.js";
import {
  boxedEdition,
  editionNames,
  isHomeMade,
  LONGEST_NAME,
  rulesetOf,
  termsOf,
  whoMayDrive,
} from "./setup.js";
import { language } from "./words.js";

// Links get printed, so the order of format 1 stays as it is, whatever the box comes to hold.
const FORMAT_CARS = ["red", "blue", "green", "yellow"];
const FORMAT_RULES = ["optional_buying", "safe_booths", "fees_to_bank", "chance_after_railroad"];
// Format 2 adds two dice and their rounds. It is written only for them, so other links stay as they were.
// Format 3 is the town's. It has the youngest too, and a cash of 0 for what the box deals.
/** @type {Record<number, {ruleset: string, rules: string[], cash: "cash" | "townCash", more: ("diceRounds" | "youngest")[]}>} */
const FORMATS = {
  1: { ruleset: "park", rules: FORMAT_RULES, cash: "cash", more: [] },
  2: { ruleset: "park", rules: [...FORMAT_RULES, "two_dice"], cash: "cash", more: ["diceRounds"] },
  3: { ruleset: "town", rules: ["mixed_notes"], cash: "townCash", more: ["youngest"] },
};

/** @typedef {{language: string, effects: boolean, speech: boolean, setup: Setup}} Carried */

/** Lists, not keys, keep the QR code coarse enough to scan from a whiteboard. @param {Carried} carried */
export function pack({ language, effects, speech, setup }) {
  const { ownDie, banker, minutes } = setup;
  const [{ short, rounds, rules }, ruleset] = [termsOf(setup), rulesetOf(setup)];
  const format = ruleset === FORMATS[3].ruleset ? 3 : rules.two_dice ? 2 : 1;
  const { cash, more, rules: switches } = FORMATS[format];
  const places = FORMAT_CARS.flatMap((car) => setup.places.filter((place) => place.car === car));
  const listed = places.map((each) => [each.who, each.name, each.level, each[cash] ?? 0]);
  const flags = [effects, speech, short, ownDie, ...switches.map((rule) => rules[rule])];
  const edition = isHomeMade(setup) ? boxedEdition(ruleset) : setup.edition;
  const bits = flags.map((flag) => (flag ? 1 : 0)).join("");
  const fields = [format, language, bits, edition, rounds, minutes, banker, listed];
  const text = JSON.stringify([...fields, ...more.map((key) => setup[key])]);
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
 * @param {Setup} current What a link does not carry, such as a home-made park or the other
 *   ruleset's choices, is kept from this.
 * @param {string[]} languages
 * @returns {Carried}
 */
export function unpack(packed, current, languages) {
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const text = new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0)));
  const [format, language, bits, edition, rounds, minutes, banker, listed, last] = JSON.parse(text);
  const { ruleset, rules: switches, cash } = FORMATS[among(format, [1, 2, 3])];
  const [effects, speech, short, ownDie, ...rules] = [...bits].map((bit) => bit === "1");
  const places = FORMAT_CARS.map((car, index) => {
    const [who, name, level, amount] = listed[index];
    const { cash: inPark = 0, townCash } = current.places.find((each) => each.car === car) ?? {};
    return {
      car,
      who: among(who, whoMayDrive()),
      name: String(name).slice(0, LONGEST_NAME),
      level: among(level, levelChoices()),
      cash: inPark,
      ...(townCash && { townCash }),
      [cash]: between(amount, format === 3 ? 0 : 1, box.most_starting_cash),
    };
  });
  const setup = {
    ...current,
    places: withFacesOf(places, current.places),
    ownDie,
    edition: among(edition, editionNames()),
    diceRounds: format === 2 ? between(last, 1, box.most_rounds) : current.diceRounds,
    youngest: format === 3 ? among(last, ["", ...FORMAT_CARS]) : current.youngest,
    town: { ...current.town },
    minutes: between(minutes, 0, box.most_minutes),
    banker: among(banker, ["", ...FORMAT_CARS]),
  };
  among(rulesetOf(setup), [ruleset]);
  Object.assign(termsOf(setup), {
    short,
    rounds: between(rounds, 1, box.most_rounds),
    rules: Object.fromEntries(switches.map((rule, index) => [rule, Boolean(rules[index])])),
  });
  return { effects, speech, setup, language: among(language, languages) };
}
