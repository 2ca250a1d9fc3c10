// She fishes up a boot, and an octopus comes to put it back on.

import { swaying } from "../model/ride.js";
import { bell, C5, C6, E5, G5, pluck, repeat, splash, tune } from "../sound/instruments.js";
import { cries } from "../sound/town-last.js";
import { DOWN, jump, KICK, shadowOf, somersault, turning, UP, waving } from "./shared/acting.js";
import { moving, popping, SPRING } from "./shared/gestures.js";

/** How far the boot is under the place where it ends up. @type {[time: number, depth: number][]} */
const DEPTHS = [
  [0, 122],
  [0.08, 134],
  [0.16, 122],
  [0.24, 138],
  [0.38, -44],
  [0.46, -28],
  [0.62, -28],
  [0.7, 0],
];
const LINE = 100;

const driver = moving(
  ...swaying({}, { turn: 5 }, 1, { to: 0.16 }),
  [0.24, { turn: 8 }],
  [0.36, { turn: -8 }],
  [0.5, {}],
  [0.58, { y: -10, turn: -6 }],
  [0.66, {}],
  ...jump(0.76, 0.98, 12),
);
const leg = turning([0.8, 0], [0.87, KICK], [0.95, 0]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.1),
    "right-arm": turning([0.24, -20], [0.36, -12], [0.5, -18]),
    "left-arm": turning([0.2, DOWN], [0.36, 0], [0.58, UP], ...waving(0.74, 1, UP, -6)),
    "left-leg": leg,
    "right-leg": leg,
    rod: turning(...waving(0, 0.16, 0, 1.5, 2), [0.24, 2], [0.38, -1], [0.46, 0]),
    line: moving(
      ...DEPTHS.map(
        ([time, depth]) =>
          /** @type {import("../model/ride.js").Key} */ ([
            time,
            { scaleY: (LINE - 26 + depth) / LINE },
          ]),
      ),
      [0.78, { scaleY: 0.3 }],
    ),
    boot: moving(
      ...DEPTHS.map(([time, y]) => /** @type {import("../model/ride.js").Key} */ ([time, { y }])),
    ),
    octopus: moving([0.46, { y: 110 }, SPRING], [0.64, {}]),
    "bare-foot": turning([0.5, 0], [0.58, 20], [0.66, 0]),
    tentacle: turning(...waving(0.5, 1, 8, -22, 6)),
    waves: moving([0, {}, "linear"], [1, { x: 40 }]),
    heart: popping(0.76),
  },
  moods: [
    [0, "brave"],
    [0.36, "calm"],
    [0.52, "surprised"],
    [0.72, "glad"],
  ],
  sounds: [
    [0.04, [repeat(6, 0.06, pluck(0, 0.03, [1200], 0.3))]],
    [0.28, [splash(0)]],
    [0.48, [tune(bell, 0, 0.07, 0.07, [300, 380, 480, 600])]],
    [0.69, [bell(0, 0.09, [300, 800]), tune(pluck, 0.15, 0.09, 0.15, [C5, E5, G5, C6])]],
  ],
  still: 0.9,
  brief: [0.42, 0.82],
  tap: { moves: { gull: somersault(20) }, sound: [cries(0)], mood: "surprised" },
};
