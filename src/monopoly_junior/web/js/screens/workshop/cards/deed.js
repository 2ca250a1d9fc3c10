// The controls for what a card does: its kind, and its place or its sum.

import { say } from "../../../model/words.js";
import { setKind, setValue, TAKES } from "../../../model/workshop/deck.js";
import { art, spaceArt } from "../../../ui/art.js";
import { button } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { stepper } from "../stepper.js";
import { kindButtons } from "./kinds.js";
import { choosePlace, placeQuestion } from "./places.js";

/** @typedef {import("../../../model/workshop/draft.js").Draft} Draft */

/**
 * @param {import("../../../model/workshop/editor.js").Editor} editor
 * @param {number} index
 * @param {object} sheet Once that is closed, neither does anything.
 * @param {(edit: (draft: Draft) => unknown, part?: string) => void} sheet.change
 * @param {() => void} sheet.readOut
 */
export function deedControls(editor, index, { change, readOut }) {
  const { kit } = editor;
  const kinds = kindButtons(editor, say("deck.does"), (kind) => {
    change((draft) => setKind(draft, index, kind, kit));
    readOut();
  });
  const place = button("hop", "", pickPlace, { kind: "card-where" });
  const setAmount = (/** @type {number} */ sum) =>
    change((draft) => setValue(draft, index, sum), "amount");
  const steps = [say("deck.less"), say("deck.more")];
  const amount = stepper(say("deck.how-much"), kit.most.amount, setAmount, steps);

  async function pickPlace() {
    const { kind, spaces } = editor.board.deck[index];
    const takes = TAKES[kind];
    if (takes === "amount") return;
    const value = await choosePlace(editor, takes, spaces);
    place.focus();
    if (value === null || editor.board.deck[index]?.kind !== kind) return;
    change((draft) => setValue(draft, index, value));
    readOut();
  }

  /** @param {Card} card */
  function draw(card) {
    const takes = TAKES[card.kind];
    kinds.draw({ chosen: card.kind });
    place.hidden = takes === "amount";
    amount.element.hidden = takes !== "amount";
    if (takes === "amount") amount.show(card.amount);
    else {
      const named = card.spaces.map((space) => spaceArt(editor.board.spaces[space].picture));
      fill(place, art("hop"), h("span", {}, placeQuestion(takes)), named);
    }
  }

  return { parts: [kinds.element, h(".card-value", {}, place, amount.element)], draw };
}
