import { enable } from "./controls.js";
import { preferences } from "./preferences.js";
import { focusMain } from "./taps.js";

const GUARD_MS = 500;
const FASTEST_PACE = 0.5;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Waits and moves at the chosen speed. Every wait throws once `signal` is aborted. */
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
    return this.until((resolve) => setTimeout(resolve, ms * preferences.pace));
  }

  /**
   * Waits on a timer and not on the animation, which a hidden tab would never finish.
   * @param {Element} element
   * @param {Keyframe[]} frames
   * @param {number} ms
   */
  move(element, frames, ms, easing = "ease-in-out") {
    const duration = ms * preferences.pace;
    if (calm.matches) element.animate({ opacity: [0.6, 1] }, Math.min(duration, 200));
    else element.animate(frames, { duration, easing });
    return this.wait(ms);
  }

  /**
   * Keeps controls deaf for a moment, so that a hammering hand does not answer for the next child.
   * @param {Element[]} controls
   */
  async guard(controls) {
    for (const control of controls) enable(control, false);
    focusMain();
    await this.wait(GUARD_MS / Math.max(preferences.pace, FASTEST_PACE));
    for (const control of controls) enable(control, true);
  }

  /**
   * @param {Element[]} controls
   * @returns {Promise<number>} Which of them was tapped.
   */
  async tapped(controls) {
    const listening = new AbortController();
    try {
      await this.guard(controls);
      return await this.until((resolve) => {
        for (const [index, control] of controls.entries()) {
          control.addEventListener("click", () => resolve(index), { signal: listening.signal });
        }
      });
    } finally {
      listening.abort();
      for (const control of controls) enable(control, false);
    }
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
