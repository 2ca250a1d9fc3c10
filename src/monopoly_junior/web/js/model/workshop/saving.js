// Keeps the shelf's park the same as the editor's: one save at a time, each with the latest draft.
import { Refusal } from "../refusal.js";
import { merged, ownPictures, same } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("../../../messages.js").ShelfPark} ShelfPark */
/** @typedef {import("../../../messages.js").Picture} Picture */

/**
 * What the shelf has not got yet, and the draft that it was made from.
 * @typedef {{base: Draft, draft: Draft, pictures: Record<string, Picture>}} Unsaved
 */

/**
 * @typedef {object} Keeping
 * @property {(id: string) => Promise<ShelfPark>} park
 * @property {(id: string, revision: number | null, draft: Draft, pictures: Record<string, Picture>) => Promise<ShelfPark>} savePark
 * @property {(id: string) => Picture | null | undefined} contentOf
 * @property {(unsaved: Unsaved | null) => void} note Outlasts the page, in case that closes first.
 */

export class Saving {
  /**
   * Why the shelf would not take the latest draft. That stays in the editor, and each change tries again.
   * @type {Refusal | null}
   */
  refusal = null;
  /** Called when `refusal` comes or goes. */
  onRefusal = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** The park as the shelf has it. With no revision, it is not there. @type {Omit<ShelfPark, "revision"> & {revision: number | null}} */
  #shelved;
  /** The pictures that the shelf is known to have. @type {string[]} */
  #sent;

  /**
   * @param {import("./editor.js").Editor} editor
   * @param {ShelfPark} park
   * @param {Keeping} keeping
   */
  constructor(editor, park, keeping) {
    this.editor = editor;
    this.keeping = keeping;
    this.#shelved = park;
    this.#sent = ownPictures(park.edition);
    let seen = editor.edition;
    editor.onChange(() => {
      if (editor.edition === seen) return;
      seen = editor.edition;
      this.#note();
      this.settled();
    });
  }

  get isSaved() {
    return same(this.editor.edition, this.#shelved.edition);
  }

  /** Resolves once every change so far is saved or refused, and the editor has its problems. */
  settled() {
    return this.#inTurn(async () => {
      while (!this.isSaved) await this.#save();
      this.editor.setProblems(this.#shelved.problems);
      this.#setRefusal(null);
    }).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      this.#setRefusal(error);
    });
  }

  /** Takes in what another tab has saved. It is refused if the park has been deleted. */
  async refresh() {
    await this.#inTurn(() => this.#fetch());
    await this.settled();
  }

  /** Carries on from where an earlier page was cut off. @param {Unsaved} unsaved */
  resume({ base, draft }) {
    this.editor.change((now) => Object.assign(now, merged(base, draft, now)));
    this.#note();
  }

  /** @param {() => Promise<unknown>} work */
  #inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #save() {
    const { id, revision } = this.#shelved;
    const draft = this.editor.edition;
    try {
      const park = await this.keeping.savePark(id, revision, draft, this.#unsent(draft));
      // Ours, because the shelf's may be tidied, and would then never count as the same.
      this.#stands({ ...park, edition: draft });
    } catch (error) {
      const code = error instanceof Refusal && error.code;
      if (code === "stale_park" && (await this.#fetch())) return;
      if (code === "missing_pictures" && this.#sent.length) this.#sent = [];
      // Deleted in another tab, but whoever goes on working here wants it.
      else if (code === "no_park" && revision !== null)
        this.#shelved = { ...this.#shelved, revision: null };
      else throw error;
    }
  }

  /** @returns {Promise<boolean>} Whether the shelf had news. */
  async #fetch() {
    const { id, revision, edition: base } = this.#shelved;
    const park = await this.keeping.park(id);
    if (park.revision === revision) return false;
    this.#shelved = park;
    this.editor.takeIn((draft) => merged(base, draft, park.edition));
    this.#stands(park);
    return true;
  }

  /** @param {ShelfPark} park */
  #stands(park) {
    this.#shelved = park;
    this.#sent = ownPictures(park.edition);
    this.#note();
  }

  /** @param {Draft} draft */
  #unsent(draft) {
    const ids = ownPictures(draft).filter((id) => !this.#sent.includes(id));
    const contents = ids.map((id) => [id, this.keeping.contentOf(id)]);
    return Object.fromEntries(contents.filter(([, content]) => content));
  }

  #note() {
    const [base, draft] = [this.#shelved.edition, this.editor.edition];
    this.keeping.note(this.isSaved ? null : { base, draft, pictures: this.#unsent(draft) });
  }

  /** @param {Refusal | null} refusal */
  #setRefusal(refusal) {
    if (refusal?.code === this.refusal?.code) return;
    this.refusal = refusal;
    this.onRefusal();
  }
}
