// The kinds of card as buttons, for adding a card and for changing one.

import { say } from "../../../model/words.js";
import { suggestedId } from "../../../model/workshop/deck.js";
import { art } from "../../../ui/art.js";
import { button, enable } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";

/** @typedef {import("../../../model/workshop/editor.js").Editor} Editor */

/** A picture, the smaller one at its corner, and a name. @type {Record<string, string[]>} */
const LOOKS = {
  "go-to": ["car-red", "hop", "deck.go-to"],
  "free-booth": ["booth", "star", "deck.free-booth"],
  pay: ["note-2", "minus", "deck.pay"],
  collect: ["note-2", "plus", "deck.collect"],
};

/**
 * @param {Editor} editor
 * @param {string} label
 * @param {(kind: Card["kind"]) => unknown} onTap
 */
export function kindButtons(editor, label, onTap) {
  const kinds = editor.kit.cards;
  const buttons = kinds.map((kind) => {
    const [main, corner, name] = LOOKS[kind];
    const picture = h("span.kind-picture", {}, art(main), art(corner));
    return button(picture, say(name), () => onTap(kind), { kind: "stacked", "data-kind": kind });
  });
  return {
    element: h(".card-kinds", { role: "group", "aria-label": label }, buttons),

    /** A kind that the board has no place for cannot be tapped. @param {{open?: boolean, chosen?: string}} state */
    draw({ open = true, chosen }) {
      for (const [n, kind] of kinds.entries()) {
        enable(buttons[n], open && suggestedId(kind, editor.edition, editor.kit) !== null);
        if (chosen) buttons[n].setAttribute("aria-pressed", `${kind === chosen}`);
      }
    },
  };
}
