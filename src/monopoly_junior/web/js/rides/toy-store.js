// She winds a big box, and a tiny duck peeps out. He is sitting on an enormous teddy.

import { swaying } from "../model/ride.js";
import {
  A5,
  bell,
  brass,
  C6,
  D6,
  E6,
  organ,
  puff,
  repeat,
  tune,
  whistle,
  wobble,
} from "../sound/instruments.js";
import {
  DOWN,
  jump,
  KICK,
  peeking,
  shadowOf,
  somersault,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { HOORAY, moving, SPRING } from "./shared/gestures.js";

const driver = moving(
  ...swaying({ x: 18, turn: 6 }, { x: 18, turn: 2 }, 2, { to: 0.26 }),
  [0.44, { x: 20, turn: 10 }, "ease-out"],
  [0.54, { x: -6, y: -16, turn: -10 }],
  [0.64, {}],
  ...jump(0.72, 0.96, 18),
);
const leg = turning([0.46, 0], [0.54, KICK], [0.64, 0], [0.76, 0], [0.84, KICK], [0.92, 0]);
/** The spring's top, after it is let go. @type {[time: number, y: number][]} */
const BOUNCES = [
  [0.55, -14],
  [0.64, 18],
  [0.73, -4],
  [0.82, 14],
  [0.91, 4],
  [1, 10],
];
/** @type {(pose: (y: number) => import("../model/ride.js").Pose) => import("../model/ride.js").Key[]} */
const bouncing = (pose) => BOUNCES.map(([time, y]) => [time, pose(y)]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.25),
    "right-arm": turning(
      ...waving(0, 0.26, -14, 16),
      [0.44, 10],
      [0.54, UP],
      ...waving(0.7, 1, -10, UP),
    ),
    "left-arm": turning([0.44, DOWN], [0.54, UP], ...waving(0.7, 1, -10, UP)),
    "left-leg": leg,
    "right-leg": leg,
    crank: moving(...swaying({}, { scaleY: -1 }, 2, { to: 0.26 })),
    box: moving(
      ...swaying({}, { turn: 2 }, 2, { to: 0.26 }),
      [0.4, {}],
      [0.46, { scaleX: 1.08, scaleY: 0.9 }],
      [0.53, { scaleX: 0.97 }],
      [0.6, {}],
    ),
    lid: turning([0.24, 0], [0.3, 48], [0.45, 48], [0.52, 150], [0.62, 132]),
    spring: moving([0.46, { scaleY: 0 }, "ease-out"], ...bouncing((y) => ({ scaleY: 1 - y / 40 }))),
    teddy: moving([0.46, { y: 96, scale: 0.5 }, "ease-out"], ...bouncing((y) => ({ y }))),
    "teddy-arm": turning([0.48, 60], ...waving(0.58, 1, -36, 4)),
    duck: moving(
      [0.26, { x: -20, y: 56 }, SPRING],
      [0.34, { x: -20, y: -6 }],
      [0.46, { x: -20, y: -6 }, "ease-out"],
      ...bouncing((y) => ({ y: y / 0.8 - 174 })),
    ),
  },
  moods: [
    [0, "brave"],
    [0.3, "calm"],
    [0.48, "surprised"],
    [0.68, "glad"],
  ],
  sounds: [
    [0, [tune(bell, 0, 0.1, 0.2, [C6, C6, D6, D6, E6])]],
    [0.31, [brass(0, 0.1, [900, 700], 0.1)]],
    [0.47, [puff(0, 0.1, [900]), organ(0, 0.55, wobble(220, 520, 0.2))]],
    [0.76, HOORAY],
  ],
  still: 0.84,
  brief: [0.3, 0.7],
  tap: {
    moves: { ball: somersault(16), engine: peeking({ x: 18, turn: -8 }) },
    sound: [repeat(2, 0.18, whistle(0, 0.14, [A5], 0.14), whistle(0, 0.14, [C6], 0.12))],
    mood: "surprised",
  },
};
