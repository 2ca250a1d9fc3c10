// What this screen is waiting for. In a class it goes to the teacher's grid, and otherwise nowhere.

/** @typedef {import("../../messages.js").Doing} What */
/** @typedef {{pupil?: string | null, round?: number, skill?: string, misses?: number}} Details */

class Doing extends EventTarget {
  /** @type {Details & {doing: What}} */
  #state = { doing: "choosing" };
  #isPaused = false;
  // Not the date, which on a tablet may be wrong, or be put right at any moment.
  #since = performance.now();

  get state() {
    return this.#isPaused ? { doing: "paused", round: this.#state.round } : this.#state;
  }

  /** Since something last happened, or a pause ended. */
  get seconds() {
    return Math.floor((performance.now() - this.#since) / 1000);
  }

  /**
   * @param {What} what
   * @param {Details} [details]
   */
  begin(what, details) {
    this.#state = { doing: what, ...details };
    this.#changed();
  }

  /** @param {boolean} on */
  pause(on) {
    if (on === this.#isPaused) return;
    this.#isPaused = on;
    this.#changed();
  }

  #changed() {
    this.#since = performance.now();
    this.dispatchEvent(new Event("change"));
  }
}

export const doing = new Doing();
