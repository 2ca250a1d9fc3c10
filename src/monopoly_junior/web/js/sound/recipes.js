// What each effect sounds like.
import {
  A4,
  A5,
  A6,
  beep,
  bell,
  brass,
  C4,
  C5,
  C6,
  C7,
  D5,
  D6,
  E4,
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

const OFF_YOU_GO = [
  organ(0, 0.16, [G5]),
  organ(0.2, 0.24, [E5, D5]),
  tune(pluck, 0.5, 0.07, 0.06, [G4, C5, A4, D5, C5, E5]),
];

/**
 * @type {Record<string, import("./instruments.js").Recipe>}
 */
export const RECIPES = {
  tap: [bell(0, 0.07, [520, 760], 0.35)],
  die: [0, 0.05, 0.11, 0.18, 0.26, 0.37, 0.52].map((at, index) => [
    puff(at, 0.04, [index % 2 ? 2400 : 1700], 0.6),
    pluck(at, 0.06, index % 2 ? [640, 480] : [480, 360], 0.35),
  ]),
  hop: [pluck(0, 0.16, [G4, C5, C5, C5, C5])],
  whoosh: [wind(0, 0.45, [400, 2000, 700])],
  note: [puff(0, 0.05, [3200], 0.3), bell(0.02, 0.16, [E6], 0.25)],
  card: [wind(0, 0.13, [1200, 3800], 0.35), pluck(0.13, 0.22, [A5], 0.4)],
  tip: [tune(bell, 0, 0.09, 0.4, [G5, D6])],
  booth: [repeat(2, 0.13, pluck(0, 0.07, [420, 240])), tune(bell, 0.29, 0.1, 0.35, [G5, C6])],
  exact: [tune(pluck, 0, 0.07, 0.25, [C5, E5, G5, C6]), tune(bell, 0.3, 0.08, 0.45, [E6, G6])],
  hmm: [whistle(0, 0.17, [G4], 0.2), whistle(0.19, 0.3, [E4, E4, G4], 0.2)],
  win: [
    tune(brass, 0, 0.14, 0.13, [G4, C5, E5]),
    [brass(0.42, 0.28, [G5]), brass(0.72, 0.13, [E5])],
    [organ(0.42, 0.42, [C4]), brass(0.87, 0.85, [G5])],
    tune(organ, 0.87, 0, 0.85, [C5, E5]),
    tune(bell, 1, 0.12, 0.35, [C6, E6, G6, C7]),
  ],
  knock: [repeat(2, 0.17, pluck(0, 0.09, [330, 200], 0.7), puff(0, 0.04, [900]))],

  // Each horn has its own rhythm as well as its own pitch.
  "horn-red": [brass(0, 0.16, [150, 280]), brass(0.18, 0.34, [170, 380, 430], 0.22)],
  "horn-blue": [repeat(2, 0.17, beep(0, 0.12, [C5], 0.09), beep(0, 0.12, [E5], 0.09))],
  "horn-green": [brass(0, 0.45, [175, 196, 196, 190]), brass(0, 0.45, [220, 247, 247, 240])],
  "horn-yellow": [tune(bell, 0, 0.11, 0.28, [E6, C6, G5, C6])],

  "balloon-stand": [
    organ(0, 0.55, wobble(380, 1100, 0.03), 0.22),
    puff(0.62, 0.09, [1400], 1),
    bell(0.62, 0.08, [700, 200]),
  ],
  "cotton-candy": [
    wind(0, 0.4, [1500, 3000, 1500, 3000], 0.2),
    repeat(3, 0.18, organ(0.4, 0.13, [330, 480, 300])),
  ],
  "puppet-show": [
    repeat(2, 0.15, beep(0, 0.11, [600, 820, 640])),
    repeat(2, 0.15, brass(0.36, 0.12, [260, 340, 240])),
    beep(0.7, 0.22, [600, 1100]),
  ],
  "magic-show": [
    tune(bell, 0, 0.055, 0.2, [G5, A5, C6, D6, E6, G6, A6]),
    puff(0.45, 0.25, [900, 400]),
    bell(0.55, 0.4, [C7], 0.3),
  ],
  "merry-go-round": [
    tune(organ, 0, 0.15, 0.15, [C5, E5, G5, A5, G5, E5]),
    tune(pluck, 0, 0.45, 0.3, [C4, G4]),
  ],
  "paddle-boats": [
    repeat(3, 0.17, puff(0, 0.16, [700, 1500]), bell(0, 0.08, [300, 620], 0.25)),
    repeat(2, 0.19, brass(0.58, 0.14, [480, 420, 310])),
  ],
  "water-slide": [whistle(0, 0.45, wobble(1400, 420, 0.04)), splash(0.42)],
  "miniature-golf": [
    pluck(0, 0.05, [1100, 800]),
    wind(0.06, 0.35, [500, 350], 0.3),
    tune(pluck, 0.45, 0.06, 0.06, [620, 520, 420]),
    bell(0.68, 0.3, [E6], 0.3),
  ],
  "video-arcade": [
    repeat(2, 0.16, beep(0, 0.13, [1500, 350])),
    tune(beep, 0.38, 0.08, 0.08, [C5, E5, G5, C6, G5, C6]),
  ],
  "haunted-house": [
    organ(0, 0.85, [220, 370, 392, 360, 375, 320, 335, 270, 230]),
    wind(0, 0.85, [350, 600, 300], 0.3),
  ],
  "helicopter-ride": [
    repeat(11, 0.08, puff(0, 0.07, [650], 1), pluck(0, 0.06, [220, 140], 0.35)),
    whistle(0, 0.9, [600, 1000], 0.04),
  ],
  "pony-ride": [
    tune(pluck, 0, 0.12, 0.06, [820, 600, 820, 600]),
    brass(0.48, 0.48, wobble(1050, 480, 0.1), 0.14),
  ],
  "bumper-cars": [
    brass(0, 0.28, [140, 260]),
    puff(0.28, 0.1, [600], 1),
    pluck(0.28, 0.6, wobble(200, 420, 0.18)),
  ],
  "ferris-wheel": [tune(bell, 0, 0.11, 0.28, [C5, E5, G5, C6, G5, E5, C5])],
  "loop-the-loop": [
    whistle(0, 0.9, [380, 600, 1400, 600, 380, 900]),
    wind(0, 0.9, [500, 2000, 500], 0.25),
  ],
  "roller-coaster": [
    tune(pluck, 0, 0.08, 0.04, [E4, G4, A4, C5, D5]),
    whistle(0.4, 0.55, [900, 1350, 1000, 450]),
    wind(0.4, 0.55, [2200, 500], 0.4),
  ],
  train: [
    repeat(4, 0.11, puff(0, 0.1, [1300, 800])),
    [D5, 740].flatMap((hertz) => [
      whistle(0.44, 0.15, [hertz], 0.18),
      whistle(0.62, 0.34, [hertz], 0.18),
    ]),
  ],
  fireworks: [
    whistle(0, 0.38, [700, 1900], 0.14),
    puff(0.4, 0.35, [900, 250], 1),
    bell(0.4, 0.2, [240, 90]),
    tune(puff, 0.58, 0.06, 0.04, [3800, 2600, 4400, 3000, 4800, 3400]),
  ],
  "water-show": [repeat(3, 0.1, whistle(0, 0.08, [1300, 2100], 0.14)), splash(0.35)],
  go: [tune(pluck, 0, 0.09, 0.2, [G4, C5, E5]), organ(0.27, 0.35, [G5]), bell(0.27, 0.5, [C6])],
  chance: [tune(pluck, 0, 0.12, 0.16, [C5, E5, D5]), whistle(0.38, 0.3, [E5, E5, A5])],
  "loose-change": [tune(bell, 0, 0.08, 0.18, [C7, G6, A6, E6, G6, D6, E6, C6, G6])],
  "rest-rooms": [
    pluck(0, 0.06, [500, 300]),
    wind(0.06, 0.75, [900, 2200, 1100, 1400, 400], 0.65),
    repeat(3, 0.12, bell(0.62, 0.1, [220, 520], 0.35)),
  ],
  cafe: [repeat(3, 0.16, bell(0, 0.3, [G5], 0.5))],
  "go-to-rest-rooms": OFF_YOU_GO,
  "go-to-cafe": OFF_YOU_GO,
};
