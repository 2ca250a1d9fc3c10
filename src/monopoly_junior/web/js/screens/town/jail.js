// Jail, gently: balloons carry the token there, the bars are rubber, and the way out is shown at once.

import { withCarAt } from "../../model/shown.js";
import { wayOutStrip } from "../../model/town/jail.js";
import { nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { move } from "../../ui/motion.js";
import { drive } from "../table/animations.js";
import { land, playJoke } from "../table/rides.js";
import { showStrip } from "../table/tips.js";
import { BOING, FLOATING, FREE } from "./sounds.js";

/** @typedef {import("../table/animations.js").Stage} Stage */

const FLOAT_MS = 1500;
const STEP_MS = 380;
/** The bars spring up from the floor, and wobble. */
const SPRINGING = [0, 1.12, 0.9, 1.05, 1].map((height) => ({ transform: `scaleY(${height})` }));

/**
 * Draws the bars on the jail's tile and on the panels, for as long as somebody is behind them.
 * Several tokens are too many for the tile's one cell, so each then has its own.
 * @param {import("../table/manner.js").Laid} table
 */
export function dressJail({ scene, board, cars, panels }) {
  const jail = scene.board.spaces.findIndex(({ kind }) => kind === "jail");
  const bars = () => h("span.bars", {}, art("jail-bars"));
  board.plots[jail].append(h("span.cell", { "aria-hidden": "true" }, bars()));
  for (const { car } of panels) car.after(bars());
  for (const token of cars.cars) token.append(bars());
  return (/** @type {Shown} */ { jailed }) => {
    const inside = jailed.filter(Boolean).length;
    board.plots[jail].classList.toggle("behind-bars", inside > 0);
    board.plots[jail].classList.toggle("two-inside", inside === 2);
    board.element.classList.toggle("shared-jail", inside > 1);
    for (const { element, seat } of panels) {
      element.classList.toggle("behind-bars", jailed[seat]);
      if (!jailed[seat]) continue;
      const label = `${element.getAttribute("aria-label")} ${say("jail.on-panel")}`;
      element.setAttribute("aria-label", label);
    }
  };
}

/**
 * A visitor must not think that she is caught: nobody says "jail", and its ride stays shut.
 * @type {(stage: Stage, change: Change<"moved">) => Promise<void>}
 */
export async function visitJail(stage, change) {
  const { seat, space } = change.event;
  const line = say("jail.waves", { player: nameOf(stage.players[seat]) });
  await drive(stage, change, line, line);
  await playJoke(stage, space);
}

/**
 * Straight over the town, so that she sees that she does not pass GO.
 * @param {Stage} stage
 * @param {Change<"moved">} change
 * @param {string} line
 */
export async function floatToJail(stage, change, line) {
  const { draw, cars, caption, pace } = stage;
  const { seat, space } = change.event;
  const [token, balloons] = [cars.cars[seat], h("span.lifting", {}, art("lifting-balloons"))];
  token.append(balloons);
  try {
    const told = caption.tell(line);
    playEffect(FLOATING);
    await move(pace, balloons, [{ transform: "scale(0)" }, { transform: "none" }], 500, "ease-out");
    const from = cars.spots[seat];
    draw(withCarAt(change.before, seat, space));
    await Promise.all([cars.hop(seat, from, FLOAT_MS, 0.5), told]);
  } finally {
    balloons.remove();
  }
  await land(stage, change);
}

/**
 * The bars that stand before this seat alone, and so come and go with it.
 * @type {(stage: Stage, others: Shown, seat: number) => Element[]}
 */
const barsOf = ({ board, cars, panels }, others, seat) => [
  ...panels[seat].element.querySelectorAll(".bars"),
  ...(others.jailed.includes(true)
    ? cars.cars[seat].querySelectorAll(".bars")
    : board.element.querySelectorAll(".cell .bars")),
];

/** @type {(stage: Stage, change: Change<"jailed">, line: string) => Promise<void>} */
export async function lockUp(stage, { event: { seat }, before, after }, line) {
  const { players, feed, finishing, draw, cars, caption, pace } = stage;
  const from = cars.spots[seat];
  draw(after);
  playEffect(BOING);
  await Promise.all([
    cars.hop(seat, from, STEP_MS, 0.5),
    ...barsOf(stage, before, seat).map((bars) => move(pace, bars, SPRINGING, 900)),
  ]);
  const { mine, bot } = feed.people.seats[seat];
  if (!mine || bot || finishing.reason) return caption.tell(line);
  caption.announce(line);
  await showStrip(stage, { ...wayOutStrip(players, after, seat), rule: "way-out" }, [seat], "glad");
}

/** @type {(stage: Stage, change: Change<"left-jail">, line: string) => Promise<void>} */
export async function letOut(stage, { event: { seat }, after }, line) {
  const { draw, cars, caption, pace } = stage;
  const told = caption.tell(line);
  playEffect(FREE);
  const sinking = [...SPRINGING.slice(0, 2), { transform: "none" }].reverse();
  await Promise.all(barsOf(stage, after, seat).map((bars) => move(pace, bars, sinking, 450)));
  const from = cars.spots[seat];
  draw(after);
  await Promise.all([cars.hop(seat, from, STEP_MS, 0.8), told]);
}
