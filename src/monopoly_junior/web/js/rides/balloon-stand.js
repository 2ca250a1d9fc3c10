// One balloon, two balloons, three: one too many to stay on the ground.

import { C5, C7, E5, G5, G6, organ, repeat, whistle, wind, wobble } from "../sound/instruments.js";
import { DOWN, JELLY, KICK, somersault, turning, UP, waving } from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {(at: number) => import("./shared/acting.js").Move} */
const blownUp = (at) =>
  moving([at, { scale: 0.3 }, "ease-out"], [at + 0.08, { scale: 1.12 }], [at + 0.13, {}]);

/** The park sinks as she rises, and what is near sinks fastest. @param {number} y */
const sinking = (y) => moving([0.42, {}], [0.8, { y: y * 0.92 }, "ease-out"], [1, { y }]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    "blue-skin": blownUp(0),
    "yellow-skin": blownUp(0.09),
    "red-skin": blownUp(0.18),
    blue: turning(...waving(0, 1, 4, -5, 5)),
    yellow: turning(...waving(0, 1, -6, 5, 4)),
    red: turning(...waving(0, 1, -2, 3, 3)),
    // The bunch turns against her arm, so that it stays upright.
    bunch: turning([0.1, -48], [0.3, 0], [0.6, 4], [0.8, 10], [1, 6]),
    "right-arm": turning([0.1, 0], [0.3, -48]),
    "left-arm": turning([0.3, DOWN], [0.42, 0], ...waving(0.56, 1, UP, -5, 6)),
    "left-leg": turning([0.4, 0], ...waving(0.48, 1, KICK, 0, 6)),
    "right-leg": turning([0.4, 0], ...waving(0.48, 1, 14, -24, 6)),
    driver: moving(
      [0.26, {}],
      [0.33, { y: -8, scaleY: 1.05 }],
      [0.4, { scaleX: 1.05, scaleY: 0.92 }],
      [0.6, { x: 24, y: -30, turn: -6 }],
      [0.8, { x: 44, y: -24, turn: -12 }],
      [1, { x: 34, y: -32, turn: -7 }],
    ),
    ground: sinking(108),
    far: sinking(58),
    near: sinking(215),
    bird: moving(
      [0.5, { x: 110, y: -50 }, "ease-out"],
      [0.7, { y: 6, scale: 1.3 }],
      [0.85, { x: -8, y: -8, scale: 1.3 }],
      [1, { x: -10, scale: 1.3 }],
    ),
    wing: turning(...waving(0.5, 1, -10, 60, 10)),
  },
  moods: [
    [0, "calm"],
    [0.28, "surprised"],
    [0.54, "glad"],
  ],
  sounds: [
    [0, [[C5, E5, G5].map((hertz, n) => organ(n * 0.18, 0.16, [hertz * 0.7, hertz], 0.2))]],
    [0.4, [whistle(0, 0.55, wobble(400, 1100, 0.02), 0.18), wind(0, 0.6, [500, 1200], 0.2)]],
    [0.72, [repeat(3, 0.13, whistle(0, 0.08, [G6, C7], 0.12))]],
  ],
  still: 0.74,
  brief: [0.36, 0.76],
  tap: {
    moves: { "red-squeak": JELLY, "bird-hop": somersault(8) },
    sound: [repeat(2, 0.2, organ(0, 0.16, [700, 1300, 900], 0.2))],
    mood: "surprised",
  },
};
