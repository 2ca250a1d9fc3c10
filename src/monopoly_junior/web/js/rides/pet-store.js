// She throws the puppy a bone, and the goldfish leaps out and catches it.

import { swaying } from "../model/ride.js";
import { brass, pluck, repeat, splash, whistle } from "../sound/instruments.js";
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
import { moving, popping } from "./shared/gestures.js";

const driver = moving(
  [0, {}],
  [0.14, { turn: -8, scaleY: 0.95 }],
  [0.24, { x: 6, turn: 8 }],
  [0.44, {}],
  [0.52, { y: -8, turn: -6 }],
  [0.62, {}],
  ...swaying({}, { turn: -6, y: -3 }, 2, { from: 0.74 }),
);
const CATCH = { x: 108, y: -118, turn: 440 };
/** @type {(x: number) => import("./shared/acting.js").Move} */
const drop = (x) =>
  moving(...thrown(0.68, 0.86, { x, y: -10, height: 34 }), [0.9, { x, opacity: 0 }]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.25),
    "right-arm": turning(
      [0, -14],
      [0.14, 24],
      [0.22, -50],
      [0.5, -20],
      ...waving(0.74, 1, UP, -10),
    ),
    "left-arm": turning([0.44, DOWN], [0.52, UP], ...waving(0.74, 1, UP, 0)),
    "left-leg": turning([0.14, 0], [0.24, KICK], [0.44, 0]),
    "right-leg": turning([0.44, 0], [0.52, -20], [0.62, 0]),
    bone: moving(...thrown(0.17, 0.48, { ...CATCH, height: 56, small: 1 }), [
      0.485,
      { ...CATCH, opacity: 0 },
    ]),
    caught: moving([0.475, { opacity: 0 }], [0.48, {}]),
    fish: moving(
      [0, { x: 6 }],
      [0.26, { y: 10, turn: 40 }, "ease-in"],
      [0.36, { x: -10, y: -66, turn: 60 }, "ease-out"],
      [0.48, { x: -58, y: -84, scale: 1.25 }],
      [0.6, { x: -14, y: -108, turn: 200, scale: 1.15 }, "ease-in"],
      [0.7, { y: -16, turn: 300 }, "ease-out"],
      [0.78, { x: 2, turn: 360 }],
      [0.9, { x: 2, y: -6, turn: 366 }],
      [1, { x: 2, turn: 360 }],
    ),
    fin: turning(...waving(0, 1, -18, 18, 12)),
    puppy: moving(...jump(0.26, 0.58, 48)),
    "puppy-head": turning([0, -14], [0.24, -8], [0.5, 8], [0.66, 24], [0.8, 24], [0.92, -10]),
    ear: turning([0.34, 0], [0.5, -80], [0.62, -60], [0.8, 0]),
    tail: turning(...waving(0, 0.3, -14, 18), [0.6, 50], ...waving(0.8, 1, -14, 18)),
    "drop-1": drop(-44),
    "drop-2": drop(44),
    heart: popping(0.84),
  },
  moods: [
    [0, "calm"],
    [0.42, "surprised"],
    [0.74, "glad"],
  ],
  sounds: [
    [0.04, [repeat(2, 0.16, brass(0, 0.1, [380, 620, 340], 0.2))]],
    [0.3, [whistle(0, 0.3, [500, 1400], 0.15)]],
    [0.48, [pluck(0, 0.08, [700, 300], 0.7)]],
    [0.68, [splash(0)]],
  ],
  still: 0.5,
  brief: [0.36, 0.76],
  tap: {
    moves: { parrot: somersault(0) },
    sound: [repeat(2, 0.16, brass(0, 0.12, [900, 1400, 1000], 0.1))],
    mood: "surprised",
  },
};
