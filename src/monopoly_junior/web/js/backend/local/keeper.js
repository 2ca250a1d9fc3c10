// Runs each request inside a transaction, so that no answer comes before it is stored, and two tabs
// cannot fork a game. Where storage fails, play goes on, and each later request tries to catch up.
import { causeOf, PICTURE } from "./storage.js";

/** Changes with every write, so one read tells whether another tab has written. */
const STAMP = "stamp";

/**
 * @typedef {object} Python
 * @property {(texts: string) => void} load
 * @property {(request: string) => string} ask
 */

/**
 * `unsaved` says why something is held only in memory.
 * @typedef {{answer?: any, refused?: {code: string, message: string}, fault?: string, fatal?: boolean,
 *   wanted?: string[], changed?: boolean, unsaved?: "full" | "blocked"}} Reply
 */

export class Keeper {
  #python;
  #inTransaction;
  /** As last seen in storage, but for pictures. @type {Map<string, string>} */
  #stored = new Map();
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {Reply["unsaved"]} */
  #cause;

  /**
   * @param {Python} python
   * @param {typeof import("./storage.js").inTransaction} inTransaction
   */
  constructor(python, inTransaction) {
    this.#python = python;
    this.#inTransaction = inTransaction;
  }

  /**
   * One at a time.
   * @param {object} request
   * @returns {Promise<Reply>}
   */
  async ask(request) {
    /** @type {Reply | undefined} */
    let reply;
    try {
      await this.#inTransaction(async (texts) => {
        if ((await texts.get(STAMP)) !== this.#stored.get(STAMP)) this.#load(await texts.all());
        reply = await this.#runLending(request, texts.get);
        for (const [key, text] of this.#unsaved) texts.put(key, text);
      });
      this.#stored = this.#withUnsaved(this.#stored);
      this.#unsaved.clear();
      this.#cause = undefined;
    } catch (error) {
      this.#cause = causeOf(error);
      reply ??= await this.#runLending(request, async () => undefined);
    }
    return { ...reply, unsaved: this.#cause };
  }

  /**
   * The engine keeps no picture. For a file that needs some, it is asked again with those.
   * @param {object} request
   * @param {import("./storage.js").Texts["get"]} read
   */
  async #runLending(request, read) {
    const reply = this.#run(request);
    if (!reply.wanted) return reply;
    const lend = async (/** @type {string} */ key) => [
      key,
      this.#unsaved.get(key) ?? (await read(key)) ?? null,
    ];
    const lent = Object.fromEntries(await Promise.all(reply.wanted.map(lend)));
    return this.#run({ ...request, lent });
  }

  /** @type {(request: object) => Reply} */
  #run(request) {
    try {
      const { written, ...reply } = JSON.parse(this.#python.ask(JSON.stringify(request)));
      const changes = Object.entries(written);
      for (const [key, text] of changes) this.#unsaved.set(key, text);
      if (changes.length) this.#unsaved.set(STAMP, String(Math.random()));
      return { ...reply, changed: changes.length > 0 };
    } catch (error) {
      return { fault: String(error), fatal: Boolean(Object(error).pyodide_fatal_error) };
    }
  }

  /** What another tab has stored wins over what this one could not. @param {Map<string, string>} now */
  #load(now) {
    for (const key of this.#unsaved.keys()) {
      if (key !== STAMP && now.get(key) !== this.#stored.get(key)) this.#unsaved.delete(key);
    }
    // The other tab may have taken up a picture that this one let go of.
    const all = [...this.#withUnsaved(now).values()];
    for (const [key, text] of this.#unsaved) {
      if (!key.startsWith(PICTURE)) continue;
      const held = all.some((each) => each.includes(key.slice(PICTURE.length)));
      if (held && text === null) this.#unsaved.delete(key);
      else if (!held) this.#unsaved.set(key, null);
    }
    this.#stored = now;
    this.#python.load(JSON.stringify(Object.fromEntries(this.#withUnsaved(now))));
  }

  /** @param {Map<string, string>} texts */
  #withUnsaved(texts) {
    const all = new Map(texts);
    for (const [key, text] of this.#unsaved) {
      if (text === null || key.startsWith(PICTURE)) all.delete(key);
      else all.set(key, text);
    }
    return all;
  }
}
