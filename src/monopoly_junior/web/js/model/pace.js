import { afterPlaying } from "./hold.js";
import { preferences } from "./preferences.js";
import { atHandSpeed, tapping } from "./tapping.js";

const GUARD_MS = 500;

/** Waits at the chosen speed. Every wait throws once `signal` is aborted. */
export class Pace {
  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
  }

  /**
   * @template T
   * @param {(resolve: (value: T) => void) => unknown} begin
   * @returns {Promise<T>}
   */
  until(begin) {
    return new Promise((resolve, reject) => {
      this.signal.throwIfAborted();
      const abort = () => reject(this.signal.reason);
      this.signal.addEventListener("abort", abort);
      begin((value) => {
        this.signal.removeEventListener("abort", abort);
        resolve(value);
      });
    });
  }

  /** @param {number} ms At normal speed. */
  wait(ms) {
    return this.until((resolve) => afterPlaying(ms * preferences.pace, resolve));
  }

  /** The pause before a control wakes: `ms` at any speed, and then until the tapping stops. */
  async pause(ms = GUARD_MS) {
    for (let left = atHandSpeed(ms); left; left = tapping.untilGap) {
      await this.until((resolve) => afterPlaying(left, resolve));
    }
  }

  /** Waits until the signal is aborted. @returns {Promise<never>} */
  forever() {
    return this.until(() => {});
  }

  /**
   * Runs `work` until it ends or `interruption` comes, and then gives undefined.
   * @template T
   * @param {(pace: Pace) => Promise<unknown>} interruption
   * @param {(pace: Pace) => Promise<T>} work
   */
  async unless(interruption, work) {
    const stop = new AbortController();
    const inner = new Pace(stop.signal);
    const race = Promise.race([work(inner), interruption(inner).then(() => undefined)]);
    try {
      await this.until((resolve) => race.then(resolve, resolve));
      return await race;
    } finally {
      stop.abort();
    }
  }
}
