// The only free space is too small, so her car breathes in.

import {
  beep,
  bell,
  brass,
  E5,
  pluck,
  repeat,
  whistle,
  wind,
  wobble,
} from "../sound/instruments.js";
import { DOWN, JELLY, jump, turning, UP, waving } from "./shared/acting.js";
import { about, HOORAY, moving, popping } from "./shared/gestures.js";

/** Rolls, and moves in with the body. @type {(x: number) => import("./shared/acting.js").Move} */
const wheel = (x) => moving([0, { turn: -720 }, "ease-out"], [0.24, {}], [0.5, {}], [0.6, { x }]);

const SLIM = { scaleX: 0.66, scaleY: 1.4 };

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    car: moving(
      [0, { x: -250, y: 38 }, "ease-out"],
      [0.24, { y: 38 }],
      [0.32, { y: 20 }],
      [0.37, { y: 38 }],
      [0.43, { y: 20 }],
      [0.48, { y: 38 }],
      [0.64, { y: 38 }],
      [0.72, { y: -16 }, "ease-in"],
      [0.78, { y: -4 }],
    ),
    body: about(
      [0, -16],
      [0.5, {}],
      [0.6, SLIM],
      [0.78, SLIM],
      [0.83, { scaleX: 0.72, scaleY: 1.28 }],
      [0.9, SLIM],
    ),
    driver: moving(
      [0.2, {}],
      [0.26, { turn: 8 }],
      [0.34, { turn: -6 }],
      [0.5, {}],
      [0.6, { x: 5, y: -13 }],
      [0.78, { x: 5, y: -13 }],
      [0.83, { x: 5, y: -8 }],
      [0.9, { x: 5, y: -13 }],
    ),
    "left-arm": turning([0.5, DOWN], ...waving(0.78, 1, UP, -16)),
    "right-arm": turning([0.5, 10], ...waving(0.78, 1, UP, -16)),
    "back-wheel": wheel(18),
    "front-wheel": wheel(-14),
    bus: moving(
      [0.3, {}],
      [0.33, { x: -6, turn: -3 }],
      [0.38, {}],
      [0.76, {}],
      [0.82, { turn: -3 }],
      [0.9, {}],
    ),
    van: moving(
      [0.41, {}],
      [0.44, { x: 6, turn: 3 }],
      [0.49, {}],
      [0.76, {}],
      [0.82, { turn: 3 }],
      [0.9, {}],
    ),
    bird: moving(...jump(0.3, 0.48, 30), ...jump(0.78, 0.96, 20)),
    hearts: popping(0.84),
  },
  moods: [
    [0, "calm"],
    [0.32, "surprised"],
    [0.5, "brave"],
    [0.78, "glad"],
  ],
  sounds: [
    [0, [brass(0, 0.45, wobble(220, 140, 0.06), 0.14)]],
    [0.32, [repeat(2, 0.22, pluck(0, 0.16, [300, 180]))]],
    [0.5, [wind(0, 0.24, [600, 2400], 0.4), whistle(0, 0.24, [400, 1100], 0.14)]],
    [0.77, [bell(0, 0.09, [300, 760])]],
    [0.84, HOORAY],
  ],
  still: 0.97,
  brief: [0.48, 0.88],
  tap: {
    moves: { honk: JELLY, sign: turning(...waving(0, 1, 0, 14)) },
    sound: [repeat(2, 0.17, beep(0, 0.12, [E5]))],
    mood: "surprised",
  },
};
