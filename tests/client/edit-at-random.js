// Edits a park as a child might, with the engine's own kit. `test_editing.py` runs it.
import { text } from "node:stream/consumers";
import { Editor } from "../../src/monopoly_junior/web/js/model/workshop/editor.js";
import {
  isFixed,
  setColour,
  setKind,
  setPicture,
  swap,
} from "../../src/monopoly_junior/web/js/model/workshop/edits.js";

const { kit, runs } = JSON.parse(await text(process.stdin));
const EDITS = { setColour, setKind, setPicture, swap };
const results = runs.map((steps) => {
  const editor = new Editor({ ...kit.starters.classic, problems: [] }, kit);
  for (const [edit, number, value] of steps) {
    editor.change((draft) => {
      const offered = edit !== "setColour" || draft.spaces[number].colour;
      if (offered && !isFixed(draft, number)) EDITS[edit](draft, number, value, kit);
    });
  }
  return { edition: editor.edition, board: editor.board };
});
console.log(JSON.stringify(results));
