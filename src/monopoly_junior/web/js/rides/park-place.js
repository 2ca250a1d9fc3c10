// She throws a coin into the fountain, and up comes a frog in the middle of his bath.

import { swaying } from "../model/ride.js";
import { A6, bell, brass, repeat, splash, whistle, wobble } from "../sound/instruments.js";
import { DOWN, JELLY, KICK, shadowOf, thrown, turning, UP, waving } from "./shared/acting.js";
import { moving, SPRING } from "./shared/gestures.js";

/** @type {(at: number, x: number, y: number) => import("./shared/acting.js").Move} */
const bubble = (at, x, y) => moving([at, { scale: 0 }, "ease-out"], [at + 0.3, { x, y }]);

const driver = moving(
  [0, {}],
  [0.08, { turn: -8, scaleY: 0.95 }],
  [0.16, { x: 6, turn: 8 }],
  [0.42, { x: 10, turn: 10 }, "ease-out"],
  [0.52, { x: -6, y: -16, turn: -9 }],
  [0.62, {}],
  ...swaying({}, { turn: -6, y: -3 }, 2, { from: 0.72 }),
);
const IN_THE_WATER = { x: 130, y: 42, turn: 720 };

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.25),
    "right-arm": turning(
      [0, -10],
      [0.08, 20],
      [0.15, -48],
      [0.4, 20],
      [0.52, UP],
      ...waving(0.72, 1, UP, -6),
    ),
    "left-arm": turning([0.42, DOWN], [0.52, UP], [0.72, DOWN]),
    "left-leg": turning([0.08, 0], [0.16, KICK], [0.36, 0], [0.52, -20], [0.62, 0]),
    "right-leg": turning([0.44, 0], [0.52, KICK], [0.62, 0]),
    coin: moving(...thrown(0.1, 0.36, { ...IN_THE_WATER, height: 120, small: 1 }), [
      0.37,
      { ...IN_THE_WATER, scale: 0 },
    ]),
    jet: moving(
      ...swaying({ scale: 0.45 }, { scale: 0.55 }, 2, { to: 0.34 }),
      [0.42, { scale: 0.1 }, SPRING],
      ...swaying({}, { scaleY: 1.1 }, 2, { from: 0.56 }),
    ),
    frog: moving(
      [0.41, { y: 112, scale: 0 }],
      [0.42, { y: 104, scale: 0.3 }, SPRING],
      ...swaying({}, { y: -10 }, 2, { from: 0.56 }),
    ),
    brush: turning(...waving(0.44, 0.64, -30, 0), ...waving(0.76, 1, 30, 0)),
    cap: moving(
      [0.62, {}, "ease-out"],
      [0.69, { y: -22, turn: -14 }, "ease-in"],
      [0.77, { turn: -6 }],
    ),
    "bubble-1": bubble(0.5, -74, -44),
    "bubble-2": bubble(0.6, 70, -92),
    "bubble-3": bubble(0.68, -56, -86),
  },
  moods: [
    [0, "calm"],
    [0.44, "surprised"],
    [0.7, "glad"],
  ],
  sounds: [
    [0.1, [bell(0, 0.3, [A6], 0.25)]],
    [0.34, [bell(0, 0.09, [300, 760])]],
    [0.43, [splash(0), whistle(0, 0.25, [400, 1100], 0.14)]],
    [0.66, [repeat(2, 0.22, brass(0, 0.15, wobble(190, 260, 0.2), 0.22))]],
  ],
  still: 0.86,
  brief: [0.38, 0.78],
  tap: {
    moves: { "frog-hop": JELLY, tree: turning(...waving(0, 1, 0, 7)) },
    sound: [brass(0, 0.2, wobble(190, 280, 0.2), 0.22)],
    mood: "surprised",
  },
};
