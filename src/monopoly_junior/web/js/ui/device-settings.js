// The settings that each device chooses for itself.
import { preferences } from "../model/preferences.js";
import { language, say } from "../model/words.js";
import { currentVoice, hush } from "../sound/speech.js";
import { art } from "./art.js";
import { button, toggle } from "./controls.js";
import { fill, h } from "./dom.js";
import { selectField } from "./fields.js";
import { languages } from "./language.js";
import { remember } from "./remember.js";
import { redraw } from "./route.js";
import { followingVoices, openVoices } from "./voice-settings.js";

/**
 * @param {string} picture
 * @param {"effects" | "music" | "speech"} key
 */
const soundSwitch = (picture, key) =>
  toggle(picture, say(`menu.${key}`), preferences[key], (on) => {
    preferences[key] = on;
    hush();
    remember();
  });

/** With no voice to be had, Voice shows as off, and a tap says why. */
export function soundSwitches() {
  const row = h(".row.options");
  const props = { kind: "stacked.toggle", "aria-pressed": "false" };
  const silent = button("speech", say("menu.speech"), openVoices, props);
  return followingVoices(row, () =>
    fill(
      row,
      soundSwitch("sound", "effects"),
      soundSwitch("music", "music"),
      currentVoice() ? soundSwitch("speech", "speech") : silent,
    ),
  );
}

export function languageField() {
  const choose = (/** @type {string} */ chosen) => {
    preferences.language = chosen;
    remember();
    redraw();
  };
  const label = [art("globe"), say("menu.language")];
  return selectField(label, Object.entries(languages), language, choose);
}
