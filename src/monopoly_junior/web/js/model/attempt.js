// One child's go at one exercise: what she answered first, and how much help it took.

export const SAY_AGAIN = 1;
export const SHOW_DOTS = 2;
export const LIGHT_UP = 3;
/** In a report, the help that is more than any step. */
const DONE_FOR_HER = 4;

export class Attempt {
  /** @param {{first: number | null, help: number, open: boolean}} [stored] From before a reload. */
  constructor({ first, help, open } = { first: null, help: 0, open: true }) {
    /** The first answer that she chose herself. */
    this.first = first;
    this.help = Math.min(help, LIGHT_UP);
    this.doneForHer = help === DONE_FOR_HER;
    this.finished = !open;
    this.wrong = 0;
  }

  /** As the backend wants it, which does the judging. */
  get result() {
    return { first: this.first, help: this.doneForHer ? DONE_FOR_HER : this.help };
  }

  moreHelp() {
    this.help = Math.min(LIGHT_UP, this.help + 1);
  }

  /**
   * @param {number} value
   * @param {boolean} right
   */
  answer(value, right) {
    if (!this.doneForHer) this.first ??= value;
    if (!right) this.wrong += 1;
  }
}
