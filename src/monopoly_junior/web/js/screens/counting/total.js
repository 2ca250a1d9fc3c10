// At the end she counts her own money, before any total is shown.

import { range, sum } from "../../model/numbers.js";
import { ownDriver } from "../../model/people.js";
import { areAlike, totalAnswers } from "../../model/questions.js";
import { money, nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { driverArt, setMood } from "../../ui/driver.js";
import { Choice } from "./choice.js";

/** Its width over its height, with its margin. */
const NOTE_SHAPE = 1.6;
const FIVE = 5;
/** A row of five with its margin, in notes. */
const FIVE_SIZE = { across: 5.2, down: 1.12 };

/**
 * As CSS, the widest that so many notes can be and all be seen, in whichever number of rows is best.
 * @param {number} count Of notes, or of groups that are so many notes across and down.
 */
function widestNote(count, { across, down } = { across: 1, down: 1 }) {
  const inRows = (/** @type {number} */ rows) =>
    `min(99cqw / ${Math.ceil(count / rows) * across}, 99cqh * ${NOTE_SHAPE} / ${rows * down})`;
  return `max(${range(count).map((index) => inRows(index + 1))})`;
}

/** Notes that are all alike can be counted in fives. @param {HTMLElement[]} notes */
const inFives = (notes) =>
  range(Math.ceil(notes.length / FIVE)).map((row) =>
    h("span.five-notes", {}, notes.slice(row * FIVE, (row + 1) * FIVE)),
  );

/** A tap ticks it off, to keep her place. Screen readers have no need of that. @param {number} value */
function noteToCount(value) {
  const onclick = () => {
    note.classList.toggle("ticked");
    playEffect("note");
  };
  const props = { role: "img", "aria-label": money(value), onclick };
  const note = h("span.to-count", props, art(`note-${value}`));
  return note;
}

/**
 * @param {Parts<"players" | "feed" | "lawn" | "caption" | "pace">} parts
 * @param {import("./task.js").Task} task
 * @param {number[]} wallet
 */
export async function askTotal({ players, feed, lawn, caption, pace }, task, wallet) {
  const { seat } = task.what;
  const values = [...wallet].sort((a, b) => b - a);
  const total = sum(values);
  const notes = values.map(noteToCount);
  // The last is left out, so that one step is still hers to take.
  const soFar = values
    .slice(0, -1)
    .map((_, index) => h("b.running", {}, `${sum(values.slice(0, index + 1))}`));
  const amounts = totalAnswers(total, task.luck);
  const answers = amounts.map((amount) =>
    h("button.answer.plain", { type: "button" }, h("b", {}, money(amount))),
  );
  const choice = new Choice(task, {
    line: say("count.total", { player: nameOf(players[seat]) }),
    values: amounts,
    answers,
    right: total,
    hint: say("count.count-on", { amount: money(total - values[values.length - 1]) }),
    showWorking() {
      for (const [index, label] of soFar.entries()) notes[index].append(label);
    },
  });
  const driver = driverArt(ownDriver(feed.people.seats[seat]));
  const scrolls = { role: "group", "aria-label": say("count.wallet"), tabindex: 0 };
  const fives = areAlike(values) ? inFives(notes) : null;
  const widest = fives ? widestNote(fives.length, FIVE_SIZE) : widestNote(notes.length);
  const spread = h(
    `.spread.car-${players[seat].car}`,
    {},
    h(".whose", {}, driver, h("b", { "aria-hidden": "true" }, "= ?")),
    h(".spread-room", {}, h(".spread-notes", { ...scrolls, "--widest": widest }, fives ?? notes)),
  );
  const content = [spread, h(".answers", {}, answers), choice.helpers()];
  await lawn.withSheet("counting.totalling.full", content, async () => {
    await choice.ask(pace);
    setMood(driver, "glad");
    const told = caption.tell(say("count.total-is", { amount: money(total) }));
    await Promise.all([task.report(), told]);
  });
}
