// The settings behind the grown-ups' button.

import { preferences } from "../../model/preferences.js";
import { isPerson, playing, rulesetOf } from "../../model/setup.js";
import { nameOf, say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { languageField, soundSwitches } from "../../ui/device-settings.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { checkField } from "../../ui/fields.js";
import { remember } from "../../ui/remember.js";
import { redraw } from "../../ui/route.js";
import { loadRuleset } from "../../ui/ruleset.js";
import { voiceField } from "../../ui/voice-settings.js";
import { bankerField } from "../counting/levels.js";
import { openProfiles } from "../faces/manage.js";
import { openForAClass } from "../teacher/open.js";
import { editionSettings } from "./edition.js";
import { houseRules, storing } from "./house-rules.js";
import { lessonField } from "./lesson-time.js";
import { openMyGames } from "./my-games.js";
import { aboutThisDevice } from "./this-device.js";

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
  const rules = h(".house-rules");
  const drawRules = () =>
    loadRuleset(rulesetOf(setup)).then(() => fill(rules, houseRules(setup)), complain);
  const changeEdition = () => {
    remember();
    drawRules();
  };
  await drawRules();
  await openDialog(say("grown-ups.title"), [
    h(".row.settings", {}, h(".row.options", {}, pages), soundSwitches()),
    aboutThisDevice(),
    lessonField(),
    languageField(),
    voiceField(),
    bankerField(people, setup.banker, storing(setup, "banker")),
    checkField(say("grown-ups.own-die"), setup.ownDie, storing(setup, "ownDie")),
    editionSettings(setup, changeEdition),
    rules,
    h("p.hint", {}, say("grown-ups.unofficial")),
  ]).closed;
  if (!location.hash) redraw();
}
