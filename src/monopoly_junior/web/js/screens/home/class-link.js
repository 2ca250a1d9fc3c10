// A link that gives every tablet in a class the same set-up.

import { backend } from "../../backend/backend.js";
import { box } from "../../model/box.js";
import { pack, unpack } from "../../model/class-link.js";
import { newLesson } from "../../model/lesson.js";
import { preferences } from "../../model/preferences.js";
import { Refusal } from "../../model/refusal.js";
import { isHomeMade } from "../../model/setup.js";
import { language, say } from "../../model/words.js";
import { currentVoice } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { checkField, numberField } from "../../ui/fields.js";
import { languages } from "../../ui/language.js";
import { linkCard } from "../../ui/link-card.js";
import { recall, remember } from "../../ui/remember.js";
import { go } from "../../ui/route.js";

/** @param {string} packed */
export async function followClassLink(packed) {
  // Or another tab's choice would outlive a link that happens to agree with this tab.
  await recall();
  try {
    Object.assign(preferences, unpack(packed, preferences.setup, Object.keys(languages)));
  } catch {
    throw new Refusal({ code: "broken_link", message: say("class.broken") });
  }
  // A link does not carry it, and a room full of tablets needs none.
  preferences.music = false;
  preferences.lesson = newLesson(preferences.setup.minutes, Date.now());
  await remember();
  go("", { replace: true });
}

export function openClassLink() {
  const { setup } = preferences;
  const card = h("div");
  const fragment = () => `class=${pack({ ...preferences, language })}`;
  const draw = () => {
    const asked = fragment();
    // An answer for what was typed a moment ago may come last.
    const show = (/** @type {Link} */ link) => asked === fragment() && fill(card, linkCard(link));
    backend.linkTo(asked).then(show, complain);
  };
  const setMinutes = (/** @type {number} */ minutes) => {
    setup.minutes = minutes;
    remember();
    draw();
  };
  const setSpeech = (/** @type {boolean} */ on) => {
    preferences.speech = on;
    remember();
    draw();
  };
  const label = [art("clock"), say("class.minutes")];
  const content = [
    h("p.hint", {}, say("class.about")),
    backend.device && h("p.hint", {}, say("class.needs-server")),
    isHomeMade(setup) && h("p.hint", {}, say("class.no-park")),
    numberField(label, setup.minutes, [0, box.most_minutes], setMinutes),
    // This device has no Voice switch to set for the tablets.
    !currentVoice() && checkField(say("class.speech"), preferences.speech, setSpeech),
    card,
  ];
  openDialog(say("class.title"), content, "broad.class-link");
  draw();
}
