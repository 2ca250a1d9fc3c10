// A gallop, and a great leap over the fence while the hen ducks. It wins a rosette.

import { swaying } from "../model/ride.js";
import { brass, pluck, tune, whistle, wobble } from "../sound/instruments.js";
import {
  about,
  GIGGLE,
  galloping,
  HOORAY,
  jolt,
  leaning,
  moving,
  popping,
  waving,
} from "./shared/gestures.js";

const [UP, DOWN] = [0.32, 0.68];

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    pony: about(
      [0, 60],
      ...swaying({}, { y: -10, turn: -3 }, 2, { to: 0.26 }),
      [UP, { y: 5, scaleY: 0.92 }, "ease-out"],
      [0.41, { y: -53, turn: -15 }, "ease-out"],
      [0.51, { y: -65, turn: -2 }, "ease-in"],
      [0.61, { y: -52, turn: 12 }, "ease-in"],
      [DOWN, { y: 4, turn: 5, scaleY: 0.93 }],
      [0.82, { y: -12, turn: -9 }],
      [1, {}],
    ),
    ...galloping(UP, DOWN),
    head: about(
      [44, 10],
      [0.2, {}],
      [UP, { turn: 12 }],
      [0.45, { turn: 6 }],
      [DOWN, { turn: 8 }],
      [0.82, { turn: -4 }],
      [1, {}],
    ),
    shadow: about([170, 278], [UP, {}], [0.5, { scale: 0.55 }], [DOWN, {}]),
    near: moving(
      [0, {}, "linear"],
      [UP, { x: -84 }, "linear"],
      [DOWN, { x: -344 }, "ease-out"],
      [0.8, { x: -358 }],
    ),
    far: moving([0, {}, "linear"], [DOWN, { x: -84 }, "ease-out"], [0.8, { x: -90 }]),
    hen: moving(
      [0.3, { scaleX: -1 }],
      [0.38, { scaleX: -1.25, scaleY: 0.55 }],
      [0.64, { scaleX: -1.25, scaleY: 0.55 }],
      [0.7, {}, "ease-out"],
      [0.8, { y: -34 }, "ease-in"],
      [0.92, {}],
    ),
    wing: about([3, -19], ...swaying({}, { turn: 70, scale: 1.5 }, 3, { from: DOWN })),
    ...leaning([0.2, {}], [UP, { turn: 9 }], [0.5, { y: -7 }], [DOWN, { turn: -9 }], [0.85, {}]),
    ...waving(0.4, { turn: -100, scale: 0.7 }),
    rosette: popping(0.72),
    confetti: popping(0.74),
  },
  moods: [
    [0, "calm"],
    [0.16, "brave"],
    [0.43, "glad"],
  ],
  sounds: [
    [0, [tune(pluck, 0, 0.13, 0.06, [820, 600, 820, 600, 820])]],
    [0.34, [whistle(0, 0.6, [450, 1100, 1200, 600], 0.16)]],
    [DOWN, [tune(pluck, 0, 0.08, 0.06, [600, 820])]],
    [0.76, HOORAY],
  ],
  still: 0.51,
  brief: [0.31, 0.7],
  tap: {
    moves: { ...GIGGLE, toss: jolt({ turn: -17 }, [44, 10]), sun: jolt({ scale: 1.3, turn: 25 }) },
    sound: [brass(0, 0.45, wobble(1050, 480, 0.1), 0.13)],
    mood: "surprised",
  },
};
