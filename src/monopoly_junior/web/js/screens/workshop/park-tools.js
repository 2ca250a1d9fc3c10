// What stands on the lawn while no space is on the bench: the park's name, and what can be done with it.
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain, dialogsClosed, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { loadLater } from "../../ui/later.js";
import { go } from "../../ui/route.js";
import { deckPane } from "./deck.js";
import { historyButtons } from "./history.js";
import { nameSign } from "./name-sign.js";
import { playPark } from "./play.js";
import { tool } from "./tool.js";

/** @param {import("./editor-screen.js").EditorScreen} screen */
export function parkTools(screen) {
  const { editor, saving, signal } = screen;

  async function openDeck() {
    const open = new AbortController();
    const dialog = openDialog(
      say("editor.cards"),
      [deckPane(editor, open.signal)],
      "broad.deck-dialog",
    );
    dialog.heading.after(historyButtons(editor, open.signal));
    await dialog.closed;
    open.abort();
  }

  /** A park that cannot be played leads to what is left to do. @param {() => Promise<unknown>} use */
  const whenPlayable = (use) => async () => {
    await saving.settled();
    if (signal.aborted) return;
    if (saving.refusal) screen.tellUnsaved();
    else if (!editor.problems.length) await use().catch(complain);
    else if (!screen.goToCone()) await openDeck();
    await dialogsClosed();
  };

  async function print() {
    /** @type {typeof import("../print/print.js")} */
    const { openPrinting } = await loadLater((again) => import(`../print/print.js${again}`));
    if (!signal.aborted) await openPrinting({ name: editor.edition.name, board: editor.board });
  }

  async function tryOut() {
    /** @type {typeof import("./trial.js")} */
    const { tryIt } = await loadLater((again) => import(`./trial.js${again}`));
    if (!signal.aborted) await tryIt(editor);
  }

  async function leave() {
    await saving.settled();
    if (!signal.aborted) go("workshop");
  }

  const sign = nameSign(
    say("editor.park-name"),
    editor.kit.most.name,
    () => ({ name: editor.edition.name, shown: editor.edition.name }),
    (name) => editor.change((draft) => Object.assign(draft, { name }), "name"),
  );
  const cards = tool("deck", say("editor.cards"), openDeck);
  const tools = [
    cards,
    tool("try-it", say("editor.try"), whenPlayable(tryOut)),
    tool("print", say("editor.print"), whenPlayable(print)),
    tool(
      "play",
      say("home.play"),
      whenPlayable(async () => playPark(editor.id, editor.board)),
      {
        kind: "stacked.go",
        "data-main": true,
      },
    ),
  ];
  const cone = h("span.cone", { role: "img", "aria-label": say("editor.cone") }, art("problem"));

  function show() {
    sign.show();
    if (editor.problems.some(({ spaces }) => !spaces.length)) cards.append(cone);
    else cone.remove();
  }

  const back = button("back", say("editor.shelf"), leave, { kind: "round.done" });
  return { parts: [back, sign.element, h(".park-tools", {}, tools)], show };
}
