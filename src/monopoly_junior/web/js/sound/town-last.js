// What the town's places sound like, from Free Parking to GO.
import {
  A5,
  beep,
  bell,
  brass,
  C5,
  C6,
  D6,
  E5,
  E6,
  G4,
  G5,
  G6,
  organ,
  pluck,
  puff,
  repeat,
  splash,
  tune,
  whistle,
  wind,
  wobble,
} from "./instruments.js";

/** @typedef {import("./instruments.js").Recipe} Recipe */

/** Skittles knock together. @param {number} at */
export const clatter = (at) => [
  ...tune(pluck, at, 0.055, 0.06, [820, 610, 940, 540, 760, 480]),
  ...repeat(3, 0.1, puff(at, 0.07, [1700, 900], 0.5)),
];

/** An elephant's. @param {number} at */
export const trumpet = (at) => [brass(at, 0.45, [330, ...wobble(560, 660, 0.04), 480], 0.2)];

/** A seagull's. @param {number} at */
export const cries = (at) => repeat(3, 0.18, brass(at, 0.14, [1250, 1700, 1050], 0.08));

/** @type {Record<string, Recipe>} */
export const LAST_PLACES = {
  "game-arcade": [
    beep(0, 0.2, [300, 900], 0.08),
    tune(beep, 0.3, 0.08, 0.07, [C6, G5, E6, C6, G6]),
  ],
  "movie-theatre": [
    [0, 0.13, 0.2, 0.33].map((at, n) => bell(at, 0.05, [420 + 90 * n, 1100], 0.4)),
    tune(brass, 0.46, 0.1, 0.09, [G4, C5]),
    brass(0.66, 0.3, [E5]),
  ],
  "toy-store": [
    repeat(2, 0.17, whistle(0, 0.12, [1100, 1700, 1300], 0.14)),
    tune(bell, 0.42, 0.1, 0.25, [C6, D6, E6, C6]),
  ],
  "pet-store": [
    tune(bell, 0, 0.11, 0.07, [420, 560, 700]),
    repeat(3, 0.14, whistle(0.42, 0.1, [1900, 2800, 2300], 0.1)),
  ],
  "bowling-alley": [wind(0, 0.45, [260, 420], 0.7), clatter(0.42)],
  zoo: [repeat(2, 0.14, pluck(0, 0.1, [260, 150], 0.6)), trumpet(0.32)],
  "park-place": [
    splash(0),
    tune(bell, 0.35, 0.13, 0.35, [E6, C6, A5, C6]),
    organ(0.74, 0.22, [E5], 0.15),
  ],
  boardwalk: [wind(0, 0.9, [350, 1300, 500], 0.35), cries(0.3)],
};
