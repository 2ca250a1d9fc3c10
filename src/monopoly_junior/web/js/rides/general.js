// She pulls the cord, the curtains fly open on the space's own picture, and they greet each other.

import { swaying } from "../model/ride.js";
import { bell, E6, G6, pluck, repeat, wind } from "../sound/instruments.js";
import { DOWN, JELLY, jump, KICK, shadowOf, thrown, turning, UP, waving } from "./shared/acting.js";
import { moving } from "./shared/gestures.js";
// Fetched now, so that the picture's sound is on time.
import "../sound/everyday.js";

const driver = moving(
  [0, { x: 2, turn: 4 }],
  [0.06, { x: 2, turn: 4, scaleY: 1.04 }],
  [0.16, { turn: 1, scaleY: 0.92 }],
  [0.3, { turn: -5 }],
  ...jump(0.44, 0.7, 20),
  [0.84, { turn: 5 }],
  [1, { turn: 2 }],
);
const leg = turning([0.48, 0], [0.57, KICK], [0.66, 0]);

/** @type {(at: number, x: number, y: number, turn: number) => import("./shared/acting.js").Move} */
const heart = (at, x, y, turn) =>
  moving(...thrown(at, at + 0.24, { x, y, turn, height: 24 }), [1, { x, y: y - 8, turn: -turn }]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.3),
    "right-arm": turning([0.06, -34], [0.16, 8], [0.26, 8], ...waving(0.42, 1, UP, -8, 6)),
    "left-arm": turning([0.3, DOWN], [0.5, UP], [0.68, UP], [0.84, DOWN]),
    "left-leg": leg,
    "right-leg": leg,
    cord: moving(
      [0.06, {}],
      [0.16, { y: 40 }],
      [0.24, { y: 40 }],
      [0.32, { y: -44 }],
      [0.4, { y: -34 }],
    ),
    curtain: moving(
      [0.1, {}],
      [0.26, { scaleX: 0.13 }],
      [0.33, { scaleX: 0.22 }],
      [0.4, { scaleX: 0.17 }],
    ),
    picture: moving(
      [0.14, { scale: 0.86 }],
      [0.3, { scale: 1.04 }],
      [0.38, {}],
      ...jump(0.5, 0.76, 8),
    ),
    rays: turning([0, 0], [1, 30]),
    flag: moving(...swaying({ turn: -6 }, { turn: 8 }, 3)),
    "heart-1": heart(0.46, -4, -112, -12),
    "heart-2": heart(0.52, -92, -104, 10),
    "heart-3": heart(0.58, -48, -122, 8),
  },
  moods: [
    [0, "brave"],
    [0.2, "surprised"],
    [0.42, "glad"],
  ],
  sounds: [
    [0.08, [repeat(2, 0.09, pluck(0, 0.06, [520, 380])), wind(0.1, 0.3, [700, 2400], 0.4)]],
    [0.68, [bell(0, 0.16, [E6], 0.18), bell(0.1, 0.3, [G6], 0.18)]],
  ],
  joke: 0.38,
  still: 0.86,
  brief: [0.37, 0.77],
  tap: { moves: { wobble: JELLY }, sound: "tap", mood: "surprised" },
};
