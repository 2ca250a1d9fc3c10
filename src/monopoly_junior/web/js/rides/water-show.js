// She holds the hoop, the dolphin leaps through it, and she gets the splash.

import { sampled, swaying } from "../model/ride.js";
import { pluck, repeat, splash, whistle } from "../sound/instruments.js";
import { DOWN, KICK, somersault, thrown, turning, UP, waving } from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** Its top is in the middle of the hoop. @param {number} along */
function leap(along) {
  const off = 2 * along - 1;
  return {
    x: 164 + 104 * off,
    y: 126 + 200 * off * off,
    turn: (Math.atan(2.6 * off) * 180) / Math.PI,
  };
}

/** @type {(at: number, x: number, y: number) => import("./shared/acting.js").Move} */
const drop = (at, x, y) =>
  moving(...thrown(at, at + 0.14, { x, y, height: 50, turn: 120 }), [
    at + 0.18,
    { x: x * 1.1, y: y + 6, turn: 160, scale: 0 },
  ]);

// The hoop is in two halves, for the dolphin to pass between. Both turn about her shoulder.
/** @type {[number, number][]} */
const HOOP = [
  [0, -10],
  [0.2, 0],
  [0.52, 0],
  [0.66, 22],
  [0.82, 14],
  [1, 20],
];

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    dolphin: moving(
      [0, { x: 70, y: 250, turn: -50 }],
      [0.07, { x: 74, y: 236, turn: -40 }],
      ...sampled(leap, { from: 0.16, to: 0.6, steps: 20 }),
      [0.61, { x: 250, y: 390, turn: 60 }],
      [0.62, { x: 150, y: 390, turn: -60 }, "ease-out"],
      [0.74, { x: 176, y: 208, turn: -44, scale: 1.2 }],
      [0.88, { x: 176, y: 220, turn: -28, scale: 1.2 }],
      [1, { x: 178, y: 214, turn: -38, scale: 1.2 }],
    ),
    tail: turning(...waving(0, 1, -16, 16, 10)),
    hoop: { ...turning(...HOOP), pivot: [122, 46] },
    "left-arm": turning(
      ...HOOP.map(([time, turn]) => /** @type {[number, number]} */ ([time, -turn])),
    ),
    "right-arm": turning(
      [0.24, DOWN],
      [0.36, UP],
      [0.56, UP],
      [0.64, DOWN],
      ...waving(0.74, 1, UP, -28),
    ),
    "left-leg": turning([0.56, 0], [0.64, -55], [0.76, 0]),
    "right-leg": turning([0.76, 0], [0.86, KICK], [0.96, 0]),
    driver: moving(
      [0.56, {}],
      [0.63, { scaleX: 1.04, scaleY: 0.95 }],
      [0.68, { turn: 2 }],
      [0.73, { turn: -2 }],
      [0.78, {}],
    ),
    splash: moving(
      [0.52, { scale: 0 }, "ease-out"],
      [0.62, { scale: 1.15 }, "ease-in"],
      [0.73, { scale: 0.5, y: 56 }],
    ),
    "drop-1": drop(0.54, 50, -184),
    "drop-2": drop(0.55, 124, -164),
    "drop-3": drop(0.56, 6, -140),
    "drop-4": drop(0.55, -90, -30),
    wave: moving(...swaying({}, { x: -26, y: 4 }, 2)),
    "far-wave": moving(...swaying({ x: -24 }, { y: 3 }, 2)),
    crowd: moving(...swaying({}, { y: -7 }, 4, { from: 0.3 })),
    ball: moving(
      [0.14, {}],
      [0.26, { x: -10, y: -22, turn: -40 }],
      [0.4, { x: -8, y: 4, turn: -70 }],
      [0.66, { y: -6, turn: -30 }],
      [1, {}],
    ),
  },
  moods: [
    [0, "brave"],
    [0.3, "glad"],
    [0.55, "surprised"],
    [0.68, "glad"],
  ],
  sounds: [
    [0.02, [repeat(2, 0.1, whistle(0, 0.08, [1300, 2100], 0.12))]],
    [0.22, [whistle(0, 0.55, [500, 1200, 700], 0.15)]],
    [0.53, [splash(0)]],
    [0.76, [repeat(3, 0.1, whistle(0, 0.08, [1300, 2100], 0.12))]],
  ],
  still: 0.385,
  brief: [0.34, 0.74],
  tap: {
    moves: { "ball-hop": somersault(110), "dolphin-nod": turning(...waving(0, 1, 0, -14)) },
    sound: [pluck(0, 0.25, [300, 700]), repeat(2, 0.1, whistle(0.2, 0.08, [1500, 2200], 0.12))],
    mood: "glad",
  },
};
