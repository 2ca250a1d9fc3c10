// The colours that a pair can have, and the kinds that a space can be.

import { spaceFace } from "../../board/face.js";
import { unplayed } from "../../model/marks.js";
import { say } from "../../model/words.js";
import { boardOf, spacesOf } from "../../model/workshop/draft.js";
import { asKind } from "../../model/workshop/edits.js";
import { speak } from "../../sound/speech.js";
import { spaceArt } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";

/** @typedef {import("../../model/workshop/editor.js").Editor} Editor */

/**
 * A pot for each colour. One that another pair has shows that pair's picture.
 * @param {Editor} editor
 * @param {number} number
 * @param {(colour: string) => unknown} onChoose
 */
export function paintPots(editor, number, onChoose) {
  const pots = editor.kit.colours.map((colour) => {
    const paint = h(`span.paint.colour-${colour}`);
    const pot = button(paint, say(`colour.${colour}`), () => onChoose(colour), {
      kind: "round.pot",
    });
    return { colour, paint, pot };
  });

  function show() {
    const { spaces } = editor.edition;
    for (const { colour, paint, pot } of pots) {
      const ours = colour === spaces[number].colour;
      const picture = (!ours && spaces[spacesOf(spaces, colour)[0]]?.picture) || "";
      pot.setAttribute("aria-pressed", `${ours}`);
      if (paint.dataset.picture !== picture) fill(paint, picture && spaceArt(picture));
      paint.dataset.picture = picture;
    }
  }

  show();
  const props = { role: "group", "aria-label": say("editor.colour") };
  return {
    element: h(
      ".pots",
      props,
      pots.map(({ pot }) => pot),
    ),
    show,
  };
}

/**
 * Asks with a dialog, which the answer closes.
 * @template T
 * @param {string} question
 * @param {(answer: (value: T) => void) => HTMLElement} choices
 * @param {string} kind
 * @returns {Promise<T | null>}
 */
export async function ask(question, choices, kind) {
  /** @type {T | null} */
  let chosen = null;
  const list = choices((value) => {
    chosen = value;
    dialog.close();
  });
  const dialog = openDialog(question, [list], kind);
  /** @type {HTMLElement | null} */ (list.querySelector('[aria-pressed="true"]'))?.focus();
  speak(question);
  await dialog.closed;
  return chosen;
}

/** @type {(editor: Editor, number: number) => Promise<string | null>} */
export const chooseColour = (editor, number) =>
  ask(
    say("editor.which-colour"),
    (answer) => paintPots(editor, number, answer).element,
    "choose-colour",
  );

/**
 * Each kind is shown as the space would then look. A kind that the park has no room for is left out.
 * @type {(editor: Editor, number: number) => Promise<Space["kind"] | null>}
 */
export function chooseKind({ edition, board, kit }, number) {
  const spaces = kit.kinds.flatMap(({ kind }) => asKind(edition, number, kind, kit) ?? []);
  const drawn = boardOf({ ...edition, spaces }, board, kit.names).spaces;
  /** @param {(kind: Space["kind"]) => void} answer */
  const choices = (answer) => {
    const buttons = drawn.map((space) => {
      const face = h(
        "span.card-space",
        { "aria-hidden": "true" },
        spaceFace(space, unplayed(space)),
      );
      const pressed = `${space.kind === edition.spaces[number].kind}`;
      const label = say(`editor-kind.${space.kind}`);
      return button(face, label, () => answer(space.kind), {
        "aria-pressed": pressed,
        "data-kind": space.kind,
      });
    });
    return h(".kinds", {}, buttons);
  };
  return ask(say("editor.which-kind"), choices, "broad.choose-kind");
}
