// The board, with one of three things on its lawn: the park's tools, a space's bench, or a swap.
import { Pace } from "../../model/pace.js";
import { Refusal } from "../../model/refusal.js";
import { say, spaceName } from "../../model/words.js";
import { isFixed, swap } from "../../model/workshop/edits.js";
import { problemText } from "../../model/workshop/problems.js";
import { playEffect } from "../../sound/effects.js";
import { art, backdropArt } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { focusMain } from "../../ui/taps.js";
import { Caption } from "../table/caption.js";
import { workbench } from "./bench.js";
import { historyButtons } from "./history.js";
import { parkTools } from "./park-tools.js";
import { ParkView } from "./park-view.js";

/** @typedef {{parts: Child[], show?: () => void}} OnLawn */

export class EditorScreen {
  /** The space on the bench. @type {number | null} */
  chosen = null;
  /** @type {"park" | "bench" | "swap"} */
  #mode = "park";
  /** @type {OnLawn} */
  #onLawn = { parts: [] };
  /** The sentence that last stood for how things are. */
  #standing = "";

  /**
   * @param {import("../../model/workshop/editor.js").Editor} editor
   * @param {import("../../model/workshop/saving.js").Saving} saving
   * @param {AbortSignal} signal
   */
  constructor(editor, saving, signal) {
    this.editor = editor;
    this.saving = saving;
    this.signal = signal;
    this.caption = new Caption(new Pace(signal));
    this.history = historyButtons(editor, signal);
    this.stand = h("div");
    this.cone = art("problem");
    this.hand = art("hand");
    this.view = new ParkView(editor.board, (space) => this.#tapped(space));
    const { element } = this.view;
    element.classList.add("editor");
    element.prepend(h("h1.unseen", {}, say("editor.title")), h(".editor-lawn", {}, backdropArt()));
    element.append(this.stand, this.caption.liveRegion);
    // Shows a child who cannot read what to do first.
    this.view.faces[editor.board.spaces.findIndex(({ colour }) => colour)]?.append(this.hand);
    // A tap on a button moves no focus, and so would leave the screen's keyboard open.
    element.addEventListener("click", putPenDown, true);
    addEventListener("keydown", (event) => this.#escape(event), { signal });
    // The sentence that says to tap the cone has one too.
    this.caption.element.addEventListener("click", () => {
      if (this.#standing === say("editor.unfinished") && !this.goToCone()) this.choose(null);
    });
    editor.onChange(() => this.#draw(), signal);
    saving.onRefusal = () => {
      if (signal.aborted) return;
      this.#draw();
      this.tellUnsaved();
    };
  }

  /** Puts a space on the bench, or clears that away. @param {number | null} space */
  choose(space) {
    this.chosen = space;
    if (space !== null || this.editor.problems.length) this.hand.remove();
    if (space === null) this.#put("park", parkTools(this));
    else this.#put("bench", workbench(this, space));
  }

  /** Puts the first space that has a problem on the bench, and says whether there is one. */
  goToCone() {
    const [space] = this.editor.problems.flatMap(({ spaces }) => spaces);
    if (space !== undefined) this.choose(space);
    return space !== undefined;
  }

  /** Clears the bench, and leaves the keyboard on its space. */
  putBack() {
    const { chosen } = this;
    this.choose(null);
    if (chosen !== null) this.view.tiles[chosen].focus();
  }

  /** @param {number} space */
  beginSwap(space) {
    const face = h(".card-space", {}, this.view.copyOf(space));
    const sum = h(
      ".swapping",
      { "aria-hidden": "true" },
      face,
      art("swap"),
      h(".card-space.gap", {}, "?"),
    );
    const cancel = button("close", say("ui.go-back"), () => this.choose(space), {
      kind: "round.done",
    });
    this.#put("swap", { parts: [cancel, sum] });
    this.view.tiles[space].focus();
  }

  /**
   * Shows and says a line, unless there is trouble to tell of.
   * @param {string} line
   */
  tell(line, spoken = line) {
    const trouble = this.#trouble();
    this.caption.show(trouble ?? line, trouble ?? spoken);
  }

  tellUnsaved() {
    const { refusal } = this.saving;
    if (!refusal) return;
    complain(
      new Refusal({
        code: refusal.code,
        message: say("editor.refused", { reason: refusal.message }),
      }),
    );
  }

  /** @type {(mode: "park" | "bench" | "swap", onLawn: OnLawn) => void} */
  #put(mode, onLawn) {
    this.#mode = mode;
    this.#onLawn = onLawn;
    this.view.element.dataset.mode = mode;
    this.stand.className = `editor-stand for-${mode}`;
    fill(this.stand, onLawn.parts, this.caption.element, mode !== "swap" && this.history);
    this.view.select(this.chosen);
    this.#standing = this.#trouble() ?? this.#hint();
    this.#draw();
    const name =
      this.chosen === null ? "" : `${spaceName(this.editor.board.spaces[this.chosen])}. `;
    this.caption.show(this.#standing, name + this.#standing);
    focusMain();
  }

  #draw() {
    const { edition, board, problems } = this.editor;
    this.view.show(board, problems);
    for (const [number, tile] of this.view.tiles.entries()) {
      tile.classList.toggle("fixed", isFixed(edition, number));
    }
    this.#onLawn.show?.();
    const trouble = this.#trouble();
    if (trouble) this.caption.element.append(this.cone);
    else this.cone.remove();
    const line = trouble ?? this.#hint();
    if (line === this.#standing) return;
    this.#standing = line;
    // A dialog has its own things to say.
    if (document.querySelector("dialog[open]")) this.caption.text.textContent = line;
    else this.caption.show(line);
  }

  #trouble() {
    const { problems } = this.editor;
    if (this.#mode === "swap") return null;
    if (this.saving.refusal) return say("editor.unsaved");
    const here = problems.find(({ spaces }) => spaces.some((space) => space === this.chosen));
    if (here) return problemText(here);
    return problems.length ? say("editor.unfinished") : null;
  }

  #hint() {
    return say(`editor-hint.${this.#mode}`);
  }

  /** @param {number} space */
  #tapped(space) {
    const { chosen, editor, view } = this;
    if (this.#mode !== "swap" || chosen === null) {
      view.joke(space);
      if (space !== chosen) this.choose(space);
      else focusMain();
    } else if (isFixed(editor.edition, space)) {
      playEffect("hmm");
      this.caption.show(say("editor.stays"));
    } else {
      if (space !== chosen) {
        editor.change((draft) => swap(draft, chosen, space));
        view.showSwap(chosen, space);
        playEffect("whoosh");
      }
      this.choose(space);
    }
  }

  /** @param {KeyboardEvent} event */
  #escape(event) {
    if (event.key !== "Escape" || event.isComposing || document.querySelector("dialog[open]"))
      return;
    if (this.#mode === "swap") this.choose(this.chosen);
    else if (this.#mode === "bench") this.putBack();
  }
}

/** @param {Event} event */
function putPenDown({ target }) {
  const pen = document.activeElement;
  if (pen instanceof HTMLInputElement && /** @type {Element} */ (target).closest("button"))
    pen.blur();
}
