// The only way out of a class, behind a sum that its children cannot do yet.
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { voiceField } from "../../ui/voice-settings.js";

/** @type {(least: number, most: number) => number} */
const anyFrom = (least, most) => least + Math.floor(Math.random() * (most - least + 1));

/** @param {() => unknown} leave */
function openGate(leave) {
  const [a, b] = [anyFrom(12, 19), anyFrom(6, 9)];
  const props = { inputmode: "numeric", autocomplete: "off", maxlength: 3, "data-main": true };
  const answer = /** @type {HTMLInputElement} */ (h("input", props));
  const { body } = openDialog(
    say("grown-ups.title"),
    [h("p", {}, say("tablet.gate")), h("label.gate", {}, h("span", {}, `${a} × ${b} =`), answer)],
    "narrow",
  );
  answer.addEventListener("input", () => {
    if (Number(answer.value.normalize("NFKC")) !== a * b) return;
    const out = button("home", say("tablet.leave"), leave);
    fill(body, voiceField(), h("p.hint", {}, say("tablet.leave-means")), out);
    body.focus();
  });
}

/**
 * It shows the tablet's number, by which the teacher's grid knows it.
 * @param {import("../../model/tablet.js").TabletView} view
 * @param {() => unknown} leave
 */
export function grownUpsButton({ number }, leave) {
  const label = `${say("tablet.number", { number: number ?? 0 })}, ${say("grown-ups.title")}`;
  const props = { type: "button", "aria-label": label, onclick: () => openGate(leave) };
  return h("button.button.own-number", props, art("grown-ups"), `${number}`);
}
