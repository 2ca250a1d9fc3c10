// She dusts the dinosaur's nose. It sneezes itself apart, and its head comes down on its tail.

import {
  A5,
  C5,
  C6,
  D5,
  E5,
  G5,
  organ,
  pluck,
  puff,
  repeat,
  tune,
  wind,
} from "../sound/instruments.js";
import {
  DOWN,
  jump,
  KICK,
  shadowOf,
  somersault,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { HOORAY, moving } from "./shared/gestures.js";

const ON_TAIL = { x: 128, y: 10, turn: 360 };

const driver = moving(
  [0, { x: 10 }],
  [0.3, { x: 12, turn: 3 }],
  [0.44, { x: 4 }],
  [0.54, { x: -20, y: -14, turn: -14 }],
  [0.64, { x: -16 }],
  ...jump(0.82, 1, 12, { x: -16 }),
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.25),
    "right-arm": turning(
      ...waving(0, 0.3, -58, -74, 6),
      [0.44, -30],
      [0.54, -60],
      [0.7, 10],
      ...waving(0.82, 1, UP, -14),
    ),
    "left-arm": turning([0.44, DOWN], [0.52, -40], [0.7, 20], ...waving(0.82, 1, UP, -14)),
    "left-leg": turning([0.48, 0], [0.55, KICK], [0.64, 0]),
    "right-leg": turning([0.48, 0], [0.55, -56], [0.64, 0]),
    skull: moving(
      [0.12, { y: 16, turn: -14 }],
      [0.24, { y: 6, turn: 4 }],
      [0.28, { y: 10, turn: -2 }],
      [0.42, { x: 8, turn: 28 }, "ease-in"],
      [0.47, { x: -10, y: 8, turn: -16 }],
      ...thrown(0.52, 0.76, { ...ON_TAIL, height: 50, small: 1 }),
      [0.81, { ...ON_TAIL, y: 18 }],
      [0.88, ON_TAIL],
    ),
    jaw: turning(
      [0.16, 0],
      [0.24, -14],
      [0.28, -4],
      [0.42, -30],
      [0.5, 0],
      ...waving(0.8, 1, 0, -20),
    ),
    ribs: moving(
      [0.3, {}],
      [0.42, { scale: 1.1 }],
      [0.47, { scale: 0.94 }],
      [0.58, { y: -34, turn: 14 }],
      [0.7, {}],
    ),
    legs: moving(...jump(0.46, 0.68, 14)),
    tail: moving(
      [0.46, {}],
      [0.58, { x: 12, y: -22, turn: -40 }],
      [0.74, { turn: -8 }],
      [0.81, {}],
      [0.88, { turn: -8 }],
    ),
    sneeze: moving(
      [0.45, { scale: 0 }, "ease-out"],
      [0.52, {}],
      [0.64, { x: -30, scale: 1.2, opacity: 0 }],
    ),
    painting: moving([0.48, {}], [0.55, { turn: 34 }], [0.66, { turn: -16 }], [0.78, { turn: 12 }]),
  },
  moods: [
    [0, "brave"],
    [0.3, "surprised"],
    [0.8, "glad"],
  ],
  sounds: [
    [0, [repeat(4, 0.1, wind(0, 0.07, [3000, 4200], 0.16))]],
    [0.2, [organ(0, 0.14, [300, 400]), organ(0.22, 0.24, [380, 620])]],
    [
      0.46,
      [
        puff(0, 0.3, [3400, 900], 1),
        tune(pluck, 0.14, 0.06, 0.05, [900, 700, 1100, 620, 980, 540]),
      ],
    ],
    [0.76, [pluck(0, 0.08, [520, 260])]],
    [0.84, HOORAY],
  ],
  still: 0.26,
  brief: [0.42, 0.82],
  tap: {
    moves: { rattle: somersault(20) },
    sound: [tune(pluck, 0, 0.07, 0.08, [C5, D5, E5, G5, A5, C6])],
    mood: "surprised",
  },
};
