// The curtains part, the puppet wakes, and she dances with him kick for kick.

import {
  bell,
  C5,
  C6,
  E5,
  E6,
  G4,
  G5,
  G6,
  organ,
  pluck,
  puff,
  repeat,
  tune,
  whistle,
  wind,
} from "../sound/instruments.js";
import { DOWN, jump, peeking, shadowOf, turning, UP, waving } from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {[number, number][]} */
const PUPPET_ARMS = [
  [0.14, 60],
  [0.24, -40],
  ...waving(0.32, 0.62, 30, -35),
  [0.72, -50],
  [0.86, -20],
  [1, -45],
];
const PUPPET_ARM = 28;

/** Lean left, lean right, and leap. @param {number} height */
const dance = (height) => [
  ...moving([0.28, {}], [0.36, { y: -6, turn: -9 }], [0.44, {}], [0.52, { y: -6, turn: 9 }]).keys,
  ...jump(0.6, 0.86, height),
];
const leftLeg = turning([0.44, 0], [0.52, -65], [0.6, 0], [0.65, 0], [0.73, -55], [0.82, 0]);
const rightLeg = turning([0.28, 0], [0.36, -65], [0.44, 0], [0.65, 0], [0.73, -55], [0.82, 0]);

const driver = moving([0.12, {}], [0.2, { turn: -5 }], ...dance(22), [1, { turn: 4 }]);
const puppet = moving(
  [0.14, { scaleY: 0.8, turn: 6 }, "ease-out"],
  [0.22, { y: -22 }],
  ...dance(24),
  [1, { turn: -5 }],
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    curtain: moving(
      [0, { scaleX: 1.3 }],
      [0.15, { scaleX: 0.2 }],
      [0.24, { scaleX: 0.3 }],
      [0.32, { scaleX: 0.26 }],
    ),
    driver,
    shadow: shadowOf(driver, 1.3),
    "left-arm": turning(
      [0.16, DOWN],
      [0.36, 25],
      [0.52, UP],
      [0.62, 30],
      [0.72, UP],
      [0.86, 0],
      [1, UP],
    ),
    "right-arm": turning(
      [0.16, DOWN],
      [0.36, UP],
      [0.52, 25],
      [0.62, 30],
      [0.72, UP],
      [0.86, 0],
      [1, -20],
    ),
    "left-leg": leftLeg,
    "right-leg": rightLeg,
    puppet,
    "puppet-shadow": shadowOf(puppet, 1.15),
    "puppet-leg-left": leftLeg,
    "puppet-leg-right": rightLeg,
    "puppet-arm": turning(...PUPPET_ARMS),
    "puppet-string": {
      keys: PUPPET_ARMS.map(([time, degrees]) => {
        const angle = (degrees * Math.PI) / 180;
        return [time, { x: PUPPET_ARM * (Math.cos(angle) - 1), y: PUPPET_ARM * Math.sin(angle) }];
      }),
    },
    "puppet-head": turning([0.14, 40], ...waving(0.24, 1, -10, 10, 6)),
  },
  moods: [
    [0, "calm"],
    [0.16, "surprised"],
    [0.3, "glad"],
  ],
  sounds: [
    [0, [wind(0, 0.3, [600, 1600], 0.25), pluck(0.3, 0.2, [G4, G5])]],
    [0.32, [tune(organ, 0, 0.16, 0.12, [C5, G4, E5, C5])]],
    [0.46, [repeat(2, 0.12, pluck(0, 0.05, [900, 700], 0.3))]],
    [0.64, [whistle(0, 0.2, [G5, C6], 0.18), tune(bell, 0.3, 0.08, 0.3, [E6, G6])]],
  ],
  still: 0.73,
  brief: [0.46, 0.86],
  tap: {
    moves: {
      crocodile: peeking({}, { y: 42 }),
      jaw: turning(...waving(0, 1, 0, -24)),
      hat: peeking({ x: 20, y: -8, turn: 50 }),
    },
    sound: [repeat(2, 0.22, pluck(0.1, 0.07, [520, 240]), puff(0.1, 0.04, [1500], 0.4))],
    mood: "surprised",
  },
};
