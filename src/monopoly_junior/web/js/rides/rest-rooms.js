// The toilet flushes, and she washes her hands so well that the duck floats off in a bubble.

import { swaying } from "../model/ride.js";
import { bell, brass, C7, E6, G6, pluck, repeat, tune, wind } from "../sound/instruments.js";
import { appearing, jump, somersault, turning, UP, waving } from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/** @type {(at: number, x: number, y: number) => import("./shared/acting.js").Move} */
const bubble = (at, x, y) =>
  moving([at, { scale: 0 }, "ease-out"], [at + 0.2, { x: x * 0.9, y: y * 0.45 }], [1, { x, y }]);

// Her arms look smaller while they point at us.
/** @type {(one: number, other: number) => import("./shared/acting.js").Move} */
const scrubbing = (one, other) =>
  moving(
    ...swaying({ turn: one, scale: 0.8 }, { turn: other, scale: 0.8 }, 4, { to: 0.48 }),
    ...turning([0.56, 40], ...waving(0.66, 1, UP, -22)).keys,
  );

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    handle: turning([0, 0], [0.06, 45], [0.2, 0]),
    toilet: moving(
      [0.04, {}],
      [0.1, { scaleY: 0.92, turn: -3 }],
      [0.2, { scaleY: 1.05, turn: 3 }],
      [0.3, { turn: -2 }],
      ...jump(0.66, 0.9, 10),
    ),
    swirl: moving([0.04, {}, "ease-out"], [0.7, { turn: 1080 }]),
    driver: moving(
      ...swaying({ y: 2, turn: -2 }, { y: 2, turn: 2 }, 2, { to: 0.48 }),
      [0.6, { y: 2, turn: -4 }],
      [0.8, { y: 2, turn: 3 }],
      [1, { y: 1 }],
    ),
    "left-arm": scrubbing(128, 154),
    "right-arm": scrubbing(154, 128),
    foam: moving([0.04, { scale: 0 }], [0.44, { scale: 1.3 }], [0.56, { scale: 0 }]),
    water: moving([0, { scale: 0 }], [0.06, {}], [0.5, {}], [0.56, { x: 22, y: 40, scale: 0 }]),
    suds: moving([0.06, { scale: 0.3 }], [0.3, { scaleY: 0.7 }], [0.5, { scaleY: 1.3 }], [0.7, {}]),
    "bubble-1": bubble(0.14, -106, -160),
    "bubble-2": bubble(0.22, 84, -170),
    "bubble-3": bubble(0.3, -114, -110),
    "bubble-4": bubble(0.38, -70, -180),
    "big-bubble": moving(...appearing(0.34, 0.16)),
    duck: moving(
      [0, {}],
      [0.15, { turn: 8 }],
      [0.3, { turn: -6 }],
      [0.46, { x: 6, y: -4 }],
      [0.7, { x: 50, y: -112, turn: 12 }],
      [0.86, { x: 66, y: -126, turn: -8 }],
      [1, { x: 72, y: -134, turn: 5 }],
    ),
    shine: moving(...appearing(0.64), [1, { scale: 1.06 }]),
  },
  moods: [
    [0, "calm"],
    [0.46, "surprised"],
    [0.64, "glad"],
  ],
  sounds: [
    [0.02, [pluck(0, 0.06, [500, 300]), wind(0.06, 0.6, [900, 2200, 1100, 400], 0.4)]],
    [0.42, [[300, 380, 480, 600].map((hertz, n) => bell(n * 0.1, 0.09, [hertz, hertz * 2], 0.3))]],
    [0.66, [tune(bell, 0, 0.09, 0.35, [E6, G6, C7])]],
  ],
  still: 0.82,
  brief: [0.42, 0.82],
  tap: {
    moves: { "duck-hop": somersault(10) },
    sound: [repeat(2, 0.19, brass(0, 0.14, [480, 420, 310]))],
    mood: "surprised",
  },
};
