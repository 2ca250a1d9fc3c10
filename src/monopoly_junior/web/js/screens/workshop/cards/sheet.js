// One card, opened large: what it does, its words and its picture.

import { say } from "../../../model/words.js";
import { decorate } from "../../../model/workshop/deck.js";
import { tidyName } from "../../../model/workshop/edits.js";
import { speak } from "../../../sound/speech.js";
import { art, spaceArt } from "../../../ui/art.js";
import { button, enable } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { textInput } from "../../teacher/text-field.js";
import { historyButtons } from "../history.js";
import { choosePicture } from "../pictures/choose.js";
import { deedControls } from "./deed.js";
import { cardView } from "./view.js";

/** @typedef {import("../../../model/workshop/editor.js").Editor} Editor */
/** @typedef {import("../../../model/workshop/draft.js").Draft} Draft */
/** @typedef {"copy" | "remove" | null} Wish */

export class CardSheet {
  #editor;
  #index;
  #open = new AbortController();
  #drawn = "";
  /** @type {Wish} */
  #wish = null;

  /**
   * @param {Editor} editor
   * @param {number} index
   */
  constructor(editor, index) {
    this.#editor = editor;
    this.#index = index;
    const { kit } = editor;
    const onclick = () => this.#speak();
    this.preview = h("button.card-preview", { type: "button", onclick, "data-main": true });
    this.faults = h(".card-faults", { role: "status" });
    const sheet = { change: this.#change.bind(this), readOut: onclick };
    /** In a deck that is fixed, a card has only its words and its picture to change. */
    this.deed = editor.may("deck") ? deedControls(editor, index, sheet) : null;
    this.words = textInput({
      maxlength: kit.most.words,
      placeholder: say("deck.words-example"),
      enterkeyhint: "done",
      oninput: () => this.#reword(),
      onkeydown: (event) => this.#leaveAtEnter(event),
    });
    this.thumb = h("span.card-thumb");
    this.picture = button(this.thumb, say("deck.picture"), () => this.#pickPicture());
    this.noPicture = button("no-thanks", say("deck.no-picture"), () => {
      this.picture.focus();
      this.#change((draft) => decorate(draft, index, { picture: "" }));
    });
    /** @type {(picture: string, key: string, wish: Wish) => HTMLElement} */
    const leave = (picture, key, wish) =>
      button(picture, say(key), () => this.#close(wish), { kind: wish ? "stacked" : "stacked.go" });
    this.remove = leave("bin", "deck.remove", "remove");
    this.copy = leave("copy", "deck.copy", "copy");
    const controls = [
      ...(this.deed?.parts ?? []),
      h(".card-pictures", {}, this.picture, this.noPicture),
      h("label.card-wording", {}, h("span", {}, art("pencil"), say("deck.words")), this.words),
    ];
    const content = [
      h(".card-shown", {}, this.preview, this.faults),
      h(".card-controls", {}, controls),
      h(
        ".card-actions",
        {},
        this.deed && [this.remove, this.copy],
        leave("check", "deck.done", null),
      ),
    ];
    this.#draw();
    this.dialog = openDialog(say("deck.card"), content, "broad.card-sheet");
    this.dialog.heading.after(historyButtons(editor, this.#open.signal));
  }

  /**
   * Settles once it is closed, with what is then to be done with the card.
   * @param {AbortSignal} signal
   */
  async run(signal) {
    const editor = this.#editor;
    const { length } = editor.edition.deck;
    // After an undo or another tab's change has moved the cards, this place holds another one.
    const follow = () => (editor.edition.deck.length === length ? this.#draw() : this.#close(null));
    editor.onChange(follow, this.#open.signal);
    signal.addEventListener("abort", () => this.#close(null), this.#open);
    this.#speak();
    await this.dialog.closed;
    this.#open.abort();
    return this.#wish;
  }

  get #view() {
    return cardView(this.#editor, this.#index);
  }

  /** @param {Wish} wish */
  #close(wish) {
    this.#wish = wish;
    this.#open.abort();
    this.dialog.close();
  }

  #speak() {
    if (!this.#open.signal.aborted) speak(this.#view.told);
  }

  /**
   * @param {(draft: Draft) => unknown} edit
   * @param {string} [part] Changes in a row to this part of the card are undone together.
   */
  #change(edit, part) {
    if (!this.#open.signal.aborted)
      this.#editor.change(edit, part && `card ${this.#index} ${part}`);
  }

  #reword() {
    const words = tidyName(this.words.value);
    this.#change((draft) => decorate(draft, this.#index, { words }), "words");
  }

  /** It puts a tablet's keyboard away, and reads the card out. @param {KeyboardEvent} event */
  #leaveAtEnter(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    this.preview.focus();
    this.#speak();
  }

  async #pickPicture() {
    const place = { card: this.#index };
    const picture = await choosePicture(this.#view.card.picture, this.#editor, place);
    this.picture.focus();
    if (picture) this.#change((draft) => decorate(draft, this.#index, { picture }));
  }

  #draw() {
    const { card, key, told, face, notes } = this.#view;
    if (key === this.#drawn) return;
    this.#drawn = key;
    const { edition, kit } = this.#editor;
    fill(this.preview, face(), h("span.badge", {}, art("hear-again")));
    this.preview.setAttribute("aria-label", `${say("table.hear-again")} ${told}`);
    fill(this.faults, notes());
    this.deed?.draw(card);
    // Not while it is being typed, or a space at its end would go.
    if (tidyName(this.words.value) !== (card.words ?? "")) this.words.value = card.words ?? "";
    fill(this.thumb, card.picture ? spaceArt(card.picture) : art("palette"));
    this.noPicture.hidden = !card.picture;
    enable(this.remove, edition.deck.length > 1);
    enable(this.copy, edition.deck.length < kit.most.cards);
  }
}
