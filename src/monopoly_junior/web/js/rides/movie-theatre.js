// The film's dinosaur leans out of the screen. Up goes her popcorn, and he catches it all.

import { swaying } from "../model/ride.js";
import {
  bell,
  brass,
  C5,
  C6,
  E5,
  G5,
  organ,
  pluck,
  puff,
  repeat,
  tune,
  wobble,
} from "../sound/instruments.js";
import { DOWN, JELLY, jump, thrown, turning, UP, waving } from "./shared/acting.js";
import { moving, SPRING } from "./shared/gestures.js";

/** Flies from the tub to his mouth. @type {(at: number, height: number) => import("./shared/acting.js").Move} */
const corn = (at, height) => {
  const mouth = { x: 58, y: -88, turn: 200 };
  return moving(...thrown(at, at + 0.22, { ...mouth, height }), [
    at + 0.24,
    { ...mouth, x: 76, scale: 0 },
  ]);
};

const NEAR = { x: -6, y: 36, scale: 1.38 };

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver: moving(
      [0.3, { turn: 4 }],
      [0.4, { y: -10, turn: -10, scaleY: 1.06 }],
      [0.56, { turn: -7 }],
      ...swaying({}, { y: 3, turn: 5 }, 2, { from: 0.72 }),
    ),
    "left-arm": turning([0.32, DOWN], [0.4, UP], [0.66, 0], ...waving(0.76, 1, UP, -12)),
    "right-arm": turning(
      ...waving(0, 0.3, 6, -34),
      [0.4, -50],
      [0.66, -10],
      ...waving(0.76, 1, UP, -12),
    ),
    tub: moving(...jump(0.34, 0.56, 22)),
    heap: moving([0.42, {}], [0.56, { y: 8, scaleY: 0.6 }]),
    "corn-1": corn(0.4, 74),
    "corn-2": corn(0.44, 50),
    "corn-3": corn(0.48, 84),
    "corn-4": corn(0.52, 60),
    // One is left for her.
    "corn-5": moving(...thrown(0.42, 0.78, { x: -72, y: -73, height: 110, turn: -360 })),
    dinosaur: moving(
      [0, { x: 36, y: -14, scale: 0.4, turn: 6 }],
      [0.1, { x: 26, y: -10, scale: 0.55, turn: -6 }],
      [0.2, { x: 16, y: -4, scale: 0.72, turn: 6 }],
      [0.28, { x: 10, scale: 0.85 }, SPRING],
      [0.42, { ...NEAR, turn: -8 }],
      [0.56, NEAR],
      [0.8, NEAR],
      [0.9, { ...NEAR, turn: 4 }],
      [1, NEAR],
    ),
    head: turning([0.3, 0], [0.4, 8], [0.56, 18], [0.76, 18], [0.82, 0]),
    jaw: turning([0.3, 0], [0.38, -38], [0.76, -42], ...waving(0.8, 1, 0, -14)),
    paw: turning([0.78, 0], ...waving(0.82, 1, -50, -10)),
  },
  moods: [
    [0, "calm"],
    [0.34, "surprised"],
    [0.72, "glad"],
  ],
  sounds: [
    [0, [repeat(3, 0.2, pluck(0, 0.14, [240, 130], 0.7))]],
    [0.33, [brass(0, 0.36, wobble(260, 170, 0.1), 0.2)]],
    [0.6, [tune(bell, 0, 0.08, 0.06, [C5, E5, G5, C6])]],
    [0.8, [repeat(2, 0.18, puff(0, 0.08, [2200, 1000], 0.6), organ(0, 0.14, [260, 350, 240]))]],
  ],
  still: 0.73,
  brief: [0.36, 0.76],
  tap: {
    moves: { "dinosaur-hop": JELLY },
    sound: [organ(0, 0.12, [240, 620]), bell(0.16, 0.06, [500, 1100])],
    mood: "surprised",
  },
};
