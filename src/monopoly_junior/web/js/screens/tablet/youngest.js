// In the town the youngest starts, and a class's list does not say who that is.
import { box } from "../../model/box.js";
import { Pace } from "../../model/pace.js";
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { fitted } from "../../ui/fitted.js";
import { guard } from "../../ui/motion.js";
import { pupilArt } from "../../ui/pupil.js";
import { faceName } from "../faces/picker.js";

/** @typedef {import("../../model/tablet.js").InClass} InClass */

/** A child who sits alone starts before her robot. @param {InClass} classroom */
export const mustAskYoungest = ({ group, lesson }) =>
  box.rulesets[lesson.ruleset].youngest_starts && group.length > 1;

/**
 * @param {InClass} classroom
 * @param {AbortSignal} signal Takes the question back.
 * @returns {Promise<string | null>} Her id, or null if nobody was picked.
 */
export async function askYoungest({ group }, signal) {
  /** @type {string | null} */
  let youngest = null;
  const answers = group.map((pupil, seat) => {
    const pick = () => {
      youngest = pupil.id;
      dialog.close();
    };
    const answer = button(pupilArt(pupil), "", pick, { kind: "stacked", "data-main": seat === 0 });
    answer.lastElementChild?.append(fitted(faceName(pupil)));
    return answer;
  });
  const [question, why] = [say("home.youngest"), say("home.youngest-starts")];
  const content = [h(".row.options", {}, answers), h("p.hint", {}, why)];
  const dialog = openDialog(question, content, "who-starts");
  const open = new AbortController();
  signal.addEventListener("abort", dialog.close, { signal: open.signal });
  // A second tap on Play must not answer it.
  guard(new Pace(open.signal), answers);
  speak(`${question} ${why}`);
  await dialog.closed;
  open.abort();
  return youngest;
}
