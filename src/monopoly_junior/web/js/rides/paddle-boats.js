// The swan paddles up to a frog prince, who leaps onto its head for a ride.

import { swaying } from "../model/ride.js";
import { bell, brass, pluck, puff, repeat, wobble } from "../sound/instruments.js";
import {
  about,
  cheering,
  GIGGLE,
  HOORAY,
  jolt,
  leaning,
  moving,
  SPRING,
} from "./shared/gestures.js";

const [LEAP, LAND] = [0.44, 0.66];

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    boat: moving(
      [0, { x: -62, turn: -3 }, "ease-out"],
      [0.2, { x: -28, y: -4, turn: 2 }, "linear"],
      [0.38, { turn: -2 }],
      [LAND, {}],
      [0.74, { y: 5, turn: 4 }],
      [0.87, { y: -3, turn: -2 }],
      [1, {}],
    ),
    paddle: moving([0, {}, "linear"], [0.36, { turn: 400 }, "ease-out"], [1, { turn: 720 }]),
    spray: moving(...swaying({ scale: 0.4 }, { scale: 1.4, turn: 22 }, 5)),
    neck: about(
      [90, -36],
      [0.24, {}],
      [0.38, { turn: 13 }],
      [0.44, { turn: 13 }],
      [0.52, { turn: -5 }],
      [0.64, {}],
    ),
    frog: moving(
      [0.32, { x: 354, y: 268, scale: 1.15 }],
      [LEAP, { x: 354, y: 268, scaleX: 1.45, scaleY: 0.7 }, "ease-out"],
      [0.56, { x: 334, y: 66, turn: -20, scaleY: 1.3 }, "ease-in"],
      [LAND, { x: 260, y: 83, scale: 1.1 }],
      [0.74, { x: 271, y: 93, turn: 4, scaleX: 1.4, scaleY: 0.8 }],
      [0.87, { x: 254, y: 78, scale: 1.15 }],
      [1, { x: 260, y: 83, scale: 1.15 }],
    ),
    pad: moving([LEAP, {}], [0.5, { y: 6, turn: 10 }, SPRING], [0.7, {}]),
    hearts: moving(
      [0.68, { scale: 0, y: 24 }, SPRING],
      [0.82, { scale: 1.7, x: 14 }],
      [1, { scale: 1.7, x: 18, y: -14, turn: 12 }],
    ),
    waves: moving([0, {}, "linear"], [1, { x: -60 }]),
    far: moving([0, { x: 20 }, "ease-out"], [1, { x: -10 }]),
    brood: moving([0, { x: -30 }, "ease-out"], [0.7, { x: 14, y: 8 }]),
    duckling: moving(...swaying({ turn: -8 }, { y: -6, turn: 8 }, 4)),
    "other-duckling": moving(...swaying({ y: -6, turn: 8 }, { turn: -8 }, 4)),
    ...leaning(
      ...swaying({ turn: -5 }, { turn: 6, y: 3 }, 2, { to: 0.4 }),
      [0.56, { turn: -9 }],
      [0.76, {}],
    ),
    ...cheering(LAND),
  },
  moods: [
    [0, "calm"],
    [0.46, "surprised"],
    [0.68, "glad"],
  ],
  sounds: [
    [0, [repeat(4, 0.17, puff(0, 0.16, [700, 1500], 0.6), bell(0, 0.08, [300, 620], 0.2))]],
    [0.45, [pluck(0, 0.4, wobble(240, 760, 0.1))]],
    [0.68, HOORAY],
  ],
  still: 0.84,
  brief: [0.42, 0.81],
  tap: {
    moves: {
      ...GIGGLE,
      sun: jolt({ scale: 1.3, turn: 25 }),
      croak: jolt({ scaleX: 1.6, scaleY: 1.2 }),
      dive: jolt({ turn: 120, y: -10 }, [0, -8]),
    },
    sound: [repeat(2, 0.18, brass(0, 0.13, wobble(190, 290, 0.15), 0.16))],
    mood: "glad",
  },
};
