// A park that is being changed. A change shows at once, and can be undone; saving.js follows behind.
import { boardOf, decorationOf, same } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../../messages.js").ShelfPark} ShelfPark */
/** @typedef {import("../../../messages.js").ParkKit} ParkKit */

const MOST_UNDONE = 500;

export class Editor {
  /** @type {Draft[]} */
  #before = [];
  /** @type {Draft[]} */
  #after = [];
  #group = "";
  #changeable;
  /** @type {Set<() => unknown>} */
  #listeners = new Set();

  /**
   * @param {ShelfPark} park
   * @param {ParkKit} kit
   */
  constructor(park, kit) {
    this.id = park.id;
    this.kit = kit;
    /** Never changed in place, so a new object means a change. @type {Draft} */
    this.edition = park.edition;
    this.#changeable = kit.rulesets[park.board.ruleset].changeable;
    /** @type {Board} */
    this.board = this.#drawn(park.board);
    /** The backend finds them, so they follow a change by as long as its saving takes. */
    this.problems = park.problems;
  }

  /** Names, pictures and cards' words can always be changed. @param {ParkKit["rulesets"][string]["changeable"][number]} what */
  may(what) {
    return this.#changeable.includes(what);
  }

  get canUndo() {
    return this.#before.length > 0;
  }

  get canRedo() {
    return this.#after.length > 0;
  }

  /**
   * @param {(draft: Draft) => unknown} edit Changes the copy that it is given.
   * @param {string} [group] Changes in a row with the same one, such as typing, are undone together.
   */
  change(edit, group = "") {
    const draft = structuredClone(this.edition);
    edit(draft);
    if (same(draft, this.edition)) return;
    if (!group || group !== this.#group) {
      this.#before = [...this.#before, this.edition].slice(-MOST_UNDONE);
    }
    this.#after = [];
    // Up one and down one leaves nothing to undo.
    const back = same(draft, this.#before.at(-1));
    if (back) this.#before.pop();
    this.#show(draft, back ? "" : group);
  }

  undo() {
    this.#step(this.#before, this.#after);
  }

  redo() {
    this.#step(this.#after, this.#before);
  }

  /**
   * Takes in a change from elsewhere, which undoing leaves alone.
   * @param {(draft: Draft) => Draft} update
   */
  takeIn(update) {
    this.#before = this.#before.map(update);
    this.#after = this.#after.map(update);
    this.#show(update(this.edition));
  }

  /** @param {ShelfPark["problems"]} problems */
  setProblems(problems) {
    if (same(problems, this.problems)) return;
    this.problems = problems;
    this.#tell();
  }

  /**
   * Told of each change of `edition` or `problems`.
   * @param {() => unknown} listener
   * @param {AbortSignal} [signal]
   */
  onChange(listener, signal) {
    if (signal?.aborted) return;
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.edition);
    this.#show(draft);
  }

  /** @param {Draft} draft */
  #show(draft, group = "") {
    // A problem names its cards by their places, which have just moved.
    if (draft.deck.length !== this.edition.deck.length) {
      this.problems = this.problems.filter(({ cards }) => !cards.length);
    }
    this.#group = group;
    this.edition = draft;
    this.board = this.#drawn(this.board);
    this.#tell();
  }

  /** In a deck that is fixed, each card does what the backend said that it does. @param {Board} last */
  #drawn(last) {
    const board = boardOf(this.edition, last, this.kit.names);
    if (this.may("deck")) return board;
    const deck = last.deck.map((card, n) => ({ ...card, ...decorationOf(this.edition.deck[n]) }));
    return { ...board, deck };
  }

  #tell() {
    for (const listener of [...this.#listeners]) listener();
  }
}
