// The house rules that a trial is played with, and how they are told.
import { box } from "../box.js";
import { boxedEdition, newGame, playing } from "../setup.js";
import { listOf, say } from "../words.js";

/** Only those that are on. @typedef {{closing_round?: number, starting_cash?: number[], [rule: string]: unknown}} Rules */

/** @type {Record<string, string>} */
const PHRASES = {
  two_dice: "trial-rule.two_dice",
  closing_round: "trial-rule.closing_round",
  starting_cash: "trial-rule.starting_cash",
  optional_buying: "trial-rule.optional_buying",
  safe_booths: "trial-rule.safe_booths",
  fees_to_bank: "trial-rule.fees_to_bank",
  chance_after_railroad: "trial-rule.chance_after_railroad",
  mixed_notes: "trial-rule.mixed_notes",
};

/**
 * Those that Play would use in this ruleset, whichever the first screen is on. For another number
 * of players, the last cars leave or the first idle ones join, each with its own starting cash.
 * @param {Setup} setup
 * @param {string} ruleset
 * @param {number} players
 * @returns {Rules}
 */
export function trialRules(setup, ruleset, players) {
  const seated = [...new Set([...playing(setup), ...setup.places])].slice(0, players);
  const places = setup.places
    .filter((place) => seated.includes(place))
    .map((place) => ({ ...place, who: "person" }));
  const { rules } = newGame({ ...setup, places, edition: boxedEdition(ruleset) });
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value));
}

/** A sentence, or nothing if none is on. @param {Rules} rules */
export function rulesLine(rules) {
  const phrases = Object.entries(PHRASES)
    .filter(([rule]) => rules[rule])
    .map(([rule, key]) => say(key, { count: Number(rules[rule]) }));
  return phrases.length ? say("trial.with-rules", { rules: listOf(phrases) }) : "";
}

/**
 * Whether someone starts with less than the box deals, which by itself shortens a game.
 * @type {(rules: Rules, ruleset: string) => boolean}
 */
export const startsPoorer = ({ starting_cash: cash = [] }, ruleset) =>
  cash.some((amount) => amount < box.rulesets[ruleset].deals[cash.length].cash);
