// She cannot jump high enough to feed the giraffe, so the elephant gives her a lift.

import { sampled, swaying } from "../model/ride.js";
import { puff, repeat } from "../sound/instruments.js";
import { trumpet } from "../sound/town-last.js";
import { DOWN, jump, KICK, turning, UP, waving } from "./shared/acting.js";
import { HOORAY, moving, popping } from "./shared/gestures.js";

// She stands on the trunk's tip, this far from its root, and is drawn a little larger than life.
const [REACH, DROP, SIZE, LIFT] = [112, 62, 1.05, -42];
const LIFTING = { from: 0.36, to: 0.6, steps: 10 };
/** @param {number} along */
const angle = (along) => LIFT * along * along * (3 - 2 * along);

/** @param {number} along */
function carried(along) {
  const radians = (angle(along) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return {
    x: (REACH * cos - DROP * sin - REACH) / SIZE,
    y: (REACH * sin + DROP * cos - DROP) / SIZE,
  };
}

const leg = turning([0.04, 0], [0.15, KICK], [0.27, 0], ...waving(0.44, 0.64, 0, -20));

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver: moving(
      ...jump(0, 0.3, 22),
      ...sampled(carried, LIFTING),
      [0.76, carried(1)],
      [0.84, { ...carried(1), turn: -8 }],
      [1, { ...carried(1), turn: -3 }],
    ),
    trunk: moving(...sampled((along) => ({ turn: angle(along) }), LIFTING)),
    "right-arm": turning(
      [0, -10],
      [0.15, -44],
      [0.32, 10],
      [0.6, -24],
      [0.74, -24],
      ...waving(0.82, 1, 10, -20, 2),
    ),
    "left-arm": turning([0.36, DOWN], ...waving(0.44, 1, UP, 0, 6)),
    "left-leg": leg,
    "right-leg": leg,
    ear: moving(...swaying({}, { scaleX: 0.7, turn: 8 }, 3, { from: 0.3 })),
    neck: turning([0.5, 6], [0.66, -2], [0.78, -2], [0.9, 3]),
    "giraffe-head": turning([0.5, 10], [0.66, -24], ...waving(0.76, 1, -8, 2)),
    tongue: moving(
      [0.6, { scale: 0 }],
      [0.68, { scale: 1.2 }],
      [0.76, { scale: 0 }],
      [0.84, { scale: 0 }],
      [0.92, {}],
    ),
    leaf: moving([0.68, {}], [0.76, { x: 10, y: -14, scale: 0 }]),
    heart: popping(0.8),
  },
  moods: [
    [0, "brave"],
    [0.38, "surprised"],
    [0.62, "glad"],
  ],
  sounds: [
    [0.05, "hop"],
    [0.36, [trumpet(0)]],
    [0.7, [repeat(3, 0.13, puff(0, 0.07, [2400, 1200], 0.6))]],
    [0.84, HOORAY],
  ],
  still: 0.68,
  brief: [0.36, 0.76],
  tap: {
    moves: { "giraffe-ear": turning(...waving(0, 1, 0, -50)) },
    sound: [trumpet(0)],
    mood: "surprised",
  },
};
