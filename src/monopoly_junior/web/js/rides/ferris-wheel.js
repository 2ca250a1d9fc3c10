// Up from the ground to the very top, where the clouds part on a rainbow.

import { A5, bell, C5, D5, E5, G5, organ, tune, whistle, wobble } from "../sound/instruments.js";
import { about, cheering, GIGGLE, HOORAY, leaning, moving, SPRING } from "./shared/gestures.js";

const [OFF, TOP] = [0.1, 0.68];

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    wheel: moving([0, {}], [OFF, { turn: 6 }], [TOP, { turn: -183 }], [0.8, { turn: -180 }]),
    // The cabins turn back as far as the wheel turns on, and so hang upright.
    cabin: moving([0, {}], [OFF, { turn: -6 }], [TOP, { turn: 183 }], [0.8, { turn: 180 }]),
    swing: about(
      [0, -50],
      [0.05, {}],
      [0.25, { turn: 11 }],
      [0.5, { turn: -6 }],
      [0.68, { turn: 9 }],
      [0.84, { turn: -5 }],
      [1, {}],
    ),
    near: moving([OFF, { y: -104 }], [TOP, { y: 16 }]),
    far: moving([OFF, { y: -64 }], [TOP, {}]),
    rainbow: moving([0.54, { scale: 0.5, opacity: 0 }, "ease-out"], [0.74, {}]),
    "left-cloud": moving(
      [OFF, { x: 20, y: -50 }],
      [0.5, { x: 50, y: 20 }],
      [0.76, { x: -22, y: 144 }],
    ),
    "right-cloud": moving(
      [OFF, { x: -10, y: -50 }],
      [0.5, { x: 10, y: -10 }],
      [0.76, { x: 24, y: 160 }],
    ),
    ...leaning([0.2, {}], [0.36, { y: 9, turn: -8 }], [0.55, { y: 9, turn: 6 }, SPRING], [0.7, {}]),
    ...cheering(0.64),
  },
  moods: [
    [0, "calm"],
    [0.22, "brave"],
    [0.52, "surprised"],
    [0.67, "glad"],
  ],
  sounds: [
    [OFF, [tune(bell, 0, 0.17, 0.3, [C5, D5, E5, G5, A5])]],
    [0.6, [...HOORAY, organ(0.1, 0.5, [C5], 0.15)]],
  ],
  still: 0.9,
  brief: [0.46, 0.85],
  tap: {
    moves: {
      ...GIGGLE,
      hub: moving([0, {}], [0.5, { turn: 180, scale: 1.6 }], [1, { turn: 360 }]),
    },
    sound: [whistle(0, 0.4, wobble(600, 1200, 0.06), 0.16)],
    mood: "glad",
  },
};
