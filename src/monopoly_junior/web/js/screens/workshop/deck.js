// The deck, laid out as cards. A tap opens one; nothing is dragged, since the deck is shuffled anyway.

import { say } from "../../model/words.js";
import { addCard, copyCard, removeCard, suggestedId } from "../../model/workshop/deck.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { withArrowKeys } from "../../ui/arrow-keys.js";
import { art } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { kindButtons } from "./cards/kinds.js";
import { CardSheet } from "./cards/sheet.js";
import { cardView } from "./cards/view.js";

/** @typedef {import("../../model/workshop/editor.js").Editor} Editor */

/** What fits on a card that is half as wide as a phone. Its sheet shows the rest. */
const [LETTERS, LETTERS_BY_A_PICTURE] = [64, 36];

/**
 * @param {Editor} editor
 * @param {AbortSignal} signal Aborted when the pane is closed.
 */
export const deckPane = (editor, signal) => new DeckPane(editor, signal).element;

class DeckPane {
  #editor;
  #signal;
  /** Each tile's look. One that looks the same is kept, as there may be 99. @type {WeakMap<Element, string>} */
  #looks = new WeakMap();

  /**
   * @param {Editor} editor
   * @param {AbortSignal} signal
   */
  constructor(editor, signal) {
    this.#editor = editor;
    this.#signal = signal;
    /** A deck that is fixed neither gains nor loses a card. */
    this.adders = editor.may("deck")
      ? kindButtons(editor, say("deck.new"), (kind) => this.#add(kind))
      : null;
    this.count = h("h3.deck-count", { tabindex: -1 });
    this.notice = h("p.deck-notice", { role: "status" });
    this.news = h("p.unseen", { role: "status" });
    this.grid = h(".deck-cards", { role: "group", onkeydown: (event) => this.#onKey(event) });
    this.rest = withArrowKeys(this.grid);
    const adding =
      this.adders &&
      h(".deck-adding", {}, h("h3", {}, art("plus"), say("deck.new")), this.adders.element);
    this.element = h(".deck-pane", {}, adding, this.count, this.notice, this.grid, this.news);
    editor.onChange(() => this.#draw(), signal);
    this.#draw();
  }

  get #tiles() {
    return /** @type {HTMLElement[]} */ ([...this.grid.children]);
  }

  /** @param {Card["kind"]} kind */
  #add(kind) {
    const id = suggestedId(kind, this.#editor.edition, this.#editor.kit);
    if (!id) return;
    this.#editor.change((draft) => addCard(draft, id));
    return this.#open(0);
  }

  /** @param {number} index */
  async #open(index) {
    const wish = await new CardSheet(this.#editor, index).run(this.#signal);
    if (this.#signal.aborted) return;
    if (wish === "remove") return this.#remove(index);
    if (wish === "copy") {
      this.#editor.change((draft) => copyCard(draft, index));
      this.#tell(say("deck.copied"));
    }
    this.#goTo(wish ? index + 1 : index);
  }

  /** @param {number} index */
  #remove(index) {
    if (!this.adders || this.#tiles.length === 1) return;
    playEffect("whoosh");
    this.#editor.change((draft) => removeCard(draft, index));
    this.#tell(say("deck.removed"));
    this.#goTo(index);
  }

  /** @param {string} line */
  #tell(line) {
    fill(this.news, h("span", {}, line));
    speak(line);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, repeat, target }) {
    const index = this.#tiles.indexOf(/** @type {HTMLElement} */ (target));
    if ((key === "Delete" || key === "Backspace") && !repeat && index >= 0) this.#remove(index);
  }

  /** Brings a card into sight, or else the last one. @param {number} index */
  #goTo(index) {
    const tiles = this.#tiles;
    (tiles[index] ?? tiles.at(-1) ?? this.count).focus();
  }

  /** @param {ReturnType<typeof cardView>} view */
  #newTile({ card, told, faults, key, face, notes }) {
    const onclick = () => {
      playEffect("card");
      this.#open(this.#tiles.indexOf(tile));
    };
    const props = { type: "button", onclick, "aria-label": [told, ...faults].join(" ") };
    const tile = h(
      `button.deck-card.${faults.length ? "faulty" : ""}`,
      props,
      h("span.card-holder", {}, face(card.picture ? LETTERS_BY_A_PICTURE : LETTERS)),
      notes(),
    );
    this.#looks.set(tile, key);
    return tile;
  }

  #draw() {
    const { edition, kit } = this.#editor;
    const old = this.#tiles;
    const focused = old.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    const resting = old.findIndex((tile) => tile.tabIndex === 0);
    const tiles = edition.deck.map((_, index) => {
      const view = cardView(this.#editor, index);
      const kept = old.findIndex((tile) => this.#looks.get(tile) === view.key);
      return kept < 0 ? this.#newTile(view) : old.splice(kept, 1)[0];
    });
    for (const tile of old) tile.remove();
    for (const [index, tile] of tiles.entries()) {
      const there = this.grid.children[index];
      if (there !== tile) this.grid.insertBefore(tile, there ?? null);
    }
    this.rest(tiles[resting]);
    if (focused >= 0 && !this.grid.contains(document.activeElement)) this.#goTo(focused);
    const count = say("deck.count", { count: tiles.length });
    const full = tiles.length >= kit.most.cards;
    fill(this.count, art("deck"), count);
    this.grid.setAttribute("aria-label", count);
    const atTheLeast = [say("editor-problem.card_count"), say("deck.last")][tiles.length] ?? "";
    const notice = full ? say("deck.full", { count: kit.most.cards }) : atTheLeast;
    if (notice !== this.notice.textContent) this.notice.textContent = notice;
    this.adders?.draw({ open: !full });
  }
}
