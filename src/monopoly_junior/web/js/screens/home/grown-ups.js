// The settings behind the grown-ups' button.

import { box } from "../../model/box.js";
import { preferences } from "../../model/preferences.js";
import { driverIn } from "../../model/profiles.js";
import { isPerson, playing } from "../../model/setup.js";
import { nameOf, say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { languageField, soundSwitches } from "../../ui/device-settings.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { checkField, numberField } from "../../ui/fields.js";
import { remember } from "../../ui/remember.js";
import { redraw } from "../../ui/route.js";
import { voiceField } from "../../ui/voice-settings.js";
import { bankerField } from "../counting/levels.js";
import { openProfiles } from "../faces/manage.js";
import { openForAClass } from "../teacher/open.js";
import { editionSettings } from "./edition.js";
import { lessonField } from "./lesson-time.js";
import { openMyGames } from "./my-games.js";
import { aboutThisDevice } from "./this-device.js";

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
  const people = playing(setup).flatMap((place) =>
    isPerson(place) ? [[place.car, nameOf(place)]] : [],
  );
  const pages = [
    button("list", say("games.title"), openMyGames, { kind: "stacked" }),
    button("album", say("faces.title"), openProfiles, { kind: "stacked" }),
    button("class", say("class.title"), openForAClass, { kind: "stacked" }),
  ];
  await openDialog(say("grown-ups.title"), [
    h(".row.settings", {}, h(".row.options", {}, pages), soundSwitches()),
    aboutThisDevice(),
    lessonField(),
    languageField(),
    voiceField(),
    bankerField(people, setup.banker, storing(setup, "banker")),
    checkField(say("grown-ups.own-die"), setup.ownDie, storing(setup, "ownDie")),
    editionSettings(setup, remember),
    h("h3", {}, say("grown-ups.house-rules")),
    ...box.switches.map((rule) =>
      checkField(say(`house-rule.${rule}`), setup.rules[rule], storing(setup.rules, rule)),
    ),
    numberField(
      say("house-rule.closing_round"),
      setup.rounds,
      [1, box.most_rounds],
      storing(setup, "rounds"),
    ),
    numberField(
      say("grown-ups.dice-rounds"),
      setup.diceRounds,
      [1, box.most_rounds],
      storing(setup, "diceRounds"),
    ),
    h("h3", {}, say("house-rule.starting_cash")),
    ...playing(setup).map((place) =>
      numberField(
        [carArt(place.car, place.who === "guest" ? null : driverIn(setup, place)), nameOf(place)],
        place.cash,
        [1, box.most_starting_cash],
        storing(place, "cash"),
      ),
    ),
    h("p.hint", {}, say("grown-ups.unofficial")),
  ]).closed;
  if (!location.hash) redraw();
}
