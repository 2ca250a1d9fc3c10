// A tablet's time in a class. It outlasts every page, so that the teacher reaches all of them.
import { backend } from "../../backend/backend.js";
import { followClass } from "../../backend/class-news.js";
import { atSchool } from "../../model/at-school.js";
import { LessonClock } from "../../model/lesson-clock.js";
import { Refusal } from "../../model/refusal.js";
import { settingsOf } from "../../model/tablet.js";
import { hush } from "../../sound/speech.js";
import { obeySoundSwitches } from "../../sound/switches.js";
import { loadWords } from "../../ui/language.js";
import { keepAwake } from "../../ui/wake-lock.js";
import { showTimeLeft } from "./clock.js";
import { lowerCurtain, raiseCurtain } from "./curtain.js";

/** @typedef {import("../../model/tablet.js").TabletView} TabletView */

const TICK_MS = 1000;

/** It fires "change" at each piece of news, and at each tick of the clock. */
export class Attendance extends EventTarget {
  #ending = new AbortController();
  #clock = new LessonClock();
  /** @type {Promise<unknown>} */
  #obeying = Promise.resolve();
  /** @type {TabletView} */
  view = { standing: "outside", number: null, language: "", now: 0, classroom: null };
  /** Whether the class has been deleted. */
  isGone = false;

  /** @param {string} code */
  constructor(code) {
    super();
    this.code = code;
    const classes = /** @type {NonNullable<typeof backend.classes>} */ (backend.classes);
    this.calls = classes.tablet(code);
  }

  /** @param {TabletView} view */
  async begin(view) {
    const { signal } = this.#ending;
    const ticking = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticking));
    keepAwake(new EventTarget(), signal);
    await this.hear(view);
    followClass(this.code, (news) => this.hear(news), signal).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      this.isGone = true;
      this.hear({ ...this.view, standing: "outside", classroom: null });
    });
  }

  /** Gives the device its own settings back. */
  end() {
    this.#ending.abort();
    raiseCurtain();
    Object.assign(atSchool, { settings: null, isOver: false });
    obeySoundSwitches();
  }

  /** News and the answer to a tap can overtake each other. @param {TabletView} view */
  hear(view) {
    if (view.now < this.view.now && this.#clock.age < 1) return this.#obeying;
    this.view = view;
    this.#clock.set(view.now, view.classroom?.lesson);
    this.#obeying = this.#obeying.then(() => this.#obey());
    return this.#obeying;
  }

  /**
   * Calls `draw` now, and again whenever what `select` gives has changed.
   * @param {() => unknown} select
   * @param {() => unknown} draw
   * @param {AbortSignal} signal
   */
  watch(select, draw, signal) {
    let drawn = "";
    const check = () => {
      const [before, now] = [drawn, JSON.stringify([select()])];
      drawn = now;
      if (now !== before && !signal.aborted) draw();
    };
    this.addEventListener("change", check, { signal });
    check();
  }

  async #obey() {
    const { signal } = this.#ending;
    if (!signal.aborted) await loadWords(this.view.language);
    if (signal.aborted) return;
    const spoke = atSchool.settings?.speech;
    atSchool.settings = settingsOf(this.view);
    if (spoke && !atSchool.settings.speech) hush();
    if (this.view.classroom?.lesson.paused) lowerCurtain();
    else raiseCurtain();
    obeySoundSwitches();
    this.#tick();
  }

  #tick() {
    atSchool.isOver = this.#clock.isOver;
    showTimeLeft(atSchool.isOver ? null : this.#clock.left);
    this.dispatchEvent(new Event("change"));
  }
}
