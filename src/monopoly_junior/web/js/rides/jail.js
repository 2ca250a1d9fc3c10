// She plays a tune on the bars. The sleepy walrus wakes up dancing, and brings her a cake.

import { swaying } from "../model/ride.js";
import {
  A6,
  bell,
  C5,
  C6,
  E5,
  G4,
  G5,
  G6,
  pluck,
  repeat,
  tune,
  whistle,
} from "../sound/instruments.js";
import { DOWN, JELLY, jump, KICK, thrown, turning, UP, waving } from "./shared/acting.js";
import { moving, popping } from "./shared/gestures.js";

/** When each bar rings, from the left. */
const STRIKES = [0.3, 0.22, 0.06, 0.14];

/** Each bar shivers, takes a colour, and dances to the end. @type {import("../model/ride.js").Moves} */
const bars = Object.fromEntries(
  STRIKES.flatMap((at, n) => [
    [
      `bar-${n + 1}`,
      moving(
        [at, {}],
        [at + 0.03, { scaleX: 1.8 }],
        [at + 0.1, {}],
        ...swaying({}, { turn: n < 2 ? -3 : 3 }, 2, { from: 0.6 }),
      ),
    ],
    [`colour-${n + 1}`, moving([at, { opacity: 0 }], [at + 0.03, {}])],
  ]),
);

/** @type {(at: number, x: number, y: number) => import("./shared/acting.js").Move} */
const note = (at, x, y) =>
  moving(...thrown(at, at + 0.26, { x, y, height: 24, turn: 12, scale: 1.15 }));

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    ...bars,
    driver: moving(
      [0, {}],
      [0.06, { turn: 5 }],
      [0.14, { x: 10, turn: 7 }],
      [0.22, { turn: -5 }],
      [0.3, { x: -8, turn: -7 }],
      [0.44, {}],
      ...jump(0.72, 0.96, 14),
    ),
    "right-arm": turning(
      [0, -30],
      [0.06, 20],
      [0.1, -30],
      [0.14, 10],
      [0.3, 30],
      ...waving(0.66, 1, UP, -4),
    ),
    "left-arm": turning(
      [0.14, DOWN],
      [0.18, -30],
      [0.22, 10],
      [0.26, -30],
      [0.3, 0],
      [0.44, DOWN],
      ...waving(0.66, 1, UP, -4),
    ),
    "left-leg": turning([0.76, 0], [0.84, KICK], [0.92, 0]),
    "right-leg": turning([0.76, 0], [0.84, -20], [0.92, 0]),
    "note-1": note(0.06, 84, -84),
    "note-2": note(0.14, 108, -116),
    "note-3": note(0.24, 186, -100),
    snore: moving(
      [0, { scale: 0.7 }],
      [0.2, { y: -8, scale: 1.1 }],
      [0.36, { scale: 0.8 }],
      [0.42, { scale: 0 }],
    ),
    asleep: moving([0.42, {}], [0.43, { opacity: 0 }]),
    awake: moving([0.42, { opacity: 0 }], [0.43, {}]),
    warder: moving(
      [0, { turn: 4 }],
      [0.2, { turn: 4, scaleY: 1.04 }],
      ...jump(0.38, 0.58, 18),
      ...swaying({ turn: -5 }, { turn: 4 }, 2, { from: 0.64 }),
    ),
    cap: moving(
      [0.42, { y: 4, turn: 10 }, "ease-out"],
      [0.52, { y: -44, turn: -180 }, "ease-in"],
      [0.62, { turn: -368 }],
    ),
    flipper: turning([0.42, 20], ...waving(0.5, 1, -90, -40, 6)),
    gift: turning([0.56, -60], [0.68, 6]),
    cake: popping(0.62),
  },
  moods: [
    [0, "calm"],
    [0.08, "glad"],
    [0.44, "surprised"],
    [0.6, "glad"],
  ],
  sounds: [
    [0.06, [tune(bell, 0, 0.16, 0.35, [C5, E5, G5, C6])]],
    [0.42, [whistle(0, 0.35, [400, 1200, 700], 0.15)]],
    [0.64, [tune(pluck, 0, 0.11, 0.14, [G4, C5, E5, C5, G5]), bell(0.5, 0.3, [C6])]],
  ],
  still: 0.82,
  brief: [0.4, 0.8],
  tap: {
    moves: { "warder-giggle": JELLY, keys: turning(...waving(0, 1, 0, 40)) },
    sound: [repeat(4, 0.07, bell(0, 0.1, [A6], 0.16), bell(0.03, 0.1, [G6], 0.16))],
    mood: "glad",
  },
};
