// She knocks, a ghost says boo, and it turns out that he only wants to play.

import { swaying } from "../model/ride.js";
import { A5, bell, C6, E5, G5, organ, repeat, tune, wind } from "../sound/instruments.js";
import {
  appearing,
  DOWN,
  JELLY,
  jump,
  KICK,
  peeking,
  shadowOf,
  somersault,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

const INDOORS = { x: 52, y: 56, scale: 0 };

const driver = moving(
  [0, { x: 36 }],
  [0.05, { x: 52, y: -6, turn: 4 }],
  [0.1, { x: 70 }],
  [0.3, { x: 70, turn: 5 }],
  [0.35, { x: 64, scaleY: 0.9 }, "ease-out"],
  [0.44, { x: 10, y: -32, turn: -14 }, "ease-in"],
  [0.52, { x: -14, scaleY: 0.88, turn: -4 }],
  [0.58, { x: -14 }],
  ...jump(0.62, 0.82, 22),
  ...jump(0.82, 1, 12),
);
const leg = turning([0.36, 0], [0.44, KICK], [0.52, 0], [0.66, 0], [0.72, KICK], [0.79, 0]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.3),
    "left-arm": turning([0.34, DOWN], [0.42, UP], [0.56, 20], ...waving(0.68, 1, UP, -15)),
    "right-arm": turning(
      [0, DOWN],
      ...waving(0.1, 0.26, -40, 0),
      [0.34, 20],
      [0.42, UP],
      [0.56, 20],
      [0.68, UP],
    ),
    "left-leg": leg,
    "right-leg": leg,
    house: moving(
      [0.22, {}],
      [0.3, { scaleX: 1.05, scaleY: 0.93 }],
      [0.38, { scaleX: 0.96, scaleY: 1.04 }],
      [0.48, {}],
    ),
    bat: moving(
      [0.34, { x: 230, y: 26, scale: 0 }],
      [0.5, { x: 130, y: -16, turn: -14 }, "linear"],
      [0.7, { x: 30, y: 6, turn: -8 }, "ease-out"],
      [0.85, { y: -4 }],
      [1, {}],
    ),
    "bat-wings": moving(...swaying({}, { scaleY: 0.45, y: 4 }, 5, { from: 0.34 })),
    door: moving([0.26, {}], [0.34, { scaleX: 0.15 }]),
    peek: moving([0.02, { scaleY: 0 }], [0.1, {}], [0.2, {}], [0.26, { scaleY: 0 }]),
    ghost: moving(
      [0.31, INDOORS, "ease-out"],
      [0.43, { y: -14, scale: 1.25, turn: -10 }],
      [0.53, { y: -10, scale: 1.15, turn: -6 }],
      [0.62, { x: 12, y: 24, turn: 8 }],
      [0.72, { x: 8, y: 6, turn: -6 }],
      [0.82, { x: 12, y: 28, turn: 5 }],
      [0.92, { x: 10, y: 16, turn: -5 }],
      [1, { x: 10, y: 26 }],
    ),
    "ghost-arm": turning([0.32, -40], [0.43, 25], [0.53, 25], ...waving(0.6, 1, -30, 10, 5)),
    boo: moving([0.34, { scale: 0.5 }], [0.43, { scale: 1.15 }], [0.53, {}], [0.57, { scale: 0 }]),
    grin: moving(...appearing(0.54, 0.08)),
    heart: moving(...appearing(0.6, 0.1), [1, { y: -14, scale: 1.25, turn: 8 }]),
  },
  moods: [
    [0, "brave"],
    [0.35, "surprised"],
    [0.58, "glad"],
  ],
  sounds: [
    [0.12, "knock"],
    [0.34, [organ(0, 0.45, [262, 392, 370, 392, 300], 0.25), wind(0, 0.4, [350, 700], 0.2)]],
    [0.6, [tune(bell, 0, 0.09, 0.25, [E5, G5, C6, G5, C6])]],
  ],
  still: 0.74,
  brief: [0.32, 0.72],
  tap: {
    moves: { "ghost-giggle": somersault(24), pumpkin: JELLY, lid: peeking({ y: -24, turn: 25 }) },
    sound: [repeat(4, 0.1, organ(0, 0.07, [A5, E5], 0.22))],
    mood: "glad",
  },
};
