// The sounds of the town's table.

import {
  bell,
  brass,
  C5,
  C6,
  D5,
  E5,
  G4,
  G5,
  organ,
  pluck,
  puff,
  repeat,
  tune,
  whistle,
  wobble,
} from "../../sound/instruments.js";

/** @typedef {import("../../sound/instruments.js").Recipe} Recipe */

/** The toy car keeps the red car's horn. @type {Record<string, Recipe>} */
export const HORNS = {
  blue: [brass(0, 0.2, [196]), brass(0.26, 0.45, [196]), brass(0.26, 0.45, [247], 0.1)],
  green: [brass(0, 0.5, [620, 900, 960, 820, 560], 0.1), organ(0, 0.5, [620, 900, 960, 820, 560])],
  yellow: [repeat(2, 0.22, brass(0, 0.13, [260, 420, 220], 0.24), puff(0, 0.1, [700], 0.5))],
};

/** @type {Recipe} */
export const FLOATING = [whistle(0, 0.7, wobble(400, 1000, 0.03), 0.18)];
/** The bars are made of rubber. @type {Recipe} */
export const BOING = [pluck(0, 0.6, wobble(240, 460, 0.18))];
/** @type {Recipe} */
export const FREE = [tune(pluck, 0, 0.08, 0.2, [G4, C5, E5, G5]), bell(0.32, 0.5, [C6])];
/** @type {Recipe} */
export const BIRTHDAY = [
  [organ(0, 0.14, [G4]), organ(0.18, 0.08, [G4])],
  tune(organ, 0.28, 0.26, 0.22, [440, G4, D5]),
  organ(1.06, 0.45, [C5]),
];
