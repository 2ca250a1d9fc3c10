// One gumball makes a bubble so big that it lifts her off the floor.

import {
  bell,
  C6,
  E6,
  G6,
  organ,
  pluck,
  repeat,
  tune,
  whistle,
  wind,
  wobble,
} from "../sound/instruments.js";
import { DOWN, JELLY, KICK, shadowOf, thrown, turning, UP, waving } from "./shared/acting.js";
import { HOORAY, jolt, moving } from "./shared/gestures.js";

const driver = moving(
  [0, { x: 62, turn: 6 }],
  [0.14, { x: 62, turn: 8 }],
  [0.28, {}],
  [0.33, { scaleY: 0.93 }],
  [0.37, {}],
  [0.41, { scaleY: 0.94 }],
  [0.62, {}],
  [0.8, { x: -10, y: -36, turn: -8 }],
  [0.9, { x: -14, y: -28, turn: -3 }],
  [1, { x: -12, y: -38, turn: -8 }],
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.25),
    "right-arm": turning(...waving(0, 0.14, -16, 6), [0.28, DOWN], [0.62, DOWN], [0.76, 30]),
    "left-arm": turning([0.56, DOWN], ...waving(0.68, 1, UP, 0, 6)),
    "left-leg": turning(...waving(0.66, 1, 0, KICK, 5)),
    "right-leg": turning([0.62, 0], ...waving(0.66, 1, KICK, 0, 5)),
    crank: turning([0, 0], [0.16, 360]),
    machine: turning(...waving(0.04, 0.2, 0, 3)),
    gumball: moving(...thrown(0.15, 0.31, { x: -180, y: -64, height: 90 }), [
      0.33,
      { x: -180, y: -64, scale: 0 },
    ]),
    bubble: moving(
      [0.4, { scale: 0 }],
      [0.47, { scale: 0.35 }],
      [0.5, { scale: 0.3 }],
      [0.56, { scale: 0.68 }],
      [0.59, { scale: 0.62 }],
      [0.68, { turn: -6 }],
    ),
  },
  moods: [
    [0, "calm"],
    [0.16, "surprised"],
    [0.33, "brave"],
    [0.42, "surprised"],
    [0.8, "glad"],
  ],
  sounds: [
    [0, [tune(pluck, 0, 0.06, 0.04, [700, 900, 700, 900, 1100])]],
    [0.31, [repeat(2, 0.13, organ(0, 0.1, [330, 480, 300]))]],
    [0.42, [repeat(3, 0.18, wind(0, 0.13, [700, 1500], 0.3))]],
    [0.66, [whistle(0, 0.4, wobble(500, 1200, 0.03), 0.16)]],
    [0.84, HOORAY],
  ],
  still: 0.86,
  brief: [0.46, 0.86],
  tap: {
    moves: { jiggle: JELLY, gumballs: jolt({ y: -14 }), lolly: turning([0, 0], [1, 360]) },
    sound: [tune(bell, 0, 0.06, 0.12, [G6, E6, G6, C6, E6])],
    mood: "surprised",
  },
};
