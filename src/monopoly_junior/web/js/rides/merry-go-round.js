// The horse rises and dips, and on its highest leap the rider picks a star.

import { sampled, swaying } from "../model/ride.js";
import { organ, wobble } from "../sound/instruments.js";
import {
  about,
  GIGGLE,
  galloping,
  HOORAY,
  jolt,
  leaning,
  moving,
  popping,
  SPRING,
} from "./shared/gestures.js";
import { timetable } from "./shared/track.js";

const PICK = 0.6;
const across = timetable([
  [0, -84],
  [0.42, 8],
  [PICK, 60],
  [0.75, 64],
  [1, 36],
]);
const height = timetable([
  [0, -20],
  [0.2, 24],
  [0.3, 14],
  [0.44, 26],
  [PICK, -28],
  [0.82, 14],
  [1, -6],
]);
/** The horse is drawn at nine tenths. @type {(time: number) => {x: number, y: number}} */
const inHand = (time) => ({ x: 124 + across(time), y: 112 + 0.9 * height(time) });

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    glide: moving(...sampled((time) => ({ x: across(time) }))),
    horse: moving(...sampled((time) => ({ y: height(time) }))),
    ...galloping(0.42, 0.8),
    head: about(
      [44, 10],
      [0.2, {}],
      [0.42, { turn: 14 }],
      [PICK, { turn: 8 }],
      [0.8, { turn: 12 }],
      [1, { turn: 4 }],
    ),
    "left-arm": about([32, 87], [0.42, { turn: -95, scale: 0.75 }], [0.56, {}]),
    ...leaning([0.05, {}], [0.22, { turn: 7 }], [0.44, { turn: -8, y: 3 }], [0.58, {}]),
    star: moving(
      ...swaying({ ...inHand(PICK), turn: -12 }, { ...inHand(PICK), turn: 12 }, 2, { to: 0.55 }),
      ...sampled((t) => ({ ...inHand(PICK + t * (1 - PICK)), turn: -360 * Math.min(1, 3 * t) }), {
        from: PICK,
        steps: 16,
      }),
    ),
    string: about([184, 40], [PICK, {}, SPRING], [0.72, { scaleY: 0.4 }]),
    far: moving([0, {}, "ease-out"], [1, { x: -262 }]),
    little: moving(...swaying({ y: -16 }, { y: 12 }, 2)),
    lamps: moving([0, {}, "linear"], [1, { x: 160 }]),
    confetti: popping(0.63),
  },
  moods: [
    [0, "calm"],
    [0.2, "surprised"],
    [0.38, "brave"],
    [PICK, "glad"],
  ],
  sounds: [
    [0, "merry-go-round"],
    [PICK, HOORAY],
  ],
  still: 0.72,
  brief: [0.42, 0.81],
  tap: {
    moves: { ...GIGGLE, toss: jolt({ turn: -16 }, [44, 10]), twinkle: jolt({ scale: 1.5 }) },
    sound: [organ(0, 0.45, wobble(1050, 520, 0.1), 0.2)],
    mood: "glad",
  },
};
