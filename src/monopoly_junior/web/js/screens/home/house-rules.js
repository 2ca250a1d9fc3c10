// The house rules and starting cash of the chosen edition. Park and town each keep their own.
import { box } from "../../model/box.js";
import { driverIn } from "../../model/profiles.js";
import { cashOf, playing, rulesetOf, setCash, switchesOf, termsOf } from "../../model/setup.js";
import { nameOf, say } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { checkField, numberField } from "../../ui/fields.js";
import { remember } from "../../ui/remember.js";

/**
 * A listener that stores its value in `target[key]`.
 * @template {object} T
 * @template {keyof T} K
 * @param {T} target
 * @param {K} key
 */
export const storing = (target, key) => (/** @type {T[K]} */ value) => {
  target[key] = value;
  remember();
};

/** Once its ruleset's pictures are here. @param {Setup} setup */
export function houseRules(setup) {
  const [terms, switches] = [termsOf(setup), switchesOf(setup)];
  /** @type {[number, number]} */
  const rounds = [1, box.most_rounds];
  const cashFields = playing(setup).map((place) => {
    const driver = place.who === "guest" ? null : driverIn(setup, place);
    const label = [carArt(place.car, driver, rulesetOf(setup)), nameOf(place)];
    return numberField(label, cashOf(setup, place), [1, box.most_starting_cash], (amount) => {
      setCash(setup, place, amount);
      remember();
    });
  });
  return [
    h("h3", {}, say("grown-ups.house-rules")),
    ...switches.map((rule) =>
      checkField(say(`house-rule.${rule}`), terms.rules[rule], storing(terms.rules, rule)),
    ),
    numberField(say("house-rule.closing_round"), terms.rounds, rounds, storing(terms, "rounds")),
    switches.includes("two_dice") &&
      numberField(
        say("grown-ups.dice-rounds"),
        setup.diceRounds,
        rounds,
        storing(setup, "diceRounds"),
      ),
    h("h3", {}, say("house-rule.starting_cash")),
    ...cashFields,
  ];
}
