// One exercise for one child, from its question to its report. A reload forgets no wrong try.

import { Attempt } from "../../model/attempt.js";
import { openExercise } from "../../model/open-exercise.js";
import { luckOf } from "../../model/questions.js";
import { ignoreRefusal } from "../../model/refusal.js";

/** The attempts begun since each scene was fetched. @type {WeakMap<Scene, Map<string, Attempt>>} */
const begun = new WeakMap();

export class Task {
  #room;
  #signal;
  /** What the backend needs to know of the question, beyond its step. */
  details = {};

  /**
   * @param {Parts<"scene" | "room" | "caption" | "pace">} parts
   * @param {Skill} skill
   * @param {number} seat
   * @param {number} step Tells it from the game's other exercises of this skill.
   */
  constructor({ scene, room, caption, pace }, skill, seat, step) {
    const name = `${scene.id} ${skill} ${seat} ${step}`;
    const attempts = begun.get(scene) ?? new Map();
    const stored = scene.exercises.find(
      (each) => each.skill === skill && each.seat === seat && each.step === step,
    );
    /** @type {Attempt} */
    this.attempt = attempts.get(name) ?? new Attempt(stored);
    begun.set(scene, attempts.set(name, this.attempt));
    this.#room = room;
    this.#signal = pace.signal;
    this.caption = caption;
    this.what = { skill, seat, step };
    this.luck = luckOf(name);
  }

  get finished() {
    return this.attempt.finished;
  }

  open() {
    this.#signal.throwIfAborted();
    this.#signal.addEventListener("abort", this.#close);
    this.#showProgress();
  }

  /** A wrong try or a step of help is stored at once, and not waited for. */
  keep() {
    this.#showProgress();
    this.#send({ open: true });
  }

  /** @param {number[]} [notes] Those that she handed over. */
  async report(notes) {
    this.#close();
    this.attempt.finished = true;
    await this.#send(notes ? { notes } : {});
  }

  #showProgress() {
    const [{ skill, seat }, { wrong, help }] = [this.what, this.attempt];
    openExercise.set({ skill, seat, wrong, help });
  }

  #close = () => {
    this.#signal.removeEventListener("abort", this.#close);
    openExercise.set(null);
  };

  /** It is refused if the seat changed hands meanwhile. Play then goes on. @param {object} more */
  #send(more) {
    const exercise = { ...this.what, ...this.details, ...this.attempt.result, ...more };
    return this.#room.reportExercise(exercise).catch(ignoreRefusal);
  }
}
