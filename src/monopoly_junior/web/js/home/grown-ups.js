// The settings behind the grown-ups' button.
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { languageField, soundSwitches } from "../core/device.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { checkField, numberField } from "../core/fields.js";
import { preferences, remember, SWITCHES } from "../core/preferences.js";
import { redraw } from "../core/route.js";
import { nameOf, say } from "../core/words.js";
import { bankerField } from "../counting/levels.js";
import { openClassLink } from "./class-link.js";
import { editionSettings } from "./edition.js";
import { openMyGames } from "./my-games.js";
import { isPerson, playing } from "./new-game.js";

/**
 * A listener that stores its value in `target[key]`.
 * @template {object} T
 * @template {keyof T} K
 * @param {T} target
 * @param {K} key
 */
const storing = (target, key) => (/** @type {T[K]} */ value) => {
  target[key] = value;
  remember();
};

export async function openGrownUps() {
  const { setup } = preferences;
  const people = playing().flatMap((place) =>
    isPerson(place) ? [[place.car, nameOf(place)]] : [],
  );
  const pages = [
    button("list", say("games.title"), openMyGames, { kind: "stacked" }),
    button("class", say("class.title"), openClassLink, { kind: "stacked" }),
  ];
  await openDialog(say("grown-ups.title"), [
    h(".row.settings", {}, h(".row.options", {}, pages), soundSwitches()),
    languageField(),
    bankerField(people, setup.banker, storing(setup, "banker")),
    checkField(say("grown-ups.own-die"), setup.ownDie, storing(setup, "ownDie")),
    editionSettings(),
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
