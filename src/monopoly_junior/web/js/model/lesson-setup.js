// A class's lesson in the shape that the set-up's controls know, and back again.
import { defaultSetup, newGame, OWN_PARK, termsOf } from "./setup.js";

/** @typedef {import("../../messages.js").ClassLesson} ClassLesson */

/**
 * @param {ClassLesson} lesson
 * @param {Setup["park"]} ownPark The teacher's own, which is offered if the lesson has none.
 */
export function lessonSetup({ edition, park, ruleset, rules, own_die, ...lesson }, ownPark) {
  const { closing_round, starting_cash: _, ...switches } = rules;
  const setup = { ...defaultSetup(), edition, ownDie: own_die };
  // Only its name is told, and a park with no cards stands for the one that the server has.
  setup.park = park === null ? ownPark : { name: park, ruleset, deck: [] };
  const terms = termsOf(setup);
  terms.rules = switches;
  terms.short = Boolean(closing_round) && !rules.two_dice;
  if (closing_round && rules.two_dice) setup.diceRounds = closing_round;
  else if (closing_round) terms.rounds = closing_round;
  const { robot, language, effects, speech } = lesson;
  return { setup: /** @type {Setup} */ (setup), robot, language, effects, speech };
}

/** @param {ReturnType<typeof lessonSetup>} lesson */
function asAsked({ setup, ...plain }) {
  const { edition, rules, own_die } = newGame(setup);
  const inForce = Object.entries(rules).filter(([, value]) => value);
  const kept = setup.edition === OWN_PARK && !setup.park?.deck.length;
  return {
    ...plain,
    edition: kept ? null : edition,
    rules: Object.fromEntries(inForce.sort()),
    own_die,
  };
}

/**
 * Only what she has changed, so that another teacher's changes stand.
 * @param {ClassLesson} before
 * @param {ReturnType<typeof lessonSetup>} lesson
 * @returns {import("../../messages.js").LessonChange}
 */
export function lessonChange(before, lesson) {
  /** @type {Record<string, unknown>} */
  const was = asAsked(lessonSetup(before, null));
  const changed = Object.entries(asAsked(lesson)).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(was[key]),
  );
  return Object.fromEntries(changed);
}
