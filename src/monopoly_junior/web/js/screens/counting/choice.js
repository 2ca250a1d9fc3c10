// A question with a few answers to tap, of which one is right.

import { LIGHT_UP, SAY_AGAIN, SHOW_DOTS } from "../../model/attempt.js";
import { say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { enable } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { guard } from "../../ui/motion.js";
import { Help } from "./help.js";

/**
 * @typedef {object} Question
 * @property {string} line
 * @property {number[]} values Each of the answers.
 * @property {HTMLElement[]} answers The button for each.
 * @property {number} right
 * @property {string} hint What is said once `showWorking` has drawn something to count.
 * @property {() => unknown} showWorking
 */

export class Choice {
  #question;
  #finish = () => {};

  /**
   * @param {import("./task.js").Task} task
   * @param {Question} question
   * @param {string} [kind] Of the help's buttons.
   */
  constructor(task, question, kind) {
    this.#question = question;
    this.right = question.answers[question.values.indexOf(question.right)];
    this.help = new Help(
      task,
      (step) => this.#giveHelp(step),
      () => this.#finish(),
      kind,
    );
    this.#lead(0);
  }

  /** The help's buttons, for a sheet. */
  helpers() {
    return h(".row.helpers", {}, this.help.buttons);
  }

  /** Settles with the right answer lit. @param {Pace} pace */
  async ask(pace) {
    const { values, answers, line } = this.#question;
    const controls = [...answers, ...this.help.buttons];
    const listening = new AbortController();
    this.help.begin(line);
    try {
      await guard(pace, controls);
      for (const [n, answer] of answers.entries()) {
        answer.addEventListener("click", () => this.#hear(values[n], answer), listening);
      }
      await pace.until((resolve) => {
        this.#finish = () => resolve(null);
      });
    } finally {
      listening.abort();
      for (const control of controls) enable(control, false);
    }
    this.right.classList.add("lit");
    playEffect("exact");
  }

  /**
   * @param {number} value
   * @param {HTMLElement} answer
   */
  #hear(value, answer) {
    this.help.notePress();
    if (answer === this.right) {
      this.help.noteAnswer(value, true);
      return this.#finish();
    }
    enable(answer, false);
    answer.classList.add("tried");
    this.help.afterSlip(value);
  }

  /** @param {number} step */
  #giveHelp(step) {
    const { line, hint, showWorking } = this.#question;
    if (step >= SHOW_DOTS) showWorking();
    this.#lead(step);
    return step === SAY_AGAIN ? line : step === SHOW_DOTS ? hint : say("count.lit-answer");
  }

  /** Until the answer is lit, Enter asks for help, so that the focus marks no answer. @param {number} step */
  #lead(step) {
    const lit = step === LIGHT_UP;
    this.right.classList.toggle("lit", lit);
    this.right.removeAttribute("data-main");
    this.help.buttons[0].removeAttribute("data-main");
    (lit ? this.right : this.help.buttons[0]).setAttribute("data-main", "first");
  }
}
