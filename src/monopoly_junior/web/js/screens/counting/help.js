// Help for any exercise, in three steps, and "do it for me". It keeps the attempt up to date.
import { say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { button } from "../../ui/controls.js";
import { byKey, focusMoves } from "../../ui/input.js";
import { focusMain } from "../../ui/taps.js";

export class Help {
  #task;
  #onStep;
  #movesAtFirst = focusMoves();

  /**
   * @param {import("./task.js").Task} task
   * @param {(step: number) => string} onStep Draws the help, and gives the words for it.
   * @param {() => unknown} onDoIt
   */
  constructor(task, onStep, onDoIt, kind = "stacked") {
    this.#task = task;
    this.#onStep = onStep;
    const doIt = () => {
      task.attempt.doneForHer = true;
      onDoIt();
    };
    this.buttons = [
      button("help", say("count.help"), () => this.#more(), { kind: `${kind}.help` }),
      button("wand", say("count.do-it"), doIt, { kind: `${kind}.do-it` }),
    ];
  }

  get step() {
    return this.#task.attempt.help;
  }

  /** Puts the question. After a reload, the help given before it is back too. @param {string} line */
  begin(line) {
    this.#task.open();
    this.#task.caption.show(this.step ? this.#onStep(this.step) : line);
  }

  /** @param {string} [kindWords] */
  #more(kindWords) {
    this.#task.attempt.moreHelp();
    this.#task.keep();
    const words = this.#onStep(this.step);
    this.#task.caption.show(kindWords ? `${kindWords} ${words}` : words);
    focusMain();
  }

  /** Enter alone finishes any exercise, since the focus leads the way. The game chose, not she. */
  notePress() {
    if (byKey() && focusMoves() === this.#movesAtFirst) this.#task.attempt.doneForHer = true;
  }

  /**
   * @param {number} value
   * @param {boolean} right
   */
  noteAnswer(value, right) {
    this.#task.attempt.answer(value, right);
  }

  /** A wrong answer costs nothing: it only brings the next step. @param {number} value */
  afterSlip(value) {
    this.noteAnswer(value, false);
    playEffect("hmm");
    this.#more(say(this.#task.attempt.wrong % 2 ? "count.good-try" : "count.try-again"));
  }
}
