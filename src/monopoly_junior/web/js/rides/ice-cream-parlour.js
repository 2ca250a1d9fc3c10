// A penguin flings scoops on her cone, until they are high enough for a giraffe to lick.

import { sampled } from "../model/ride.js";
import {
  bell,
  brass,
  C5,
  C6,
  E5,
  E6,
  G5,
  repeat,
  tune,
  whistle,
  wind,
  wobble,
} from "../sound/instruments.js";
import { DOWN, JELLY, jump, KICK, shadowOf, turning, UP, waving } from "./shared/acting.js";
import { HOORAY, jolt, moving } from "./shared/gestures.js";

/** Flies from the penguin to its place in the tower. @type {(n: number) => import("./shared/acting.js").Move} */
function scoop(n) {
  const from = 0.02 + n * 0.09;
  const flight = sampled(
    (along) => ({
      x: 100 * (1 - along),
      y: (n * 27 + 4) * (1 - along) - 190 * along * (1 - along),
      turn: 200 * (1 - along),
      scale: Math.min(1, along * 5),
    }),
    { from, to: from + 0.12, steps: 8 },
  );
  return moving(...flight, [from + 0.14, { scaleX: 1.15, scaleY: 0.85 }], [from + 0.17, {}]);
}

const driver = moving(
  [0.48, {}],
  [0.55, { x: -6 }],
  [0.62, { x: 8 }],
  [0.7, { x: 6 }],
  ...jump(0.88, 1, 6, { x: 6 }),
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.25),
    "right-arm": turning([0, -4], [0.5, 6], [0.7, 0]),
    "left-arm": turning([0.4, DOWN], ...waving(0.48, 0.7, 10, -30), ...waving(0.84, 1, UP, -14)),
    "left-leg": turning([0.48, 0], [0.56, KICK], [0.66, 0]),
    "right-leg": turning([0.88, 0], [0.94, -20], [1, 0]),
    cone: turning([0, 4], [0.46, -4], [0.54, -18], [0.64, 8], [0.72, 3]),
    "scoop-1": scoop(0),
    "scoop-2": scoop(1),
    "scoop-3": scoop(2),
    "scoop-4": scoop(3),
    "scoop-5": moving(...scoop(4).keys, [0.8, {}], [0.88, { x: 62, y: 22, turn: 90, scale: 0 }]),
    flipper: turning(...waving(0, 0.45, -10, 50, 10)),
    penguin: moving(
      [0.58, {}],
      [0.66, { y: 16, scaleY: 0.9 }],
      [0.86, { y: 16, scaleY: 0.9 }],
      [0.94, {}],
    ),
    giraffe: moving(
      [0.54, { x: 160, y: 20 }, "ease-out"],
      [0.7, { x: -28, y: -12 }],
      [0.84, { x: -28, y: -12 }],
      [0.92, { x: -16, y: -8, turn: 4 }],
      [1, { x: -18, y: -10 }],
    ),
    tongue: moving(
      [0.68, { scale: 0 }],
      [0.75, { scale: 1.15 }],
      [0.8, { scale: 1.15, turn: 14 }],
      [0.88, { scale: 0.35 }],
    ),
  },
  moods: [
    [0, "calm"],
    [0.2, "brave"],
    [0.56, "surprised"],
    [0.86, "glad"],
  ],
  sounds: [
    [0.14, [tune(bell, 0, 0.18, 0.14, [C5, E5, G5, C6, E6])]],
    [0.52, [whistle(0, 0.3, wobble(700, 600, 0.1), 0.12)]],
    [0.74, [wind(0, 0.24, [500, 2600], 0.45), bell(0.26, 0.1, [520, 220])]],
    [0.88, HOORAY],
  ],
  still: 0.77,
  brief: [0.56, 0.96],
  tap: {
    moves: { tower: JELLY, flap: jolt({ y: -14, turn: 8 }) },
    sound: [repeat(2, 0.16, brass(0, 0.12, [520, 700, 480], 0.12))],
    mood: "surprised",
  },
};
