// Two taps of her wand bring a rabbit out of the hat, and a baby one that lands on her head.

import {
  A5,
  bell,
  C6,
  D6,
  E6,
  G4,
  G5,
  G6,
  pluck,
  puff,
  tune,
  whistle,
} from "../sound/instruments.js";
import {
  DOWN,
  JELLY,
  KICK,
  shadowOf,
  somersault,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {(x: number, y: number) => import("./shared/acting.js").Move} */
const star = (x, y) =>
  moving(
    ...thrown(0.42, 0.66, { x, y, height: 26, turn: 144 }),
    [0.83, { x, y: y + 4, turn: 170, scale: 0.75 }],
    [1, { x, y: y + 8, turn: 144 }],
  );

const IN_THE_HAT = { y: 62, scale: 0.4 };
const HER_HEAD = { x: -346, y: -136, scale: 1.2 };

const driver = moving(
  [0, {}],
  [0.08, { turn: 5 }],
  [0.24, { turn: 5 }],
  [0.34, { turn: -5 }],
  [0.4, { turn: 6, scaleY: 0.94 }],
  [0.5, { y: -14, turn: -8 }],
  [0.6, {}],
  [0.76, {}],
  [0.8, { scaleX: 1.04, scaleY: 0.95 }],
  [0.88, {}],
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.35),
    "right-arm": turning(
      ...waving(0, 0.24, -40, -2),
      [0.34, -58],
      [0.4, -4],
      [0.52, UP],
      [0.8, -20],
      [1, -35],
    ),
    wand: turning(...waving(0, 0.24, -10, 22), [0.34, -20], [0.4, 24], [0.52, 0]),
    "left-arm": turning([0.4, DOWN], [0.5, UP], [0.64, 10], ...waving(0.8, 1, UP, -20, 2)),
    "left-leg": turning([0.42, 0], [0.5, -20], [0.6, 0]),
    "right-leg": turning([0.42, 0], [0.5, KICK], [0.6, 0]),
    cape: moving([0.4, { scaleX: 0.8 }], [0.5, { scaleX: 1.25, scaleY: 0.85 }], [0.66, {}]),
    hat: moving(
      [0.06, {}],
      [0.11, { turn: 4 }],
      [0.17, {}],
      [0.22, { turn: -5 }],
      [0.3, { turn: 3 }],
      [0.4, { scaleX: 1.14, scaleY: 0.8 }],
      [0.48, { scaleX: 0.94, scaleY: 1.06 }],
      [0.58, {}],
    ),
    rabbit: moving(
      [0.12, IN_THE_HAT],
      [0.22, { y: 56, scale: 0.65 }],
      [0.3, { y: 56, scale: 0.65 }],
      [0.39, IN_THE_HAT, "ease-out"],
      [0.5, { y: -14 }],
      [0.6, { y: 6 }],
      [0.72, { turn: -7 }],
      [0.86, { turn: 6 }],
      [1, { turn: -4 }],
    ),
    ear: turning([0.44, 0], [0.52, 32], [0.6, -4], [0.7, 12], [0.8, 4]),
    baby: moving(
      ...thrown(0.54, 0.77, { ...HER_HEAD, height: 130, turn: -360 }),
      [0.8, { ...HER_HEAD, y: -120, turn: -360, scaleY: 0.85 }],
      [0.88, { ...HER_HEAD, turn: -360 }],
    ),
    "star-1": star(-72, -92),
    "star-2": star(66, -96),
    "star-3": star(88, -20),
    "star-4": star(-88, -134),
  },
  moods: [
    [0, "brave"],
    [0.44, "surprised"],
    [0.79, "glad"],
  ],
  sounds: [
    [0.05, [tune(bell, 0, 0.24, 0.2, [C6, E6])]],
    [0.42, [puff(0, 0.2, [900, 400], 0.5), tune(bell, 0, 0.05, 0.2, [G5, A5, C6, D6, E6, G6])]],
    [0.76, [pluck(0, 0.2, [G4, G5]), bell(0.12, 0.35, [C6])]],
  ],
  still: 0.88,
  brief: [0.42, 0.82],
  tap: {
    moves: {
      "rabbit-hop": JELLY,
      "small-ear": turning(...waving(0, 1, 0, 60)),
      "bow-tie": somersault(0),
    },
    sound: [whistle(0, 0.18, [700, 1200], 0.15), puff(0.22, 0.16, [3000, 1200], 0.5)],
    mood: "surprised",
  },
};
