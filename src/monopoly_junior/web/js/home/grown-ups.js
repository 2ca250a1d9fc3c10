// The settings behind the grown-ups' button.
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { checkField, numberField, selectField } from "../core/fields.js";
import { preferences, remember } from "../core/preferences.js";
import { redraw } from "../core/route.js";
import { nameOf, say } from "../core/words.js";
import { openMyGames } from "./my-games.js";
import { playing } from "./new-game.js";

const SWITCHES = ["optional_buying", "safe_booths", "fees_to_bank", "chance_after_railroad"];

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

export async function openGrownUps() {
  const { setup } = preferences;
  const editions = ["classic", "classic-24"].map((name) => [name, say(`grown-ups.${name}`)]);
  await openDialog(say("grown-ups.title"), [
    h(".row", {}, button("list", say("games.title"), openMyGames)),
    selectField(say("grown-ups.edition"), editions, setup.edition, storing(setup, "edition")),
    h("h3", {}, say("grown-ups.house-rules")),
    ...SWITCHES.map((rule) =>
      checkField(say(`house-rule.${rule}`), setup.rules[rule], storing(setup.rules, rule)),
    ),
    numberField(say("house-rule.closing_round"), setup.rounds, [1, 999], storing(setup, "rounds")),
    h("h3", {}, say("house-rule.starting_cash")),
    ...playing().map((place) =>
      numberField(
        [art(`car-${place.car}`), nameOf(place)],
        place.cash,
        [1, 999],
        storing(place, "cash"),
      ),
    ),
    h("p.hint", {}, say("grown-ups.unofficial")),
  ]).closed;
  if (!location.hash) redraw();
}
