// A dragon roars out of her book. The owl says "shh", so it puts on its glasses and reads too.

import { swaying } from "../model/ride.js";
import {
  bell,
  brass,
  C5,
  C6,
  E6,
  G5,
  pluck,
  tune,
  whistle,
  wind,
  wobble,
} from "../sound/instruments.js";
import { appearing, DOWN, JELLY, jump, somersault, turning, UP, waving } from "./shared/acting.js";
import { moving, SPRING } from "./shared/gestures.js";

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver: moving(
      [0.1, { turn: 5, y: 4 }],
      [0.34, { y: 3 }],
      [0.42, { turn: -10, y: 8 }],
      [0.6, { turn: -8, y: 8 }],
      [0.8, { turn: 4, y: 4 }],
      [0.9, { y: 3, scaleY: 1.05 }],
      [1, { turn: 4, y: 4 }],
    ),
    "right-arm": turning([0, 18], [0.1, -20], [0.2, 14], [0.42, -50], [0.62, -44], [0.78, 16]),
    "left-arm": turning([0.34, DOWN], [0.42, -44], [0.62, -40], ...waving(0.8, 1, UP, -14)),
    page: moving([0, {}], [0.12, { scaleX: -1 }], [0.14, { scaleX: -1, opacity: 0 }]),
    castle: moving([0.1, { scaleY: 0 }, SPRING], [0.24, {}]),
    dragon: moving(
      [0.2, { scale: 0 }, SPRING],
      [0.34, {}],
      [0.42, { scale: 1.08 }],
      [0.6, { scale: 1.08 }],
      [0.68, { scale: 0.9 }],
      [0.84, {}],
    ),
    head: turning([0.32, 0], [0.4, 22], [0.58, 18], [0.7, -8], [0.84, -20], [1, -14]),
    flame: moving(
      [0.37, { scale: 0 }],
      ...swaying({}, { scale: 1.15 }, 2, { from: 0.42, to: 0.58 }),
      [0.65, { scale: 0 }],
    ),
    owl: moving(...jump(0.42, 0.58, 22), [0.64, { turn: -12 }], [0.78, { turn: -12 }], [0.88, {}]),
    wing: turning([0.52, 0], [0.6, -100], [0.78, -100], [0.88, 0]),
    glasses: moving(...appearing(0.72, 0.1)),
    heart: moving([0.84, { x: 14, y: 40, scale: 0 }, "ease-out"], [1, { x: -10, turn: -12 }]),
  },
  moods: [
    [0, "calm"],
    [0.24, "surprised"],
    [0.76, "glad"],
  ],
  sounds: [
    [0, [wind(0, 0.16, [1200, 3400], 0.3), tune(pluck, 0.22, 0.1, 0.14, [C5, G5, C6])]],
    [0.38, [brass(0, 0.4, wobble(200, 150, 0.1), 0.22), wind(0, 0.4, [500, 900], 0.35)]],
    [0.6, [wind(0, 0.36, [3600, 4000], 0.3)]],
    [0.82, [tune(bell, 0, 0.1, 0.3, [G5, C6, E6])]],
  ],
  still: 0.9,
  brief: [0.36, 0.76],
  tap: {
    moves: { hoot: JELLY, worm: somersault(30) },
    sound: [whistle(0, 0.14, [520, 480]), whistle(0.2, 0.26, [540, 460])],
    mood: "surprised",
  },
};
