// For rides in which the driver stands, and for props. Each part is drawn with its joint at 0, 0.

import { sampled } from "../../model/ride.js";
import { moving } from "./gestures.js";

/**
 * @typedef {import("../../model/ride.js").Key} Key
 * @typedef {import("../../model/ride.js").Pose} Pose
 * @typedef {{keys: Key[]}} Move
 */

// An arm is drawn straight out, and a leg straight down. The left ones are mirror images.
export const [UP, DOWN, KICK] = [-37, 56, -38];

/** @type {(...angles: [time: number, degrees: number][]) => Move} */
export const turning = (...angles) => ({ keys: angles.map(([time, turn]) => [time, { turn }]) });

/**
 * To and fro between two angles, from one moment until another.
 * @type {(from: number, to: number, one: number, other: number, swings?: number) => [number, number][]}
 */
export const waving = (from, to, one, other, swings = 4) =>
  Array.from({ length: swings + 1 }, (_, n) => [
    Math.min(to, from + ((to - from) * n) / swings),
    n % 2 ? other : one,
  ]);

/**
 * A crouch, a leap, and a soft landing.
 * @type {(from: number, to: number, height: number, pose?: Pose) => Key[]}
 */
export function jump(from, to, height, pose = {}) {
  const at = (/** @type {number} */ along) => from + (to - from) * along;
  const squashed = { ...pose, scaleX: 1.07, scaleY: 0.9 };
  return [
    [from, pose],
    [at(0.18), squashed, "ease-out"],
    [at(0.52), { ...pose, y: (pose.y ?? 0) - height, scaleX: 0.97, scaleY: 1.04 }, "ease-in"],
    [at(0.84), squashed],
    [to, pose],
  ];
}

/**
 * Stays on the ground under something that is drawn `size` times as large.
 * @type {(above: Move, size: number) => Move}
 */
export const shadowOf = ({ keys }, size) => ({
  keys: keys.map(([time, { x = 0, y = 0 }, easing]) => [
    time,
    { x: x * size, scale: 1 + y / 100 },
    easing,
  ]),
});

/**
 * Grows from nothing, and a little too far at first.
 * @type {(at: number, length?: number) => Key[]}
 */
export const appearing = (at, length = 0.12) => [
  [at, { scale: 0 }, "ease-out"],
  [at + length * 0.6, { scale: 1.18 }],
  [at + length, {}],
];

/**
 * Flies to `x` and `y` in an arc that bulges by `height`, and grows from `small` as it sets off.
 * @type {(from: number, to: number, flight: Pose & {height: number, small?: number}) => Key[]}
 */
export const thrown = (from, to, { x = 0, y = 0, turn = 0, scale = 1, height, small = 0 }) =>
  sampled(
    (along) => ({
      x: x * along,
      y: y * along - 4 * height * along * (1 - along),
      turn: turn * along,
      scale: small + (scale - small) * Math.min(1, along * 4),
    }),
    { from, to, steps: 12 },
  );

/** For a tap: there and back, with a moment's stay. @type {(pose: Pose, rest?: Pose) => Move} */
export const peeking = (pose, rest = {}) =>
  moving([0, rest, "ease-out"], [0.3, pose], [0.7, pose], [1, rest]);

/** For a tap: a jelly's wobble. */
export const JELLY = moving(
  [0, {}],
  [0.2, { scaleX: 1.14, scaleY: 0.86 }],
  [0.5, { scaleX: 0.9, scaleY: 1.12, turn: 4 }],
  [0.75, { scaleX: 1.06, scaleY: 0.94, turn: -3 }],
  [1, {}],
);

/** For a tap: head over heels. @type {(height: number) => Move} */
export const somersault = (height) => moving(...thrown(0, 1, { height, turn: 360, small: 1 }));
