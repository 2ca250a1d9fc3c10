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

/** The usual keys work wherever the buttons are in reach. @type {(editor: Editor, signal: AbortSignal) => void} */
export function obeyHistoryKeys(editor, signal) {
  /** @param {KeyboardEvent} event */
  const pressed = (event) => {
    const key = event.key?.toLowerCase();
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const command = (event.ctrlKey || event.metaKey) && !event.altKey;
    if (!command || !["z", "y"].includes(key) || !top.querySelector(".history")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) editor.redo();
    else editor.undo();
  };
  addEventListener("keydown", pressed, { signal });
}
