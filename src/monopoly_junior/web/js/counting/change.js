// The child picks the change that is due, from three answers.
import { art } from "../core/art.js";
import { enable } from "../core/controls.js";
import { fill, h, range } from "../core/dom.js";
import { money, say } from "../core/words.js";
import { playEffect } from "../sound/effects.js";
import { sum } from "./counter.js";
import { dots } from "./dots.js";
import { Help, LIGHT_UP, SAY_AGAIN, SHOW_DOTS } from "./help.js";

const ANSWERS = 3;

/**
 * @param {Table} table
 * @param {number[]} given
 * @param {number} price
 * @param {Element} payee
 * @returns {Promise<boolean>} Whether it took help.
 */
export function pickChange(table, given, price, payee) {
  const { park, caption, pace } = table;
  const due = sum(given) - price;
  const line = say("count.change", { amount: money(sum(given)), owed: money(price) });
  // No answer is over 5, so each is one row of dots.
  const lowest = Math.max(0, Math.min(due - Math.floor(Math.random() * ANSWERS), 3));
  let finish = () => {};

  /** @type {HTMLElement[]} */
  const answers = range(ANSWERS).map((index) => {
    const amount = lowest + index;
    const onclick = () => (amount === due ? finish() : slip(answers[index]));
    const props = { type: "button", "data-main": index === 0, onclick };
    return h("button.answer", props, h("b", {}, money(amount)), dots(amount));
  });
  const right = answers[due - lowest];
  const working = h(".working");

  /** @param {HTMLElement} main */
  function lead(main) {
    for (const answer of answers) answer.toggleAttribute("data-main", answer === main);
  }

  /** @param {HTMLElement} wrong */
  function slip(wrong) {
    enable(wrong, false);
    wrong.classList.add("tried");
    lead(answers.find((answer) => !answer.matches(".tried")) ?? right);
    help.afterSlip();
  }

  /** @param {number} step */
  function giveHelp(step) {
    const hint = step === SHOW_DOTS ? "count.left-over" : "count.lit-answer";
    caption.show(step === SAY_AGAIN ? line : say(hint));
    const describe = (/** @type {number} */ n) => ({ kind: n < price ? "spent" : "full" });
    if (step >= SHOW_DOTS) fill(working, dots(sum(given), describe));
    if (step < LIGHT_UP) return;
    right.classList.add("lit");
    lead(right);
  }

  const help = new Help(giveHelp, () => finish());
  const notes = h("span.given", {}, ...given.map((value) => art(`note-${value}`)));
  const sumUp = h(
    ".sum",
    { "aria-hidden": "true" },
    h("span.term", {}, notes, h("b", {}, money(sum(given)))),
    h("b", {}, "−"),
    h("span.term", {}, payee, h("b", {}, money(price))),
    h("b", {}, "= ?"),
    working,
  );
  const parts = [sumUp, h(".answers", {}, answers), h(".row.helpers", {}, help.buttons)];
  return park.withSheet("counting.full", parts, async () => {
    const controls = [...answers, ...help.buttons];
    caption.show(line);
    await pace.guard(controls);
    await pace.until((resolve) => {
      finish = () => resolve(null);
    });
    for (const control of controls) enable(control, false);
    right.classList.add("lit");
    playEffect("exact");
    await caption.tell(say("count.change-is", { amount: money(due) }));
    return help.used;
  });
}
