// She turns a somersault on the ramp. A snail does two, and lands on her helmet.

import { sampled } from "../model/ride.js";
import { pluck, puff, repeat, whistle, wind, wobble } from "../sound/instruments.js";
import { somersault, turning, UP, waving } from "./shared/acting.js";
import { HOORAY, moving, popping } from "./shared/gestures.js";
import { track } from "./shared/track.js";

const ramp = track("M56 170C60 240 120 268 200 268C280 268 340 240 344 170");

/** Along the ramp, from one place on it to another. @type {(from: number, to: number, start: number, end: number) => import("../model/ride.js").Key[]} */
const rolling = (from, to, start, end) =>
  sampled((along) => ramp(start + (end - start) * along), { from, to, steps: 14 });

const LIP = ramp(1.85);

/**
 * From the lip back to the middle of the ramp, head over heels.
 * @type {(from: number, to: number, flight: {y: number, height: number, turns: number}) => import("../model/ride.js").Key[]}
 */
const flying = (from, to, { y, height, turns }) =>
  sampled(
    (along) => ({
      x: LIP.x + (200 - LIP.x) * along ** 2,
      y: LIP.y + (y - LIP.y) * along - 4 * height * along * (1 - along),
      turn: LIP.turn + (-360 * turns - LIP.turn) * along,
    }),
    { from, to, steps: 20 },
  );

const ON_HELMET = { x: 200, y: 134, turn: -720 };

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    skater: moving(
      [0, { x: 40, y: 168 }, "ease-in"],
      ...rolling(0.08, 0.3, 0.25, 1.85),
      ...flying(0.3, 0.58, { y: 268, height: 130, turns: 1 }),
    ),
    driver: moving(
      [0, {}],
      [0.18, { scaleY: 0.86 }],
      [0.32, {}],
      [0.44, { scaleY: 0.84 }],
      [0.57, {}],
      [0.61, { scaleY: 0.84 }],
      [0.68, {}],
      [0.84, {}],
      [0.88, { scaleY: 0.92 }],
      [0.94, {}],
    ),
    "left-arm": turning([0, 20], [0.3, -30], [0.6, 10], ...waving(0.86, 1, UP, -14)),
    "right-arm": turning([0, -10], [0.3, -30], [0.6, 10], ...waving(0.86, 1, UP, -14)),
    snail: moving(
      [0.2, { x: -40, y: 168 }],
      [0.34, { x: 44, y: 168 }, "ease-in"],
      ...rolling(0.38, 0.54, 0.25, 1.85),
      ...flying(0.54, 0.84, { y: ON_HELMET.y, height: 90, turns: 2 }),
      [0.88, { ...ON_HELMET, y: 143 }],
      [0.94, ON_HELMET],
    ),
    sparkle: popping(0.85),
  },
  moods: [
    [0, "brave"],
    [0.6, "surprised"],
    [0.86, "glad"],
  ],
  sounds: [
    [0.06, [wind(0, 0.45, [350, 800], 0.45), whistle(0.48, 0.5, [500, 1200, 700], 0.14)]],
    [0.58, [pluck(0, 0.07, [520, 260], 0.7), whistle(0.04, 0.46, wobble(900, 1900, 0.08), 0.1)]],
    [0.84, HOORAY],
  ],
  still: 0.97,
  brief: [0.56, 0.96],
  tap: {
    moves: { "left-star": somersault(24), "right-star": somersault(24) },
    sound: [repeat(2, 0.1, pluck(0, 0.06, [620, 300]), puff(0, 0.04, [1400], 0.5))],
    mood: "surprised",
  },
};
