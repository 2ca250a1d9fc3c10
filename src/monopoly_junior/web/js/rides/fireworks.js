// She pushes the plunger, the sky blooms, and the rocket floats home under a parachute.

import { bell, C6, C7, E6, G6, pluck, puff, tune, whistle, wind } from "../sound/instruments.js";
import {
  appearing,
  DOWN,
  JELLY,
  jump,
  KICK,
  peeking,
  shadowOf,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** It opens once and stays, so that nothing flashes. @param {number} at */
const bloom = (at) =>
  moving(
    [at, { scale: 0, turn: -20 }, "ease-out"],
    [at + 0.16, {}, "linear"],
    [1, { scale: 1.1, y: 5, turn: 8 }],
  );

const HIGH = { x: -42, y: -140 };

const driver = moving(
  [0, {}],
  [0.06, { y: -6, scaleY: 1.03 }],
  [0.13, { turn: 4, scaleY: 0.92 }],
  [0.26, {}],
  [0.46, { turn: -7 }],
  ...jump(0.58, 0.8, 20),
  ...jump(0.8, 1, 10),
);
const leg = turning([0.62, 0], [0.69, KICK], [0.77, 0]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.4),
    "right-arm": turning(
      [0, -6],
      [0.06, -12],
      [0.13, 12],
      [0.26, 20],
      [0.44, UP],
      ...waving(0.6, 1, -15, UP, 5),
    ),
    "left-arm": turning([0.44, DOWN], ...waving(0.6, 1, -15, UP, 5)),
    "left-leg": leg,
    "right-leg": leg,
    plunger: moving([0.06, {}], [0.13, { y: 25 }]),
    spark: moving(
      [0.12, { scale: 0 }],
      [0.14, { y: 1 }, "linear"],
      [0.19, { x: 36, y: 3, turn: 90 }, "linear"],
      [0.23, { x: 70, y: -10, turn: 180 }, "linear"],
      [0.26, { x: 96, y: -8, turn: 270, scale: 0 }],
    ),
    rocket: moving(
      [0.18, { y: 6 }],
      [0.23, { y: 6, turn: 4 }],
      [0.28, { y: 6, scaleX: 1.2, scaleY: 0.75 }, "ease-in"],
      [0.36, { x: -10, y: -50, turn: -12, scaleY: 1.1 }, "linear"],
      [0.46, { ...HIGH, turn: -22, scale: 0.5 }],
      [0.49, { ...HIGH, scale: 0 }],
      [0.58, { x: -30, y: -70, scale: 0 }],
      [0.7, { x: -26, y: -20, scale: 0.6, turn: 12 }],
      [0.85, { x: -12, y: -6, scale: 0.6, turn: -10 }],
      [1, { y: 5, scale: 0.6 }],
    ),
    flame: moving(...appearing(0.28, 0.06), [0.46, { scaleY: 1.5 }], [0.49, { scale: 0 }]),
    parachute: moving(...appearing(0.6)),
    burst: bloom(0.46),
    "left-burst": bloom(0.55),
    "right-burst": bloom(0.63),
  },
  moods: [
    [0, "brave"],
    [0.32, "surprised"],
    [0.58, "glad"],
  ],
  sounds: [
    [0.1, [pluck(0, 0.08, [420, 240]), wind(0.06, 0.28, [3000, 4200], 0.15)]],
    [0.29, [whistle(0, 0.34, [700, 1700], 0.12)]],
    [0.46, [puff(0, 0.3, [900, 300], 0.6), tune(bell, 0, 0.18, 0.45, [C6, E6, G6])]],
    [0.7, [tune(puff, 0, 0.07, 0.03, [3800, 2600, 4400, 3000])]],
  ],
  still: 0.82,
  brief: [0.38, 0.78],
  tap: {
    moves: { heart: peeking({}, { scale: 0 }), moon: JELLY, "moon-eyes": peeking({ scaleY: 0.3 }) },
    sound: [puff(0, 0.12, [1400, 600], 0.4), tune(bell, 0.05, 0.09, 0.3, [G6, E6, C7])],
    mood: "surprised",
  },
};
