// Which exercise is open on this screen, for whoever watches over it.

/**
 * @typedef {object} Progress
 * @property {Skill} skill
 * @property {number} seat
 * @property {number} wrong Tries so far.
 * @property {number} help The step that it has reached.
 */

class OpenExercise extends EventTarget {
  /** @type {Progress | null} */
  now = null;

  /** @param {Progress | null} progress */
  set(progress) {
    this.now = progress;
    this.dispatchEvent(new Event("change"));
  }
}

/** It fires "change". */
export const openExercise = new OpenExercise();
