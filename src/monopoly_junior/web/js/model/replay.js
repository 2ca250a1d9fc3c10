// A game being watched again: where it stands, and whether it is running.

import { Pace } from "./pace.js";

/** @typedef {import("../../messages.js").Reel} Reel */

/**
 * A table that was laid for one scene. It is given up at the next jump.
 * @typedef {object} Showing
 * @property {GameEvent[]} queue Where it is given the events that follow its scene.
 * @property {(version: number) => Promise<unknown>} showUntil Shows those up to that version.
 * @property {() => unknown} rest Called when nothing is moving, and nothing is about to.
 */

export class Replay extends EventTarget {
  /** The whole game's version, which grows if it is being played elsewhere. */
  length = 0;
  /** "stepping" shows one move, and then pauses. @type {"playing" | "stepping" | "paused"} */
  mode;
  /** The version at which the move that is half shown will end. @type {number | null} */
  #movingTo = null;
  /** Set until a table is being laid for it. @type {{overDie: number} | null} */
  #jump = null;
  #reelAt;

  /**
   * @param {(version: number) => Promise<Reel>} reelAt
   * @param {number | null} place Where it was left. With none, it plays from the start.
   */
  constructor(reelAt, place) {
    super();
    this.#reelAt = reelAt;
    /** The version before the move that is being shown, or is next. */
    this.at = place ?? 0;
    this.mode = place === null ? "playing" : "paused";
  }

  get atEnd() {
    return this.at >= this.length;
  }

  get canGoBack() {
    return this.at > 0 || this.#movingTo !== null;
  }

  /** At the end, it begins again. */
  play() {
    if (this.atEnd) this.jumpTo(0);
    this.#become("playing");
  }

  /** Even in the middle of a move. */
  pause() {
    this.#become("paused");
  }

  /** Shows the next move. A second tap does not wait for the first, and skips what is left of it. */
  forward() {
    if (this.atEnd) return;
    const wasStepping = this.mode === "stepping";
    if (this.#movingTo === null && !wasStepping) return this.#become("stepping");
    this.jumpTo(this.#movingTo ?? this.at + 1, 1);
    this.#become(wasStepping ? "stepping" : "paused");
  }

  /** To the start of the move that is half shown, or else of the one before. */
  back() {
    this.jumpTo(this.#movingTo === null ? this.at - 1 : this.at, -1);
    this.pause();
  }

  /**
   * @param {number} version
   * @param {number} [overDie] Which way to go on, if that is between the two dice of one throw.
   */
  jumpTo(version, overDie = 0) {
    this.at = Math.max(0, Math.min(version, this.length));
    this.#movingTo = null;
    this.#jump = { overDie };
    this.#changed();
  }

  /**
   * Shows the game until `pace` is aborted. However many jumps are asked for, one is fetched at a time.
   * @param {Pace} pace
   * @param {(scene: Scene, pace: Pace) => Showing} lay
   * @param {Reel} reel The one at the place where it begins.
   * @returns {Promise<never>}
   */
  async run(pace, lay, reel) {
    for (;;) {
      this.length = reel.length;
      if (!this.#jump) this.at = reel.scene.version;
      // One that was overtaken is laid too, so that the board follows a finger on the slider.
      await pace.unless(
        (inner) => this.until(() => this.#jump, inner),
        async ({ signal }) => this.#show(reel, lay(reel.scene, new Pausable(signal, this)), signal),
      );
      reel = await this.#reelJumpedTo();
    }
  }

  /**
   * @param {() => unknown} condition
   * @param {Pace} pace
   */
  async until(condition, pace) {
    while (!condition()) {
      await pace.until((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
  }

  async #reelJumpedTo() {
    const overDie = this.#jump?.overDie;
    this.#jump = null;
    const reel = await this.#reelAt(this.at);
    const { version, dice, state } = reel.scene;
    if (this.#jump || !overDie || dice.length !== 1 || state.asks) return reel;
    return this.#reelAt(Math.max(0, version + overDie));
  }

  /**
   * @param {Reel} reel
   * @param {Showing} table
   * @param {AbortSignal} signal
   */
  async #show(reel, table, signal) {
    const pace = new Pace(signal);
    const stops = [...reel.stops];
    // A jump takes a moment to abort the signal, and nothing may overwrite it meanwhile.
    const goOn = () => !(this.#jump || signal.aborted);
    table.queue.push(...reel.events);
    while (goOn()) {
      if (!stops.length) this.mode = "paused";
      if (this.mode === "paused") {
        this.#changed();
        table.rest();
        await this.until(() => this.mode !== "paused", pace);
        continue;
      }
      const stop = /** @type {number} */ (stops.shift());
      this.#movingTo = stop;
      this.#changed();
      const more = !stops.length && stop < this.length && this.#reelAt(stop);
      const fetching = Promise.resolve(more).then((next) => {
        if (!next || !goOn()) return;
        this.length = next.length;
        stops.push(...next.stops);
        table.queue.push(...next.events);
      });
      await Promise.all([table.showUntil(stop), fetching]);
      if (!goOn()) break;
      [this.at, this.#movingTo] = [stop, null];
      if (this.mode === "stepping") this.mode = "paused";
    }
    return pace.forever();
  }

  /** @param {Replay["mode"]} mode */
  #become(mode) {
    this.mode = mode;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** No wait ends while the replay is paused. So a hop lands, a card stays up, and nothing follows. */
class Pausable extends Pace {
  #replay;

  /**
   * @param {AbortSignal} signal
   * @param {Replay} replay
   */
  constructor(signal, replay) {
    super(signal);
    this.#replay = replay;
  }

  /** @type {Pace["until"]} */
  async until(begin) {
    const value = await super.until(begin);
    await this.#replay.until(() => this.#replay.mode !== "paused", new Pace(this.signal));
    return value;
  }
}

/**
 * The people as a replay has them: each at her own wheel, and none with a level or a profile,
 * so that nobody is asked to count or is given a tip.
 * @param {Pick<Scene, "people" | "players">} scene
 * @returns {People}
 */
export function castOf({ people, players }) {
  const seats = people.seats.map((seat, n) => {
    const bot = players[n].bot ?? null;
    const unasked = { level: /** @type {Level} */ ("watch"), profile: null, automatic: false };
    return { ...seat, ...unasked, bot, mine: !bot, open: false, cover: null };
  });
  return { ...people, seats, banker: null, last_round: null, chosen_notes: 0 };
}
