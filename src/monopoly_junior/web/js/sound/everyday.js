// What the pictures outside the first load sound like. They are fetched when one is first heard.
import {
  A5,
  A6,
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
import { CORNERS } from "./town-corners.js";
import { FIRST_PLACES } from "./town-first.js";
import { LAST_PLACES } from "./town-last.js";

/** @typedef {import("./instruments.js").Recipe} Recipe */

/** @type {(at: number) => import("./instruments.js").Voice[]} */
const birdsong = (at) => repeat(3, 0.11, whistle(at, 0.08, [2100, 2900, 2400], 0.1));

/** @type {Record<string, Recipe>} */
export const EVERYDAY = {
  house: [bell(0, 0.55, [E5], 0.55), bell(0.34, 0.65, [C5], 0.55)],
  school: [
    repeat(
      4,
      0.18,
      bell(0, 0.26, [A5], 0.4),
      bell(0, 0.16, [2350], 0.14),
      bell(0.09, 0.2, [G5], 0.25),
    ),
  ],
  dog: [
    repeat(2, 0.24, brass(0, 0.15, [260, 430, 220], 0.28), puff(0, 0.13, [900, 500], 0.6)),
    repeat(3, 0.13, wind(0.58, 0.08, [1500, 1100], 0.2)),
  ],
  cat: [
    brass(0, 0.6, [520, 780, 840, 760, 620, 470], 0.12),
    organ(0, 0.6, [520, 780, 840, 760, 620, 470], 0.2),
    repeat(7, 0.045, pluck(0.64, 0.04, [210], 0.3)),
  ],
  playground: [
    repeat(2, 0.44, whistle(0, 0.19, [800, 1150], 0.14), whistle(0.22, 0.19, [1050, 720], 0.14)),
    wind(0, 0.85, [500, 1400, 500, 1400, 500], 0.25),
  ],
  beach: [
    wind(0, 0.5, [400, 1600], 0.45),
    splash(0.4),
    repeat(2, 0.2, brass(0.1, 0.16, [1300, 1650, 1100], 0.07)),
  ],
  farm: [
    brass(0, 0.8, [130, 165, 185, 180, 160, 120], 0.26),
    organ(0, 0.8, [260, 330, 370, 360, 320, 240], 0.2),
  ],
  football: [
    pluck(0, 0.1, [320, 140], 0.8),
    puff(0, 0.06, [700]),
    whistle(0.2, 0.28, wobble(2300, 2300, 0.04), 0.1),
    wind(0.4, 0.55, [900, 1400, 1000], 0.45),
  ],
  "birthday-cake": [
    wind(0, 0.3, [1400, 700], 0.4),
    brass(0.34, 0.3, [330, 520, 520, 540], 0.16),
    tune(bell, 0.6, 0.08, 0.22, [C6, E6, G6]),
  ],
  bicycle: [
    repeat(2, 0.36, ...repeat(4, 0.045, bell(0, 0.26, [A6], 0.16), bell(0, 0.2, [2640], 0.08))),
  ],
  "tree-house": [
    tune(pluck, 0, 0.11, 0.08, [G4, C5, E5, G5]),
    wind(0.35, 0.4, [2600, 3600], 0.15),
    birdsong(0.58),
  ],
  garden: [brass(0, 0.55, wobble(210, 250, 0.05), 0.1), tune(bell, 0.5, 0.1, 0.28, [G5, C6, E6])],
  picnic: [
    repeat(3, 0.17, puff(0, 0.08, [2400, 1200], 0.7)),
    organ(0.56, 0.38, [330, 440, 392, 294], 0.22),
  ],
};

// We cannot know what a family's own picture shows, so it says "ta-da".
const OWN = [
  organ(0, 0.12, [G5]),
  organ(0.15, 0.4, [C6]),
  tune(bell, 0.15, 0.07, 0.3, [C6, D6, E6, G6]),
];

const SOUNDS = { ...EVERYDAY, ...FIRST_PLACES, ...LAST_PLACES, ...CORNERS };

/** @type {(drawing: string) => Recipe} */
export const soundOf = (drawing) => SOUNDS[drawing] ?? OWN;
