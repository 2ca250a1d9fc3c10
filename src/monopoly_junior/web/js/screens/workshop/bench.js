// The workbench on the lawn, with one space on it and the tools that change it.
import { forgetName, say, spaceName } from "../../model/words.js";
import { isOwn, same } from "../../model/workshop/draft.js";
import {
  hasStockName,
  isFixed,
  setColour,
  setKind,
  setPicture,
} from "../../model/workshop/edits.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { chooseColour, chooseKind, paintPots } from "./choosers.js";
import { nameSign } from "./name-sign.js";
import { choosePicture } from "./pictures/choose.js";
import { stepper } from "./stepper.js";
import { tool } from "./tool.js";

/**
 * @param {import("./editor-screen.js").EditorScreen} screen
 * @param {number} number
 */
export function workbench(screen, number) {
  const { editor, view } = screen;
  const { kit } = editor;
  const space = () => editor.board.spaces[number];

  async function changePicture() {
    const picture = await choosePicture(space().picture, editor, { space: number });
    if (!picture) return;
    editor.change((draft) => setPicture(draft, number, picture, kit));
    view.joke(number);
    const unnamed = isOwn(picture) && hasStockName(editor.edition.spaces[number], kit);
    sign.element.classList.toggle("asking", unnamed);
    if (unnamed) screen.tell(say("editor.name-it"));
    else screen.tell(say("editor-hint.bench"), spaceName(space()));
  }

  /** @param {string | null} colour */
  function paint(colour) {
    if (!colour) return;
    editor.change((draft) => setColour(draft, number, colour));
    playEffect("booth");
    speak(say(`colour.${colour}`));
  }

  async function changeKind() {
    const kind = await chooseKind(editor, number);
    if (!kind) return;
    editor.change((draft) => setKind(draft, number, kind, kit));
    screen.tell(say(`editor-kind.${kind}`));
  }

  /** @param {string} name */
  function rename(name) {
    forgetName(space().name);
    editor.change(({ spaces }) => Object.assign(spaces[number], { name }), `name ${number}`);
  }

  const sign = nameSign(
    say("editor.space-name"),
    kit.most.name,
    () => ({ name: space().name, shown: spaceName(space()) }),
    rename,
  );
  sign.input.addEventListener("change", () => speak(spaceName(space())));
  const price = stepper(say("editor.price"), kit.most.price, (price) =>
    editor.change(({ spaces }) => Object.assign(spaces[number], { price }), `price ${number}`),
  );
  const pots = paintPots(editor, number, paint);
  const face = h("span", { "aria-hidden": "true" });
  const picture = tool(h("span", {}, face, art("palette")), say("editor.picture"), changePicture, {
    kind: "round.on-bench",
    "data-main": true,
  });
  const blob = h("span");
  const tools = {
    colour: tool(
      blob,
      say("editor.colour"),
      async () => paint(await chooseColour(editor, number)),
      {
        kind: "stacked.colour-tool",
      },
    ),
    place: tool("swap", say("editor.swap"), () => screen.beginSwap(number)),
    kind: tool("wand", say("editor.kind"), changeKind),
  };
  const done = button("check", say("editor.done"), () => screen.putBack(), {
    kind: "round.go.done",
  });
  const row = h(".bench-tools", {}, Object.values(tools));
  /** @type {Space | null} */
  let drawn = null;

  function show() {
    const { colour, price: amount } = editor.edition.spaces[number];
    const fixed = isFixed(editor.edition, number);
    if (!same(drawn, space())) fill(face, view.copyOf(number));
    drawn = space();
    sign.show();
    pots.show();
    if (amount) price.show(amount);
    blob.className = `paint colour-${colour}`;
    price.element.hidden = !amount || !editor.may("price");
    tools.colour.hidden = !colour || !editor.may("colour");
    pots.element.hidden = tools.colour.hidden;
    tools.place.hidden = fixed || !editor.may("place");
    tools.kind.hidden = fixed || !editor.may("kind");
  }

  return {
    parts: [
      h(".on-bench-place", {}, picture),
      sign.element,
      price.element,
      pots.element,
      row,
      done,
    ],
    show,
  };
}
