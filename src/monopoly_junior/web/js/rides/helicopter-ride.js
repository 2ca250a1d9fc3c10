// Lift-off, and up among the clouds. One of them turns out to be a sheep.

import { swaying } from "../model/ride.js";
import { brass, wobble } from "../sound/instruments.js";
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

const [OFF, MEET] = [0.18, 0.58];

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    copter: about(
      [0, 76],
      [0.04, {}],
      [OFF, { scaleY: 0.9, scaleX: 1.05 }],
      [0.36, { y: -56, x: 10, turn: 9 }],
      [0.54, { y: -40, x: 4, turn: 3 }],
      [0.65, { y: -52, x: 8, turn: -7 }],
      [0.82, { y: -36, x: 2, turn: 3 }],
      [1, { y: -44, x: 2 }],
    ),
    rotor: moving(...swaying({}, { scaleX: 0.4 }, 10)),
    "tail-rotor": moving([0, {}, "linear"], [1, { turn: 1440 }]),
    near: moving([0.2, {}, "ease-in"], [0.5, { y: 110 }]),
    far: moving([0.2, {}], [0.7, { y: 84 }]),
    clouds: moving([0.2, { y: -190 }], [0.7, { y: 14 }]),
    sheep: moving(
      [0.26, { y: -190 }, "ease-out"],
      [0.54, { y: 26 }],
      [MEET, { y: 30, scaleY: 0.85 }, SPRING],
      [0.7, { y: 10 }],
      [0.85, { y: 24, turn: -7 }],
      [1, { y: 14, turn: 4 }],
    ),
    woolly: moving([MEET, { scale: 0 }, SPRING], [0.67, {}]),
    pupil: moving([0.2, {}], [0.3, { x: -2, y: -5 }], [0.5, { x: 1, y: -4 }], [MEET, { x: 2 }]),
    ...leaning([0.14, {}], [0.28, { y: 8 }], [0.5, {}]),
    "left-arm": cheering(0.68)["left-arm"],
    grip: cheering(0.68).grip,
  },
  moods: [
    [0, "brave"],
    [0.32, "calm"],
    [MEET, "surprised"],
    [0.72, "glad"],
  ],
  sounds: [
    [0, "helicopter-ride"],
    [0.6, [brass(0, 0.42, wobble(470, 400, 0.06), 0.13)]],
    [0.84, HOORAY],
  ],
  still: 0.8,
  brief: [0.48, 0.87],
  tap: {
    moves: {
      ...GIGGLE,
      baa: moving([0, {}], [1, { turn: -360 }]),
      loop: jolt({ scaleX: 1.06, scaleY: 0.92 }),
    },
    sound: [brass(0, 0.35, wobble(620, 520, 0.07), 0.13)],
    mood: "surprised",
  },
};
