// The child picks the change that is due, from three answers.

import { sum } from "../../model/numbers.js";
import { barLength } from "../../model/paying.js";
import { changeAnswers } from "../../model/questions.js";
import { money, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { Choice } from "./choice.js";
import { dots } from "./dots.js";

/** More would be too small to read. */
const MOST_NOTES = 4;

/**
 * @param {Parts<"lawn" | "caption" | "pace">} parts
 * @param {import("./task.js").Task} task
 * @param {number[]} given
 * @param {number} price
 * @param {import("./stall.js").Stall} stall
 */
export function pickChange({ lawn, caption, pace }, task, given, price, stall) {
  const due = sum(given) - price;
  const values = changeAnswers(due, task.luck);
  const answers = values.map((amount) =>
    h("button.answer", { type: "button" }, h("b", {}, money(amount)), dots(amount)),
  );
  const working = h(".working");
  const choice = new Choice(task, {
    line: say("count.change", { amount: money(sum(given)), owed: money(price) }),
    values,
    answers,
    right: due,
    hint: say("count.left-over"),
    showWorking() {
      const describe = (/** @type {number} */ n) => ({ kind: n < price ? "spent" : "full" });
      fill(working, dots(sum(given), describe, { length: barLength(price), filled: 0, text: "" }));
    },
  });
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
  const content = [shop, h(".answers", {}, answers), choice.helpers()];
  return lawn.withSheet("counting.full", content, async () => {
    await choice.ask(pace);
    stall.please(true);
    const told = caption.tell(say("count.change-is", { amount: money(due) }));
    await Promise.all([task.report(), told]);
  });
}
