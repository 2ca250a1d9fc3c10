// A signboard that can be written on. What is typed counts at once.
import { tidyName } from "../../model/workshop/edits.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { textInput } from "../teacher/text-field.js";

/**
 * @param {string} label
 * @param {number} longest
 * @param {() => {name: string, shown: string}} read The name as it is stored, and in this language.
 * @param {(name: string) => unknown} onChange
 */
export function nameSign(label, longest, read, onChange) {
  let before = read();
  /** An empty sign keeps the name that it had, and one of ours stays in each player's language. */
  const typed = () => {
    const name = tidyName(input.value);
    return !name || name === before.shown ? before.name : name;
  };
  let typing = false;
  const input = textInput({
    maxlength: longest,
    enterkeyhint: "done",
    "aria-label": label,
    onfocus: () => {
      before = read();
      input.select();
    },
    oninput: () => {
      typing = true;
      onChange(typed());
      typing = false;
    },
    onblur: () => show(),
  });

  function show() {
    const { name, shown } = read();
    const inHand = typing || (document.activeElement === input && name === typed() && input.value);
    if (!inHand) input.value = shown;
    element.style.setProperty("--letters", `${input.value.length}`);
    wrapped.dataset.name = input.value;
  }

  // A field has one line. This shows a long name on several, until it is typed in.
  const wrapped = h("span.wrapped-name", { "aria-hidden": "true" });
  const element = h("label.name-sign", {}, art("pencil"), input, wrapped);
  show();
  return { element, input, show };
}
