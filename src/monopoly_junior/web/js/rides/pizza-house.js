// The cheese on her slice stretches so far that a mouse walks it like a tightrope.

import { swaying } from "../model/ride.js";
import { C6, G5, organ, pluck, repeat, tune, whistle, wobble } from "../sound/instruments.js";
import {
  DOWN,
  JELLY,
  jump,
  KICK,
  shadowOf,
  somersault,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { HOORAY, moving } from "./shared/gestures.js";

const driver = moving(
  [0.06, { x: 92 }],
  [0.16, { x: 66, turn: -4 }],
  [0.22, { x: 70 }],
  [0.32, { x: 30, turn: -4 }],
  [0.36, { x: 33 }],
  [0.46, {}],
);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.3),
    // Its free end keeps to the tip of the slice.
    cheese: moving(
      [0.06, { scaleX: 0.14 }],
      [0.16, { scaleX: 0.44 }],
      [0.22, { scaleX: 0.38 }],
      [0.32, { scaleX: 0.77 }],
      [0.36, { scaleX: 0.72 }],
      [0.46, {}],
    ),
    "right-arm": turning([0.46, -2], ...waving(0.6, 1, -2, 0)),
    "left-arm": turning([0.1, DOWN], [0.3, 0], [0.6, 10], ...waving(0.74, 1, UP, -14)),
    "left-leg": turning(...waving(0.06, 0.46, 0, KICK, 6)),
    "right-leg": turning(...waving(0.1, 0.46, 0, -20, 4)),
    mouse: moving(
      [0.44, { scale: 0 }, "ease-out"],
      [0.52, { y: -22 }, "ease-in"],
      [0.57, { x: -14 }],
      [0.65, { x: -32, turn: -14 }],
      [0.73, { x: -50, turn: 14 }],
      [0.81, { x: -66, turn: -10 }],
      ...jump(0.84, 1, 24, { x: -68 }),
    ),
    fire: moving(...swaying({ turn: -4 }, { scaleY: 1.15, turn: 4 }, 5)),
  },
  moods: [
    [0, "brave"],
    [0.46, "surprised"],
    [0.72, "glad"],
  ],
  sounds: [
    [0.06, [organ(0, 0.8, [220, 330, 310, 470, 440, 700], 0.2)]],
    [0.46, [repeat(2, 0.09, whistle(0, 0.06, [2000, 2700], 0.12))]],
    [0.57, [tune(pluck, 0, 0.16, 0.1, [C6, G5, C6, G5])]],
    [0.86, HOORAY],
  ],
  still: 0.78,
  brief: [0.36, 0.76],
  tap: {
    moves: { pizza: JELLY, twirl: somersault(30) },
    sound: [pluck(0, 0.4, wobble(400, 800, 0.1))],
    mood: "surprised",
  },
};
