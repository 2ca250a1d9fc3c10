// Down the slide and under with a splash, then up again on the spout of a whale.

import { sampled, swaying } from "../model/ride.js";
import { repeat, splash, whistle, wind, wobble } from "../sound/instruments.js";
import { GIGGLE, HOORAY, jolt, leaning, moving, waving } from "./shared/gestures.js";
import { track } from "./shared/track.js";

const slide = track("M60 128C150 128 150 250 262 250");
const [OFF, IN, UP] = [0.18, 0.44, 0.56];

/** Ever faster, and leaning only half as far as the slide does. @param {number} along */
function sliding(along) {
  const { x, y, turn } = slide(0.35 * along + 0.65 * along ** 2);
  return { x, y, turn: turn / 2 };
}

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    slider: moving(
      [0, { x: 62, y: 128 }],
      [0.12, { x: 54, y: 128, turn: -6 }, "ease-in"],
      ...sampled(sliding, { from: OFF, to: IN, steps: 14 }),
      [0.51, { x: 300, y: 356, turn: -10 }],
      [UP, { x: 318, y: 350 }, "ease-out"],
      [0.72, { x: 318, y: 130, turn: -6 }],
      [0.86, { x: 318, y: 152, turn: 5 }],
      [1, { x: 318, y: 140 }],
    ),
    ...waving(0.2, { turn: -100, scale: 0.75 }),
    ...leaning(
      [0.06, {}],
      [0.15, { turn: 8 }],
      [0.28, { turn: -8 }],
      [0.72, { turn: -8 }],
      [0.86, {}],
    ),
    stream: moving(...swaying({}, { x: 5, y: 6 }, 5)),
    splash: moving(
      [0.43, { scale: 0 }, "ease-out"],
      [0.52, { scale: 1.25 }],
      [0.58, { scale: 1.3, scaleY: 0.9 }, "ease-in"],
      [0.68, { scale: 1.3, scaleY: 0, opacity: 0 }],
    ),
    drops: moving(
      [0.44, { scale: 0 }, "ease-out"],
      [0.58, { scale: 1.2 }, "ease-in"],
      [0.76, { scale: 1.4, y: 70, opacity: 0 }],
    ),
    whale: moving(
      [0.54, { y: 60, opacity: 0 }],
      [UP, { y: 56 }, "ease-out"],
      [0.7, { y: -16 }],
      [0.86, { y: -8 }],
      [1, { y: -12 }],
    ),
    spout: moving(
      [0.58, { scale: 0 }, "ease-out"],
      [0.72, { scaleY: 1.1 }],
      [0.86, { scaleY: 0.9 }],
      [1, {}],
    ),
  },
  moods: [
    [0, "brave"],
    [0.22, "glad"],
    [0.43, "surprised"],
    [0.7, "glad"],
  ],
  sounds: [
    [OFF, [whistle(0, 0.5, wobble(1400, 420, 0.04), 0.18)]],
    [IN, [splash(0)]],
    [0.6, [wind(0, 0.35, [600, 2400], 0.3)]],
    [0.76, HOORAY],
  ],
  still: 0.31,
  brief: [0.34, 0.735],
  tap: {
    moves: {
      ...GIGGLE,
      sun: jolt({ scale: 1.3, turn: -25 }),
      duck: jolt({ y: -46, turn: -25, scale: 1.3 }),
    },
    sound: [repeat(2, 0.16, whistle(0, 0.11, [1100, 1600, 1200], 0.16))],
    mood: "surprised",
  },
};
