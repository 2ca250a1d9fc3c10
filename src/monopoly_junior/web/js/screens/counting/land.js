// Where will you land? She taps the space, before the car moves.

import { box } from "../../model/box.js";
import { range } from "../../model/numbers.js";
import { nameOf, say, spaceName } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { enable } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { Choice } from "./choice.js";
import { hopMark } from "./hop.js";

/**
 * Every space that a die could reach is offered, so the offer says nothing about this one.
 * @param {Parts<"scene" | "die" | "board" | "lawn" | "caption" | "pace">} parts
 * @param {import("./task.js").Task} task
 * @param {number} from
 * @param {number} face
 * @param {boolean} oneOfTwo Whether she may yet drive by another die.
 */
export async function askLanding(parts, task, from, face, oneOfTwo) {
  const { scene, die, board, lawn, caption, pace } = parts;
  const ahead = range(box.die_faces).map((step) => (from + step + 1) % board.tiles.length);
  const tiles = ahead.map((space) => board.tiles[space]);
  const marks = ahead.map((_, step) => hopMark(step));
  const flag = h("span.landing-flag", {}, art("landing"));
  const slots = { player: nameOf(scene.players[task.what.seat]), count: face };
  const choice = new Choice(
    task,
    {
      line: say(oneOfTwo ? "count.would-land" : "count.land", slots),
      // Whoever begins her count on her own space ends there, with a 1.
      values: [from, ...ahead],
      answers: [board.tiles[from], ...tiles],
      right: ahead[face - 1],
      hint: say("count.find-number", slots),
      showWorking() {
        for (const [step, tile] of tiles.entries()) tile.append(marks[step]);
      },
    },
    "round",
  );
  const others = board.tiles.filter((tile, space) => space !== from && !tiles.includes(tile));
  die.show(face);
  die.ask("landing", say("count.die-shows", slots));
  enable(die.element, false);
  board.glow(ahead);
  board.element.classList.add("guessing");
  board.tiles[from].classList.add("setting-out");
  // Tab goes from the help straight to the answers, and no close-up opens over the question.
  for (const tile of others) {
    tile.tabIndex = -1;
    enable(tile, false);
  }
  lawn.element.append(...choice.help.buttons);
  // Once she has seen the question, a reload must bring it back.
  task.keep();
  try {
    await choice.ask(pace);
    choice.right.append(flag);
    const space = spaceName(scene.board.spaces[ahead[face - 1]]);
    const told = caption.tell(say("count.lands-on", { space }), 900);
    await Promise.all([task.report(), told]);
  } finally {
    for (const each of [...marks, flag, ...choice.help.buttons]) each.remove();
    for (const tile of board.tiles) {
      tile.classList.remove("lit", "tried", "setting-out");
      for (const name of ["tabindex", "data-main"]) tile.removeAttribute(name);
    }
    board.element.classList.remove("guessing");
    board.glow([]);
    die.ask(null);
  }
}
