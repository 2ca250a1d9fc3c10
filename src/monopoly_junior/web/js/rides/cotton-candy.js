// She winds up far too much candy, takes one bite, and comes out with a pink beard.

import { swaying } from "../model/ride.js";
import {
  A5,
  bell,
  C5,
  C6,
  D5,
  E5,
  E6,
  G5,
  organ,
  pluck,
  repeat,
  tune,
  wind,
  wobble,
} from "../sound/instruments.js";
import {
  appearing,
  DOWN,
  JELLY,
  jump,
  KICK,
  shadowOf,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {(at: number, x: number, y: number) => import("./shared/acting.js").Move} */
const tuft = (at, x, y) =>
  moving(...thrown(at, at + 0.3, { x, y, height: 50, turn: 200 }), [
    at + 0.38,
    { x, y: y + 20, turn: 200, scale: 0 },
  ]);

const driver = moving(
  [0, { turn: 3 }],
  [0.12, { turn: 6 }],
  [0.24, { turn: 2 }],
  [0.34, { turn: 5 }],
  [0.46, { turn: -6 }],
  [0.52, { turn: -6 }],
  [0.6, { turn: 3, scaleY: 0.95 }],
  ...jump(0.72, 0.94, 12),
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.45),
    "right-arm": turning(
      ...waving(0, 0.34, -24, -6, 5),
      [0.46, 8],
      [0.52, 8],
      [0.6, 20],
      [0.72, 6],
    ),
    "left-arm": turning([0.36, DOWN], [0.46, -10], [0.62, 30], ...waving(0.72, 1, UP, -15)),
    "left-leg": turning([0.76, 0], [0.83, KICK], [0.9, 0]),
    "right-leg": turning([0.38, 0], [0.46, -20], [0.56, 0]),
    cone: turning(
      ...waving(0, 0.34, 74, 44, 5),
      [0.46, 10],
      [0.52, 14],
      [0.59, -78],
      [0.63, -72],
      [0.72, 14],
      [0.85, 6],
      [1, 12],
    ),
    floss: moving(
      [0, { scale: 0.15 }, "linear"],
      [0.34, { scale: 0.8 }],
      [0.46, { scale: 1.06 }],
      [0.52, {}],
      [0.6, { scale: 0.85 }],
      [0.72, { scale: 0.78 }],
    ),
    beard: moving(...appearing(0.59, 0.05)),
    machine: moving(...swaying({}, { scaleX: 1.03, scaleY: 0.95 }, 4, { to: 0.4 })),
    crank: moving([0, {}, "ease-out"], [0.6, { turn: 720 }]),
    wisps: moving(...swaying({ x: -8 }, { x: 8, scaleY: 1.5 }, 4, { to: 0.4 }), [
      0.5,
      { scale: 0.8 },
    ]),
    "tuft-1": tuft(0, 70, -30),
    "tuft-2": tuft(0.1, -70, 40),
    "tuft-3": tuft(0.2, 84, 20),
  },
  moods: [
    [0, "brave"],
    [0.34, "surprised"],
    [0.62, "glad"],
  ],
  sounds: [
    [
      0,
      [
        wind(0, 0.7, [1500, 3000, 1500, 3000], 0.2),
        tune(pluck, 0, 0.14, 0.12, [C5, D5, E5, G5, A5]),
      ],
    ],
    [0.56, [repeat(2, 0.13, organ(0, 0.11, [330, 480, 300]))]],
    [0.72, [tune(bell, 0, 0.1, 0.3, [G5, C6, E6])]],
  ],
  still: 0.74,
  brief: [0.42, 0.82],
  tap: {
    moves: { jiggle: JELLY, "beard-wag": turning(...waving(0, 1, 0, 12)) },
    sound: [pluck(0, 0.45, wobble(330, 660, 0.12))],
    mood: "surprised",
  },
};
