// The whole-screen dialog in which a picture is made: a square, with tools on either side of it.
import { say } from "../../../model/words.js";
import { speak } from "../../../sound/speech.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";

/**
 * @param {string} title
 * @param {{square: Child[], box: Element, tools: Element[], finish: () => unknown}} parts
 */
export function openEasel(title, { square, box, tools, finish }) {
  const done = button("check", say("pictures.done"), finish, {
    kind: "round.go.easel-done",
    "data-main": true,
  });
  box.classList.add("easel-box");
  const content = [h(".easel-square", {}, square), box, h(".easel-tools", {}, tools, done)];
  const dialog = openDialog(title, content, "easel");
  speak(title);
  const element = /** @type {HTMLElement} */ (dialog.body.parentElement);
  return { ...dialog, element, done };
}

/** @type {(picture: string | Element, label: string, onTap: () => unknown) => HTMLElement} */
export const tool = (picture, label, onTap) => button(picture, label, onTap, { kind: "round" });
