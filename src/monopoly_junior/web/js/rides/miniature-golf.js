// A putt, a wobble on the rim, and in! A mole brings the ball back up on its head.

import { swaying } from "../model/ride.js";
import { pluck, tune, wind, wobble } from "../sound/instruments.js";
import {
  about,
  cheering,
  GIGGLE,
  HOORAY,
  jolt,
  leaning,
  moving,
  popping,
  SPRING,
} from "./shared/gestures.js";

const [HIT, IN, UP] = [0.22, 0.56, 0.64];

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    club: about(
      [50, 92],
      [0, {}],
      [0.15, { turn: 44 }, "ease-in"],
      [HIT, { turn: -4 }, "ease-out"],
      [0.3, { turn: -34 }],
      [0.6, { turn: -10 }],
      [0.68, { turn: -160, x: 44, y: -16 }],
    ),
    ...leaning(
      [0, {}],
      [0.15, { turn: -6 }],
      [0.28, { turn: 5 }],
      [0.5, { turn: 8 }],
      [0.6, { y: 4 }, "ease-out"],
      [0.72, { y: -26 }, "ease-in"],
      [0.82, {}, "ease-out"],
      [0.91, { y: -14 }, "ease-in"],
      [1, {}],
    ),
    ...cheering(0.6, { turn: -150, scale: 0 }),
    ball: moving(
      [HIT, { x: 146, y: 256 }, "ease-out"],
      [0.42, { x: 292, y: 242, turn: 380 }],
      [0.47, { x: 286, y: 242, turn: 340 }],
      [0.52, { x: 304, y: 242, turn: 390 }, "ease-in"],
      [IN, { x: 318, y: 266, turn: 440, scale: 0.8 }],
      [0.58, { x: 318, y: 272, turn: 440, scale: 0 }],
      [UP, { x: 318, y: 262, turn: 360, scale: 0 }, "ease-out"],
      [0.75, { x: 318, y: 150, turn: 360 }, "ease-in"],
      [0.84, { x: 318, y: 196, turn: 360 }, "ease-out"],
      [0.91, { x: 318, y: 182, turn: 360 }, "ease-in"],
      [0.98, { x: 318, y: 195, turn: 360 }],
    ),
    mole: about([0, 6], [UP, { scaleY: 0, opacity: 0 }, SPRING], [0.76, {}]),
    sails: moving([0, {}, "linear"], [IN, { turn: 80 }, "ease-in-out"], [1, { turn: 405 }]),
    flag: moving(...swaying({}, { scaleX: 0.78, turn: 5 }, 4)),
    confetti: popping(0.68),
  },
  moods: [
    [0, "brave"],
    [0.4, "surprised"],
    [0.6, "glad"],
  ],
  sounds: [
    [HIT, [pluck(0, 0.05, [1100, 800]), wind(0.06, 0.35, [500, 350], 0.3)]],
    [0.53, [tune(pluck, 0, 0.06, 0.06, [620, 520, 420])]],
    [0.66, HOORAY],
  ],
  still: 0.84,
  brief: [0.45, 0.84],
  tap: {
    moves: {
      ...GIGGLE,
      boing: jolt({ y: -34, scale: 1.5 }),
      flap: jolt({ scaleX: -1 }),
      sun: jolt({ scale: 1.3, turn: 25 }),
    },
    sound: [pluck(0, 0.4, wobble(260, 700, 0.14))],
    mood: "surprised",
  },
};
