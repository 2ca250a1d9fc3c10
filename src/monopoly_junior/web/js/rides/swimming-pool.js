// She makes a huge splash, and the hippo puts up an umbrella to keep dry in the pool.

import { sampled } from "../model/ride.js";
import { bell, brass, pluck, repeat, splash, whistle, wobble } from "../sound/instruments.js";
import {
  appearing,
  DOWN,
  JELLY,
  KICK,
  somersault,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { HOORAY, moving } from "./shared/gestures.js";

const AFLOAT = { x: 112, y: 136, turn: 360 };

/** @type {(at: number, x: number) => import("./shared/acting.js").Move} */
const drop = (at, x) =>
  moving(...thrown(at, at + 0.2, { x, y: -64, height: 80 }), [
    at + 0.27,
    { x: x + 34, y: -76, scale: 0 },
  ]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    diver: moving(
      [0, {}],
      [0.06, { y: 10 }, "ease-out"],
      [0.13, { y: -22 }, "ease-in"],
      [0.2, { y: 18, scaleY: 0.9 }, "linear"],
      // She turns about her middle, and not about her feet.
      ...sampled(
        (along) => {
          const angle = 2 * Math.PI * along;
          return {
            x: 112 * along - 60 * Math.sin(angle),
            y: 300 * along ** 3 - 70 * along - 60 * (1 - Math.cos(angle)),
            turn: 360 * along,
          };
        },
        { from: 0.23, to: 0.52, steps: 20 },
      ),
      [0.55, { ...AFLOAT, y: 310 }],
      [0.7, { ...AFLOAT, y: 310 }, "ease-out"],
      [0.82, { ...AFLOAT, y: 126 }],
      [0.91, { ...AFLOAT, y: 141 }],
      [1, AFLOAT],
    ),
    "left-arm": turning([0, 10], [0.13, UP], [0.2, DOWN], [0.3, UP], ...waving(0.8, 1, UP, -12)),
    "right-arm": turning([0, 10], [0.13, UP], [0.2, DOWN], [0.3, UP], ...waving(0.8, 1, UP, -12)),
    "left-leg": turning([0.24, 0], [0.34, KICK], [0.6, 0]),
    "right-leg": turning([0.24, 0], [0.34, KICK], [0.6, 0]),
    ring: moving(...appearing(0.6)),
    board: turning(
      [0, 0],
      [0.06, 6],
      [0.12, -2],
      [0.2, 11],
      [0.25, -7],
      [0.31, 5],
      [0.37, -3],
      [0.43, 0],
    ),
    splash: moving(
      [0.49, { scale: 0 }, "ease-out"],
      [0.58, { scale: 1.15 }],
      [0.68, {}, "ease-in"],
      [0.78, { scaleY: 0, opacity: 0 }],
    ),
    "drop-1": drop(0.54, 96),
    "drop-2": drop(0.6, 122),
    "drop-3": drop(0.66, 148),
    umbrella: moving(...appearing(0.42, 0.12)),
    hippo: moving(
      [0.5, {}],
      [0.6, { y: -8, turn: 5 }],
      [0.74, { y: 5, turn: -3 }],
      [0.88, { y: -3 }],
      [1, {}],
    ),
  },
  moods: [
    [0, "brave"],
    [0.3, "surprised"],
    [0.7, "glad"],
  ],
  sounds: [
    [0.05, [repeat(2, 0.28, pluck(0, 0.26, wobble(200, 380, 0.14)))]],
    [0.25, [whistle(0, 0.48, [700, 1400, 500], 0.16)]],
    [0.5, [splash(0)]],
    [0.72, [repeat(3, 0.12, bell(0, 0.06, [900, 1500], 0.2))]],
    [0.84, HOORAY],
  ],
  still: 0.84,
  brief: [0.46, 0.86],
  tap: {
    moves: { chuckle: JELLY, ball: somersault(46) },
    sound: [repeat(2, 0.18, brass(0, 0.14, [170, 220, 160], 0.22))],
    mood: "surprised",
  },
};
