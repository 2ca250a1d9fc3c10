// The child moves their own car: one tap for each pip.
import { LIGHT_UP, SHOW_DOTS } from "../../model/attempt.js";
import { nameOf, say } from "../../model/words.js";
import { enable } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { focusMain } from "../../ui/taps.js";
import { Help } from "./help.js";

/** The number on a space, as help. @param {number} step Counted from 0. */
export const hopMark = (step) => h("span.hop-mark", { "aria-hidden": "true" }, `${step + 1}`);

/**
 * @param {Parts<"players" | "die" | "board" | "lawn" | "pace">} parts
 * @param {import("./task.js").Task} task
 * @param {number} from
 * @param {number[]} path The spaces to hop on, in order.
 * @param {(step: number) => Promise<unknown>} hop Shows one hop, counted from 0.
 */
export async function countHops({ players, die, board, lawn, pace }, task, from, path, hop) {
  const line = say("count.hop", { player: nameOf(players[task.what.seat]), count: path.length });
  const marks = path.map((_, step) => hopMark(step));
  let taps = 0;
  let wake = () => {};

  // The pips and the glow follow the finger at once, and the car catches up.
  function reach(/** @type {number} */ count) {
    taps = count;
    die.show(path.length, taps);
    board.glow(path.slice(taps, taps + 1));
    for (const mark of marks.slice(0, taps)) mark.remove();
    for (const control of [die.element, ...help.buttons]) enable(control, taps < path.length);
    focusMain();
    wake();
  }

  function giveHelp(/** @type {number} */ step) {
    if (step < SHOW_DOTS) return line;
    for (let n = taps; n < path.length; n++) board.tiles[path[n]].append(marks[n]);
    marks[path.length - 1].classList.toggle("lit", step === LIGHT_UP);
    return line;
  }

  function hear(/** @type {MouseEvent} */ event) {
    const way = event.composedPath();
    const space = board.tiles.findIndex((tile) => way.includes(tile));
    // A second tap on the space just reached is a slip of the finger, and not of counting.
    const counts = way.includes(die.element) || (space >= 0 && space !== path[taps - 1]);
    if (!counts) return;
    if (taps === path.length) {
      // One hop too many. The car stops in the right place, but it was the game that stopped it.
      help.noteAnswer(taps + 1, false);
    } else if (space >= 0 && space !== path[taps]) {
      help.afterSlip((space - from + board.tiles.length) % board.tiles.length);
    } else {
      help.notePress();
      reach(taps + 1);
    }
  }

  const help = new Help(task, giveHelp, () => reach(path.length), "round");
  lawn.element.append(...help.buttons);
  // On the window, which also hears taps on the die once that has gone to sleep.
  addEventListener("click", hear, { capture: true, signal: pace.signal });
  board.element.classList.add("hopping");
  die.ask("hop", say("count.hop-button"));
  help.begin(line);
  reach(0);
  for (const step of path.keys()) {
    while (taps <= step) {
      await pace.until((resolve) => {
        wake = () => resolve(null);
      });
    }
    await hop(step);
  }
  removeEventListener("click", hear, { capture: true });
  board.element.classList.remove("hopping");
  for (const control of help.buttons) control.remove();
  die.ask(null);
  help.noteAnswer(path.length, true);
  await task.report();
}
