// The child moves their own car: one tap for each pip.
import { enable } from "../core/controls.js";
import { h } from "../core/dom.js";
import { focusMain } from "../core/taps.js";
import { say } from "../core/words.js";
import { Help, LIGHT_UP, SHOW_DOTS } from "./help.js";

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number[]} path The spaces to hop on, in order.
 * @param {(step: number) => Promise<unknown>} hop Shows one hop, counted from 0.
 * @returns {Promise<boolean>} Whether it took help.
 */
export async function countHops(table, seat, path, hop) {
  const { die, board, park, caption, pace } = table;
  const line = say("count.hop", { player: table.name(seat), count: path.length });
  const marks = path.map((_, step) => h("span.hop-mark", { "aria-hidden": "true" }, `${step + 1}`));
  let tapped = 0;
  let wake = () => {};

  // The pips and the glow follow the finger at once, and the car catches up.
  function reach(/** @type {number} */ count) {
    tapped = count;
    die.show(path.length, tapped);
    board.glow(path.slice(tapped, tapped + 1));
    for (const mark of marks.slice(0, tapped)) mark.remove();
    for (const control of [die.element, ...help.buttons]) enable(control, tapped < path.length);
    focusMain();
    wake();
  }

  function giveHelp(/** @type {number} */ step) {
    caption.show(line);
    if (step < SHOW_DOTS) return;
    for (let n = tapped; n < path.length; n++) board.tiles[path[n]].append(marks[n]);
    marks[path.length - 1].classList.toggle("lit", step === LIGHT_UP);
  }

  function hear(/** @type {MouseEvent} */ event) {
    const way = event.composedPath();
    const next = board.tiles[path[tapped]];
    if (next && (way.includes(die.element) || way.includes(next))) reach(tapped + 1);
  }

  const help = new Help(giveHelp, () => reach(path.length), "round");
  park.element.append(...help.buttons);
  table.element.addEventListener("click", hear);
  table.element.classList.add("hopping");
  die.ask("hop", say("count.hop-button"));
  caption.show(line);
  reach(0);
  for (const step of path.keys()) {
    while (tapped <= step) {
      await pace.until((resolve) => {
        wake = () => resolve(null);
      });
    }
    await hop(step);
  }
  table.element.removeEventListener("click", hear);
  table.element.classList.remove("hopping");
  for (const control of help.buttons) control.remove();
  die.ask(null);
  return help.used;
}
