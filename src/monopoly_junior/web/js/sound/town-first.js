// What the town's places sound like, from GO to Free Parking.
import {
  bell,
  brass,
  C5,
  C6,
  D5,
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

/** @type {Record<string, Recipe>} */
export const FIRST_PLACES = {
  "burger-joint": [
    wind(0, 0.3, [4200, 3400, 4400], 0.2),
    repeat(3, 0.17, puff(0.34, 0.07, [1500, 700], 0.5), organ(0.34, 0.12, [260, 380, 240])),
  ],
  "pizza-house": [
    tune(pluck, 0, 0.09, 0.12, [E5, E5, G5, E5, E5, G5]),
    whistle(0.56, 0.36, wobble(520, 1050, 0.03), 0.16),
  ],
  "candy-store": [
    repeat(4, 0.06, puff(0, 0.04, [4600, 3400], 0.4)),
    tune(bell, 0.28, 0.09, 0.25, [C6, E6, G6, E6, G6]),
  ],
  "ice-cream-parlour": [tune(bell, 0, 0.13, 0.3, [G5, E5, G5, C6]), bell(0.66, 0.1, [300, 720])],
  museum: [
    tune(pluck, 0, 0.05, 0.04, [900, 700, 1000, 760, 1100]),
    brass(0.28, 0.55, wobble(230, 130, 0.1), 0.24),
    wind(0.28, 0.55, [700, 350], 0.3),
  ],
  library: [repeat(3, 0.12, wind(0, 0.08, [1400, 3200], 0.3)), wind(0.45, 0.5, [3600, 4000], 0.28)],
  "skate-park": [
    wind(0, 0.3, [350, 700], 0.5),
    whistle(0.28, 0.4, [520, 1250, 800], 0.16),
    repeat(2, 0.07, pluck(0.72, 0.06, [520, 260], 0.7), puff(0.72, 0.04, [1300], 0.5)),
  ],
  "swimming-pool": [
    pluck(0, 0.3, wobble(220, 400, 0.14)),
    splash(0.3),
    tune(bell, 0.7, 0.07, 0.08, [G4, C5, D5]),
  ],
};
