// The child picks the change that is due, from three answers.

import { sum } from "../../model/numbers.js";
import { barLength, changeAnswers } from "../../model/paying.js";
import { money, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { enable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { guard } from "../../ui/motion.js";
import { dots } from "./dots.js";
import { Help, LIGHT_UP, SAY_AGAIN, SHOW_DOTS } from "./help.js";

/** More would be too small to read. */
const MOST_NOTES = 4;

/**
 * @param {Parts<"lawn" | "caption" | "pace">} parts
 * @param {number[]} given
 * @param {number} price
 * @param {import("./stall.js").Stall} stall
 * @returns {Promise<boolean>} Whether it took help.
 */
export function pickChange({ lawn, caption, pace }, given, price, stall) {
  const due = sum(given) - price;
  const line = say("count.change", { amount: money(sum(given)), owed: money(price) });
  const amounts = changeAnswers(due, Math.random());
  let finish = () => {};

  /** @type {HTMLElement[]} */
  const answers = amounts.map((amount, index) => {
    const onclick = () => (amount === due ? finish() : slip(answers[index]));
    const props = { type: "button", onclick };
    return h("button.answer", props, h("b", {}, money(amount)), dots(amount));
  });
  const right = answers[amounts.indexOf(due)];
  const working = h(".working");

  /** Until the answer is lit, Enter asks for help, so that the focus marks no answer. */
  function lead() {
    const lit = right.matches(".lit");
    right.toggleAttribute("data-main", lit);
    help.buttons[0].toggleAttribute("data-main", !lit);
  }

  /** @param {HTMLElement} wrong */
  function slip(wrong) {
    enable(wrong, false);
    wrong.classList.add("tried");
    help.afterSlip();
  }

  /** @param {number} step */
  function giveHelp(step) {
    const hint = step === SHOW_DOTS ? "count.left-over" : "count.lit-answer";
    caption.show(step === SAY_AGAIN ? line : say(hint));
    const describe = (/** @type {number} */ n) => ({ kind: n < price ? "spent" : "full" });
    const bar = { length: barLength(price), filled: 0, text: "" };
    if (step >= SHOW_DOTS) fill(working, dots(sum(given), describe, bar));
    right.classList.toggle("lit", step === LIGHT_UP);
    lead();
  }

  const help = new Help(giveHelp, () => finish());
  lead();
  const pictures = given.length > MOST_NOTES ? ["wallet"] : given.map((value) => `note-${value}`);
  const notes = h("span.given", {}, pictures.map(art));
  const sumUp = h(
    ".sum",
    { "aria-hidden": "true" },
    h("span.term", {}, notes, h("b", {}, money(sum(given)))),
    h("b", {}, "−"),
    h("span.term", {}, stall.ware, h("b", {}, money(price))),
    h("b", {}, "= ?"),
    working,
  );
  stall.please(false);
  const shop = h(".changing", {}, stall.around(stall.keeper, sumUp));
  const content = [shop, h(".answers", {}, answers), h(".row.helpers", {}, help.buttons)];
  return lawn.withSheet("counting.full", content, async () => {
    const controls = [...answers, ...help.buttons];
    caption.show(line);
    await guard(pace, controls);
    await pace.until((resolve) => {
      finish = () => resolve(null);
    });
    for (const control of controls) enable(control, false);
    right.classList.add("lit");
    stall.please(true);
    playEffect("exact");
    await caption.tell(say("count.change-is", { amount: money(due) }));
    return help.used;
  });
}
