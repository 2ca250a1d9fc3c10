// Up the hill, a held breath, and down with both hands up. A startled bird hitches a lift.

import { sampled, swaying } from "../model/ride.js";
import {
  A4,
  bell,
  C4,
  C5,
  E4,
  E6,
  G4,
  pluck,
  repeat,
  tune,
  whistle,
  wind,
} from "../sound/instruments.js";
import {
  about,
  cheering,
  GIGGLE,
  HOORAY,
  jolt,
  leaning,
  moving,
  popping,
} from "./shared/gestures.js";
import { timetable, track } from "./shared/track.js";

const rails = track(
  "M-80 262C11 262 79 152 170 152C250 152 310 274 390 274C456 274 504 200 570 200C632 200 678 250 740 250",
);
const place = timetable([
  [0, 0.62],
  [0.22, 0.97],
  [0.33, 1.1],
  [0.52, 2],
  [0.66, 3],
  [0.88, 4],
]);
/** The view follows the cart. @type {(time: number) => number} */
const pan = (time) => 150 + 40 * time - rails(place(time)).x;

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    cart: moving(...sampled((time) => rails(place(time)), { steps: 64 })),
    near: moving(...sampled((time) => ({ x: Math.min(60, pan(time)), y: 12 }), { steps: 64 })),
    far: moving(...sampled((time) => ({ x: pan(time) / 5 }))),
    speed: moving([0.36, { opacity: 0 }], [0.42, {}], [0.68, {}], [0.76, { opacity: 0 }]),
    ...leaning(
      [0.2, { turn: -4 }],
      [0.31, { turn: 9, y: 5 }],
      [0.43, { turn: -14 }],
      [0.55, { y: 7 }],
      [0.67, { y: -10, turn: -6 }],
      [0.84, { turn: 9 }],
      [0.95, {}],
    ),
    ...cheering(0.35),
    bird: moving(
      [0.17, { x: 262, y: 187, turn: 24 }, "ease-out"],
      [0.3, { x: 310, y: 96 }, "ease-in"],
      [0.45, { x: 430, y: 104 }, "linear"],
      [0.66, { x: 690, y: 84 }, "ease-out"],
      [0.9, { x: 794, y: 208, turn: 24 }],
    ),
    flip: moving([0.3, { scaleX: -1 }], [0.36, {}]),
    wing: about([0, -17], ...swaying({}, { turn: 75, scale: 1.6 }, 6, { from: 0.17, to: 0.9 })),
    flag: moving(...swaying({}, { scaleX: 0.75, turn: 5 }, 4)),
    confetti: popping(0.82),
  },
  moods: [
    [0, "brave"],
    [0.22, "surprised"],
    [0.39, "glad"],
  ],
  sounds: [
    [0, [tune(pluck, 0, 0.1, 0.04, [C4, E4, G4, A4, C5])]],
    [0.35, [whistle(0, 0.75, [900, 1350, 600, 1000, 500], 0.18), wind(0, 0.7, [2200, 500], 0.35)]],
    [0.82, HOORAY],
  ],
  still: 0.43,
  brief: [0.29, 0.68],
  tap: {
    moves: {
      ...GIGGLE,
      sun: jolt({ scale: 1.35, turn: -25 }),
      body: jolt({ scaleX: 1.14, scaleY: 0.9 }, [0, -10]),
    },
    sound: [repeat(2, 0.14, bell(0, 0.25, [E6], 0.3))],
    mood: "glad",
  },
};
