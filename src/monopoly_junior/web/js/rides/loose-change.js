// She tickles the purse until it sneezes: a shower of notes, or else one friendly moth.

import { swaying } from "../model/ride.js";
import {
  A5,
  A6,
  bell,
  C5,
  C6,
  C7,
  E5,
  E6,
  G5,
  G6,
  organ,
  puff,
  repeat,
  tune,
} from "../sound/instruments.js";
import {
  appearing,
  DOWN,
  JELLY,
  jump,
  KICK,
  shadowOf,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {(at: number, x: number, y: number, turn: number) => import("./shared/acting.js").Move} */
const note = (at, x, y, turn) =>
  moving(
    ...thrown(at, at + 0.26, { x, y, turn, height: 46 }),
    [0.87, { x: x - 8, y: y + 10, turn: turn + 24 }],
    [1, { x: x + 2, y: y + 20, turn: turn - 6 }],
  );

/** @type {import("../model/ride.js").Key[]} */
const leaningIn = [
  [0, { x: 6 }],
  [0.08, { x: 12, turn: 5 }],
  [0.3, { x: 12, turn: 5 }],
  [0.42, { x: 4, turn: -7 }],
];
const driver = moving(...leaningIn, ...jump(0.52, 0.76, 18), [0.88, { turn: -3 }], [1, {}]);
const watching = moving(...leaningIn, [0.7, { turn: 3 }], [1, { turn: -3 }]);
const tickling = waving(0, 0.3, 14, -14, 6);
const giggle = [repeat(3, 0.1, organ(0, 0.06, [G5, E5], 0.18)), organ(0.34, 0.2, [C5, A5], 0.2)];
const sneeze = puff(0, 0.18, [2800, 900], 0.6);
const leg = turning([0.56, 0], [0.64, KICK], [0.72, 0]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.4),
    "right-arm": turning(...tickling, [0.44, 20], [0.6, UP], [0.8, -30], [1, UP]),
    "left-arm": turning([0.34, DOWN], ...waving(0.5, 1, UP, -12)),
    "left-leg": leg,
    "right-leg": leg,
    purse: moving(
      [0.02, {}],
      [0.08, { turn: 4 }],
      [0.14, { turn: -3 }],
      [0.24, { turn: 6, scaleX: 0.92, scaleY: 1.14 }],
      [0.33, { scaleX: 1.16, scaleY: 0.74 }, "ease-out"],
      [0.42, { y: -14, scaleX: 0.92, scaleY: 1.1 }],
      [0.52, { scaleY: 0.94 }],
      ...jump(0.62, 0.9, 10),
    ),
    eyes: moving([0.18, {}], [0.24, { scaleY: 0.3 }], [0.36, { scaleY: 0.3 }], [0.42, {}]),
    clasp: moving([0.33, {}], [0.4, { x: -50, y: 2 }]),
    mouth: moving([0.33, { scaleY: 0 }], [0.42, { scaleY: 1.2 }], [0.52, {}]),
    wad: moving(...appearing(0.35)),
    rays: moving([0.33, { opacity: 0 }], [0.5, { turn: 5 }, "linear"], [1, { turn: 22 }]),
    "note-1": note(0.34, -236, -140, -200),
    "note-2": note(0.36, 78, -110, 160),
    "note-3": note(0.38, -150, -170, -160),
    "note-4": note(0.4, 20, -164, 200),
    "note-5": note(0.42, -76, -146, -205),
    "note-6": note(0.44, -22, -104, 165),
    "note-7": note(0.46, 84, -172, 205),
    catch: moving(...appearing(0.6, 0.1)),
    moth: moving(
      [0.35, { y: -20, scale: 0 }, "ease-out"],
      [0.48, { x: 14, y: -100, scale: 1.4, turn: 15 }],
      [0.6, { x: -44, y: -84, scale: 1.3, turn: -20 }],
      [0.74, { x: -116, y: -140, scale: 1.2, turn: -10 }],
      [0.9, { x: -178, y: -108, scale: 1.1, turn: 6 }],
    ),
    wing: moving(...swaying({}, { scaleX: 0.5 }, 5, { from: 0.4 })),
  },
  moods: [
    [0, "calm"],
    [0.33, "surprised"],
    [0.54, "glad"],
  ],
  sounds: [
    [0.04, giggle],
    [0.34, [sneeze, tune(bell, 0.14, 0.09, 0.2, [C6, E6, G6, E6, A6, G6, C7])]],
  ],
  // No leap and no jingle, or she would look for money that is not coming.
  ifEmpty: {
    moves: {
      driver: watching,
      shadow: shadowOf(watching, 1.4),
      "right-arm": turning(...tickling, [0.44, 20], [0.7, DOWN]),
      "left-arm": turning([0, DOWN]),
      "left-leg": turning([0, 0]),
      "right-leg": turning([0, 0]),
    },
    moods: [
      [0, "calm"],
      [0.33, "surprised"],
      [0.92, "calm"],
    ],
    sounds: [
      [0.04, giggle],
      [0.34, [sneeze, organ(0.3, 0.16, [G5], 0.16), organ(0.5, 0.3, [E5], 0.16)]],
    ],
  },
  still: 0.88,
  brief: [0.32, 0.72],
  tap: {
    moves: { "purse-giggle": JELLY },
    sound: [organ(0, 0.1, [300, 800]), organ(0.24, 0.1, [340, 950])],
    mood: "surprised",
  },
};
