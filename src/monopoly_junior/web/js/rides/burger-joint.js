// Her burger is hungrier than she is: it wakes up, and gobbles her fries.

import { swaying } from "../model/ride.js";
import {
  brass,
  C5,
  C6,
  E5,
  G5,
  pluck,
  puff,
  repeat,
  tune,
  whistle,
  wobble,
} from "../sound/instruments.js";
import {
  appearing,
  DOWN,
  JELLY,
  somersault,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {(at: number) => import("./shared/acting.js").Move} */
const dropped = (at) =>
  moving([at, { y: -260 }, "ease-in"], [at + 0.08, {}], [at + 0.1, { y: -7 }], [at + 0.13, {}]);

/** @type {(at: number, x: number) => import("./shared/acting.js").Move} */
const gobbled = (at, x) =>
  moving(...thrown(at, at + 0.17, { x, y: -26, height: 62, turn: 270, small: 1 }), [
    at + 0.2,
    { x: x + 20, y: -18, turn: 270, scale: 0 },
  ]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver: moving(
      [0.3, {}],
      [0.36, { turn: 5 }],
      [0.46, { turn: -7, y: 3 }],
      [0.74, { turn: -5, y: 3 }],
      ...swaying({ y: 3 }, { y: 3, scaleY: 1.06 }, 2, { from: 0.8 }),
    ),
    "right-arm": turning(
      [0.26, 20],
      [0.36, -4],
      [0.46, -50],
      [0.74, -44],
      ...waving(0.8, 1, UP, -14),
    ),
    "left-arm": turning([0.38, DOWN], [0.46, -50], [0.74, -44], ...waving(0.8, 1, UP, -14)),
    patty: dropped(0),
    cheese: dropped(0.06),
    salad: dropped(0.12),
    bun: dropped(0.18),
    eyes: moving(...appearing(0.33, 0.07)),
    lid: turning(
      [0.4, 0],
      [0.47, 32],
      [0.7, 35],
      [0.74, 0],
      [0.78, 8],
      [0.82, 0],
      [0.87, 12],
      [0.96, 0],
    ),
    jaws: moving([0.4, { scaleY: 0 }], [0.47, {}], [0.7, {}], [0.74, { scaleY: 0 }]),
    burger: moving(
      [0.72, {}],
      [0.76, { scaleX: 1.12, scaleY: 0.88 }],
      [0.86, { scaleX: 0.96, scaleY: 1.1 }],
      [0.94, {}],
    ),
    "fry-1": gobbled(0.53, 116),
    "fry-2": gobbled(0.48, 104),
    "fry-3": gobbled(0.43, 92),
    burp: moving([0.85, { x: 10, y: 50, scale: 0 }, "ease-out"], [1, { x: -20, turn: -14 }]),
  },
  moods: [
    [0, "calm"],
    [0.22, "brave"],
    [0.38, "surprised"],
    [0.78, "glad"],
  ],
  sounds: [
    [0.08, [tune(pluck, 0, 0.12, 0.12, [C5, E5, G5, C6])]],
    [0.44, [repeat(3, 0.1, whistle(0, 0.16, [600, 1300], 0.12))]],
    [0.73, [repeat(2, 0.14, puff(0, 0.08, [1800, 800]))]],
    [0.86, [brass(0, 0.26, wobble(190, 130, 0.1), 0.22)]],
  ],
  still: 0.6,
  brief: [0.42, 0.82],
  tap: {
    moves: { wobble: JELLY, ketchup: somersault(40) },
    sound: [pluck(0, 0.4, wobble(240, 480, 0.14))],
    mood: "surprised",
  },
};
