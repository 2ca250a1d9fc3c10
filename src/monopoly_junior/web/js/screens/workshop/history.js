// Undo and redo, by finger and by key.
import { say } from "../../model/words.js";
import { button, enable } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../../model/workshop/editor.js").Editor} Editor */

/** @type {(editor: Editor, signal: AbortSignal) => HTMLElement} */
export function historyButtons(editor, signal) {
  const undo = button("undo", say("editor.undo"), () => editor.undo(), { kind: "round" });
  const redo = button("redo", say("editor.redo"), () => editor.redo(), { kind: "round" });
  const show = () => {
    enable(undo, editor.canUndo);
    enable(redo, editor.canRedo);
  };
  show();
  editor.onChange(show, signal);
  return h(".history", {}, undo, redo);
}

/** Which of the two a key asks for, if either. @param {KeyboardEvent} event */
export function historyStep({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const letter = key?.toLowerCase();
  if (!(ctrlKey || metaKey) || altKey || !["z", "y"].includes(letter)) return null;
  return letter === "y" || shiftKey ? "redo" : "undo";
}

/** The usual keys work wherever the buttons are in reach. @type {(editor: Editor, signal: AbortSignal) => void} */
export function obeyHistoryKeys(editor, signal) {
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const step = historyStep(event);
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    if (!step || !top.querySelector(".history")) return;
    event.preventDefault();
    editor[step]();
  };
  addEventListener("keydown", pressed, { signal });
}
