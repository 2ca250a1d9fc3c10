// The pins jump over her ball, and then fall down laughing all the same.

import { swaying } from "../model/ride.js";
import { C6, E5, G5, organ, pluck, repeat, tune, whistle, wind } from "../sound/instruments.js";
import { clatter } from "../sound/town-last.js";
import { DOWN, JELLY, jump, KICK, shadowOf, thrown, turning, UP, waving } from "./shared/acting.js";
import { HOORAY, moving } from "./shared/gestures.js";

/** @type {(leap: number, fall: number, lying: import("../model/ride.js").Pose) => import("./shared/acting.js").Move} */
const pin = (leap, fall, lying) =>
  moving(
    ...swaying({}, { turn: 4 }, 2, { from: 0.14, to: leap - 0.02 }),
    ...jump(leap, leap + 0.28, 78),
    [fall, { turn: -8 }, "ease-in"],
    [fall + 0.08, lying],
    [fall + 0.11, { ...lying, y: (lying.y ?? 0) - 8 }],
    [fall + 0.14, lying],
  );
/** @type {(x: number, y: number) => import("./shared/acting.js").Move} */
const star = (x, y) => moving(...thrown(0.76, 0.94, { x, y, height: 20, turn: 144, scale: 1.3 }));

const driver = moving(
  [0, {}],
  [0.1, { x: -6, turn: -10 }],
  [0.2, { x: 12, turn: 14, scaleY: 0.92 }],
  [0.4, { x: 8, turn: 6 }],
  [0.54, { turn: -6 }],
  ...jump(0.76, 1, 26),
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.3),
    "right-arm": turning(
      [0, 40],
      [0.1, 62],
      [0.22, -24],
      [0.54, 30],
      [0.74, 30],
      ...waving(0.82, 1, UP, -14, 2),
    ),
    "left-arm": turning(
      [0, DOWN],
      [0.2, -10],
      [0.54, 30],
      [0.74, 30],
      ...waving(0.82, 1, UP, -14, 2),
    ),
    "left-leg": turning([0.1, 0], [0.2, -60], [0.44, 0], [0.8, 0], [0.88, KICK], [0.97, 0]),
    "right-leg": turning([0.8, 0], [0.88, KICK], [0.97, 0]),
    ball: moving(
      [0, {}],
      [0.1, { x: -18, y: -4, turn: -40 }, "ease-in"],
      [0.18, { x: 10, turn: 30 }, "linear"],
      [0.62, { x: 296, y: -14, turn: 700 }],
    ),
    "pin-1": pin(0.24, 0.68, { x: 4, y: -4, turn: -84 }),
    "pin-2": pin(0.3, 0.72, { x: -22, y: 12, turn: 86 }),
    "pin-3": pin(0.36, 0.76, { x: 16, y: -22, turn: -72 }),
    "star-1": star(-50, -64),
    "star-2": star(0, -96),
    "star-3": star(52, -66),
  },
  moods: [
    [0, "brave"],
    [0.38, "surprised"],
    [0.76, "glad"],
  ],
  sounds: [
    [0.16, [wind(0, 0.8, [260, 420, 260], 0.6)]],
    [0.3, [repeat(3, 0.12, whistle(0, 0.11, [600, 1300], 0.14))]],
    [0.66, [repeat(3, 0.07, organ(0, 0.05, [900, 760], 0.2)), clatter(0.18)]],
    [0.86, HOORAY],
  ],
  still: 0.46,
  brief: [0.42, 0.82],
  tap: {
    moves: { "pin-giggle": JELLY },
    sound: [tune(pluck, 0, 0.08, 0.07, [G5, E5, G5, C6])],
    mood: "surprised",
  },
};
