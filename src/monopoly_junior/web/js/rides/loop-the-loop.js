// Upside down, the ice cream drops out of its cone. It bounces, and is caught at the bottom.

import { sampled } from "../model/ride.js";
import { bell, pluck, whistle, wind, wobble } from "../sound/instruments.js";
import {
  cheering,
  GIGGLE,
  HOORAY,
  jolt,
  leaning,
  moving,
  popping,
  SPRING,
} from "./shared/gestures.js";
import { timetable, track } from "./shared/track.js";

const rails = track(
  "M-10 270C50 270 110 270 170 270C218 270 262 246 287 208C313 170 316 122 297 84C279 46 241 22 200 22C159 22 121 46 103 84C84 122 87 170 113 208C138 246 182 270 230 270C290 270 350 270 410 270",
);
const place = timetable([
  [0, 0.45],
  [0.08, 0.38],
  [0.21, 1.3],
  [0.38, 3.75],
  [0.52, 4.2],
  [0.72, 6.8],
  [0.84, 7.35],
]);
const [DROP, BOUNCE, CATCH] = [0.43, 0.57, 0.84];

/** @param {number} time */
function cart(time) {
  const { x, y, turn } = rails(place(time));
  return { x, y, turn: turn > 0 || place(time) > 6 ? turn - 360 : turn };
}

/** @param {number} time */
function inCone(time) {
  const { x, y, turn } = cart(time);
  const [sin, cos] = [Math.sin, Math.cos].map((of) => of((turn * Math.PI) / 180));
  return { x: x + 45 * cos + 94 * sin, y: y + 45 * sin - 94 * cos, turn };
}

/** @type {(along: number) => import("../model/ride.js").Pose} */
const bouncing = (t) => ({
  x: 200 + (inCone(CATCH).x - 200) * t,
  y: 250 - 74 * t - 480 * t * (1 - t),
  turn: -360,
});

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    cart: moving(...sampled(cart, { steps: 80 })),
    scoop: moving(
      ...sampled((t) => inCone(t * (DROP - 0.01)), { to: DROP - 0.01 }),
      [DROP, inCone(DROP), "cubic-bezier(.4, .2, .8, .6)"],
      [BOUNCE - 0.02, { x: 196, y: 246, turn: -360, scale: 1.2 }],
      [BOUNCE - 0.005, { x: 198, y: 256, turn: -360, scaleX: 1.6, scaleY: 0.6 }],
      ...sampled(bouncing, { from: BOUNCE, to: CATCH, steps: 12 }),
      [0.88, { ...inCone(1), scaleX: 1.35, scaleY: 0.75 }, SPRING],
      [1, inCone(1)],
    ),
    speed: moving(
      [0.12, { opacity: 0 }],
      [0.2, {}],
      [0.32, {}],
      [0.38, { opacity: 0 }],
      [0.54, { opacity: 0 }],
      [0.6, {}],
      [0.74, {}],
      [0.8, { opacity: 0 }],
    ),
    ...leaning(
      [0, {}],
      [0.08, { turn: 7 }],
      [0.22, { turn: -9, y: 5 }],
      [0.45, { y: -9 }],
      [0.7, { turn: -8, y: 5 }],
      [0.82, { turn: 7 }],
      [0.94, {}],
    ),
    "left-arm": cheering(0.26)["left-arm"],
    confetti: popping(CATCH),
  },
  moods: [
    [0, "brave"],
    [0.26, "glad"],
    [DROP, "surprised"],
    [0.82, "glad"],
  ],
  sounds: [
    [0.1, [whistle(0, 0.6, [380, 600, 1400], 0.18), wind(0, 0.6, [500, 2000], 0.25)]],
    [0.55, [pluck(0, 0.45, wobble(220, 620, 0.14))]],
    [CATCH, HOORAY],
  ],
  still: 0.41,
  brief: [0.5, 0.89],
  tap: {
    moves: { ...GIGGLE, wobble: jolt({ scale: 1.8, y: -10 }), sun: jolt({ turn: -180 }) },
    sound: [bell(0, 0.25, [300, 900], 0.35)],
    mood: "surprised",
  },
};
