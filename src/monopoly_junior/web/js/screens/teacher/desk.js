// A teacher's class as she last saw it, which all her screens share.
import { ignoreRefusal } from "../../model/refusal.js";
import { complain } from "../../ui/dialog.js";

/** @typedef {import("../../../messages.js").ClassView} ClassView */
/** @typedef {import("../../../messages.js").Pupil} Pupil */

export class Desk extends EventTarget {
  /**
   * @param {import("../../backend/classes.js").Teacher} teacher
   * @param {ClassView} view
   * @param {AbortSignal} signal Aborted when she leaves the page.
   */
  constructor(teacher, view, signal) {
    super();
    this.teacher = teacher;
    this.view = view;
    this.signal = signal;
  }

  /** Answers may overtake each other. @param {ClassView} view */
  take(view) {
    if (view.revision < this.view.revision) return;
    this.view = view;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Shows what came of a change, or why it was refused. Says whether it was made.
   * @param {Promise<ClassView>} answer
   */
  async change(answer) {
    try {
      this.take(await answer);
      return true;
    } catch (error) {
      await complain(error);
      return false;
    }
  }

  /** For when the class may have changed elsewhere. */
  refresh() {
    return this.teacher.look().then((view) => this.take(view), ignoreRefusal);
  }

  /**
   * Draws now, and again whenever that part of the class differs, so nothing else moves the focus.
   * @template T
   * @param {(view: ClassView) => T} part
   * @param {(part: T) => unknown} draw
   */
  follow(part, draw, signal = this.signal) {
    let drawn = "";
    const check = () => {
      const now = part(this.view);
      if (JSON.stringify(now) === drawn) return;
      drawn = JSON.stringify(now);
      draw(now);
    };
    this.addEventListener("change", check, { signal });
    check();
  }

  /** In the order of the alphabet. */
  get pupils() {
    const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
    return [...this.view.pupils].sort((one, other) => compare(one.name, other.name));
  }
}
