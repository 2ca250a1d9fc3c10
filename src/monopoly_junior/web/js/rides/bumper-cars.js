// Back up, charge, bump! The pig's party hat flies off and lands on the driver.

import { beep, brass, C5, E5, pluck, puff, repeat, wobble } from "../sound/instruments.js";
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

const BUMP = 0.38;
// The pig's car is drawn mirrored, so the same keys serve both.
const car = about(
  [-34, 0],
  [0, { x: -20 }],
  [0.2, { x: -38, turn: 3 }],
  [0.25, { x: -40, turn: -3 }, "ease-in"],
  [BUMP, { turn: -2 }, "ease-out"],
  [0.41, { x: 12, scaleX: 0.86, scaleY: 1.1 }, "ease-out"],
  [0.51, { x: -12, y: -12, turn: -12 }, "ease-in"],
  [0.61, { x: -26, scaleY: 0.92 }],
  [0.76, { x: -10 }],
);
const pole = about(
  [-54, -50],
  [0.25, {}],
  [BUMP, { turn: -14 }],
  [0.45, { turn: 20 }],
  [0.56, { turn: -12 }],
  [0.68, { turn: 9 }],
  [0.82, { turn: -5 }],
  [1, {}],
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    car,
    rival: car,
    "car-pole": pole,
    "rival-pole": pole,
    ...leaning(
      [0.1, {}],
      [0.24, { turn: 8, y: 4 }],
      [BUMP, { turn: -8 }],
      [0.44, { turn: 13, y: -14 }],
      [0.6, { turn: -7 }],
      [0.74, {}],
    ),
    pig: about(
      [-14, -44],
      [0.25, {}],
      [BUMP, { turn: -8 }],
      [0.44, { turn: 12, y: -8 }],
      [0.6, { turn: -6 }],
      [0.74, {}],
    ),
    hat: about(
      [-14, -132],
      [0.41, {}, "ease-out"],
      [0.57, { x: 125, y: -66, turn: 200 }, "ease-in"],
      [0.75, { x: 190, y: -13, turn: 368 }],
      [0.8, { x: 190, y: -8, turn: 368, scaleX: 1.2, scaleY: 0.8 }, SPRING],
      [0.92, { x: 190, y: -13, turn: 368 }],
    ),
    bang: moving(
      [0.37, { scale: 0 }, SPRING],
      [0.46, { turn: 12 }],
      [0.56, { turn: 24 }],
      [0.66, { scale: 0, turn: 50 }],
    ),
    stars: moving(
      [0.4, { scale: 0, y: 40 }, "ease-out"],
      [0.6, { y: -16, scale: 1.15 }],
      [1, { y: -6 }],
    ),
    ...cheering(0.42),
  },
  moods: [
    [0, "brave"],
    [BUMP, "surprised"],
    [0.49, "glad"],
  ],
  sounds: [
    [0.05, [brass(0, 0.55, [140, 130, 280], 0.12)]],
    [BUMP, [puff(0, 0.1, [600]), pluck(0, 0.5, wobble(200, 420, 0.18))]],
    [0.75, HOORAY],
  ],
  still: 0.495,
  brief: [0.37, 0.765],
  tap: {
    moves: { ...GIGGLE, tip: jolt({ y: -30, turn: 20 }, [-14, -125]) },
    sound: [repeat(2, 0.17, beep(0, 0.11, [C5], 0.08), beep(0, 0.11, [E5], 0.08))],
    mood: "glad",
  },
};
