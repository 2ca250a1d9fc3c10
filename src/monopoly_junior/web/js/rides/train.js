// A pull on the cord: toot, toot! The steam makes a heart, and a giraffe looks out.

import { swaying } from "../model/ride.js";
import { bell, D5, G5, puff, repeat, whistle } from "../sound/instruments.js";
import { about, cheering, GIGGLE, jolt, leaning, moving, SPRING } from "./shared/gestures.js";

/** @typedef {import("../model/ride.js").Pose} Pose */
/** @typedef {import("../model/ride.js").Moves[string]} Move */

/** Everything that goes by, or round, gathers speed together. @type {(pose: Pose) => Move} */
const rolling = (pose) => moving([0.04, {}, "cubic-bezier(.35, 0, .75, .8)"], [1, pose]);

/** @type {(...times: number[]) => Move} */
const puffing = (...times) => ({
  keys: times.flatMap(
    (at) =>
      moving(
        [at, { scale: 0, y: 8 }, "ease-out"],
        [at + 0.12, { scale: 1.3, x: 14, y: -44 }, "linear"],
        [at + 0.23, { scale: 1.7, x: 70, y: -84, opacity: 0 }],
        [at + 0.235, { scale: 0, opacity: 0 }],
      ).keys,
  ),
});
/** Two tugs. @type {(pivot: [number, number], down: Pose) => Move} */
const pulling = (pivot, down) =>
  about(pivot, [0.35, {}], [0.41, down], [0.47, {}], [0.53, down], [0.68, down], [0.76, {}]);
const TOOT = [D5, 740].flatMap((hertz) => [
  whistle(0, 0.15, [hertz], 0.16),
  whistle(0.24, 0.36, [hertz], 0.16),
]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    far: rolling({ x: 110 }),
    trees: rolling({ x: 330 }),
    sleepers: rolling({ x: 520 }),
    wheel: rolling({ turn: -720 }),
    "small-wheel": rolling({ turn: -1170 }),
    train: moving([0, { x: 4 }], [0.1, { x: 12 }], [0.4, { x: -6 }], [1, {}]),
    engine: about(
      [226, 240],
      ...swaying({}, { y: -3 }, 3, { to: 0.36 }),
      [0.44, { scaleY: 0.95 }],
      [0.56, { turn: 4, scaleY: 1.03 }],
      ...swaying({}, { y: -3 }, 2, { from: 0.7 }),
    ),
    wagon: moving(...swaying({ y: -3 }, {}, 7)),
    funnel: about(
      [97, 168],
      [0.34, {}],
      [0.46, { scaleX: 1.45, scaleY: 0.75 }, SPRING],
      [0.56, { scaleY: 1.15 }],
      [0.7, {}],
    ),
    cord: pulling([206, 180], { turn: -26 }),
    rope: pulling([174, 88], { turn: 6, scaleY: 1.27 }),
    puff: puffing(0, 0.24),
    "other-puff": puffing(0.12),
    heart: moving(
      [0.5, { scale: 0, x: -6, y: 54 }, SPRING],
      [0.68, { turn: -8 }],
      [1, { x: 8, y: -12, turn: 8 }],
    ),
    giraffe: moving(
      [0.52, { y: 34, scale: 0.3 }, SPRING],
      [0.68, {}],
      [0.84, { turn: -7 }],
      [1, { turn: 4 }],
    ),
    "right-arm": cheering(0.6)["right-arm"],
    ...leaning([0.34, {}], [0.42, { turn: -6 }], [0.66, { turn: -6 }], [0.78, {}]),
  },
  moods: [
    [0, "calm"],
    [0.3, "brave"],
    [0.5, "surprised"],
    [0.64, "glad"],
  ],
  sounds: [
    [0, [repeat(5, 0.15, puff(0, 0.1, [1300, 800], 0.6))]],
    [0.4, TOOT],
    [0.76, [repeat(4, 0.11, puff(0, 0.09, [1300, 800], 0.5))]],
  ],
  still: 0.78,
  brief: [0.38, 0.77],
  tap: {
    moves: {
      ...GIGGLE,
      stretch: jolt({ scaleY: 1.45 }, [6, 10]),
      face: jolt({ scale: 1.25, turn: -14 }, [66, 200]),
    },
    sound: [repeat(2, 0.16, bell(0, 0.3, [G5], 0.35))],
    mood: "glad",
  },
};
