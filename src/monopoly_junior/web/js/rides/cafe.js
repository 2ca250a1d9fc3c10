// Cream piles up on her hot chocolate, and she flips the cherry on top with a spoon.

import {
  A6,
  bell,
  C5,
  C6,
  E5,
  E6,
  G5,
  G6,
  pluck,
  repeat,
  tune,
  whistle,
  wind,
} from "../sound/instruments.js";
import { appearing, DOWN, somersault, thrown, turning, UP, waving } from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

const ON_TOP = { x: 64, y: -140, turn: 360 };

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver: moving(
      [0.2, {}],
      [0.36, { y: 2, turn: -5 }],
      [0.42, { y: 4, turn: 3 }],
      [0.56, { y: 2 }],
      [0.7, { y: 4, scaleY: 0.96 }],
      [0.78, { y: 2, scaleY: 1.07, turn: -4 }],
      [0.9, { y: 2, turn: 4 }],
      [1, { y: 1 }],
    ),
    "right-arm": moving(
      [0.2, { turn: 10 }],
      [0.36, { turn: -50 }, "ease-in"],
      ...turning([0.42, 32], [0.6, 32], ...waving(0.74, 1, UP, -18)).keys,
    ),
    "left-arm": turning([0.6, DOWN], ...waving(0.74, 1, UP, -22)),
    steam: moving([0, {}], [0.14, { y: -30, opacity: 0 }]),
    cream: moving(
      ...appearing(0.02, 0.1),
      [0.68, {}],
      [0.72, { scaleX: 1.1, scaleY: 0.84 }],
      [0.8, { scaleY: 1.04 }],
      [0.88, {}],
    ),
    "cream-middle": moving(...appearing(0.1, 0.1)),
    "cream-top": moving(...appearing(0.18, 0.1)),
    spoon: turning([0.4, 12], [0.43, -26], [0.6, -26], [0.68, 12]),
    cherry: moving(
      ...thrown(0.41, 0.68, { ...ON_TOP, height: 90, small: 1 }),
      [0.72, { ...ON_TOP, y: -127, scaleY: 0.85 }],
      [0.8, { ...ON_TOP, y: -144 }],
      [0.88, ON_TOP],
    ),
    cup: turning([0.76, 0], [0.84, -2], [0.92, 2], [1, 0]),
  },
  moods: [
    [0, "calm"],
    [0.26, "brave"],
    [0.46, "surprised"],
    [0.7, "glad"],
  ],
  sounds: [
    [
      0.02,
      [repeat(3, 0.16, wind(0, 0.12, [1800, 3200], 0.2)), tune(pluck, 0, 0.16, 0.14, [C5, E5, G5])],
    ],
    [0.41, [bell(0, 0.12, [A6], 0.25), whistle(0.03, 0.48, [600, 1400, 900], 0.14)]],
    [0.68, [bell(0, 0.09, [300, 700]), tune(bell, 0.12, 0.1, 0.35, [G5, C6, E6])]],
  ],
  still: 0.88,
  brief: [0.38, 0.78],
  tap: {
    moves: { croissant: somersault(26), "cup-giggle": turning(...waving(0, 1, 0, 4)) },
    sound: [repeat(3, 0.13, bell(0, 0.2, [G6], 0.25))],
    mood: "surprised",
  },
};
