// A robot copies her dance, jumps too high, and comes down with his legs on top.

import { swaying } from "../model/ride.js";
import { beep, C5, C6, E5, E6, G5, G6, pluck, tune } from "../sound/instruments.js";
import {
  DOWN,
  jump,
  KICK,
  peeking,
  shadowOf,
  somersault,
  thrown,
  turning,
  UP,
  waving,
} from "./shared/acting.js";
import { moving } from "./shared/gestures.js";

/**
 * A piece of the robot sways, hits the top of the screen, and lands `y` from where it belongs.
 * @type {(sway: number, x: number, y: number, turn: number) => import("./shared/acting.js").Move}
 */
const piece = (sway, x, y, turn) =>
  moving(
    ...swaying({ x: -sway }, { x: sway }, 1, { to: 0.3 }),
    [0.37, { y: 3 }, "ease-out"],
    [0.47, { y: -43 }, "ease-out"],
    [0.58, { x, y: y / 2 - 34, turn: turn / 2 }, "ease-in"],
    [0.7, { y, turn }],
    [0.75, { y: y - 5, turn }],
    [0.8, { y, turn }],
  );

const driver = moving(
  ...swaying({ x: -14, turn: -7 }, { x: 14, turn: 7 }, 1, { to: 0.3 }),
  ...jump(0.33, 0.58, 28),
  ...swaying({}, { turn: -7, y: -4 }, 2, { from: 0.72 }),
);
const lit = { scale: 1.3 };

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.35),
    "left-arm": turning(
      ...waving(0, 0.3, UP, DOWN, 2),
      [0.46, UP],
      [0.6, 20],
      ...waving(0.74, 1, UP, -10),
    ),
    "right-arm": turning(
      ...waving(0, 0.3, DOWN, UP, 2),
      [0.46, UP],
      [0.6, 20],
      ...waving(0.74, 1, UP, -10),
    ),
    "left-leg": turning(...waving(0, 0.3, 0, KICK, 2), [0.46, KICK], [0.56, 0]),
    "right-leg": turning(...waving(0, 0.3, KICK, 0, 2), [0.46, KICK], [0.56, 0]),
    "left-pad": moving(...swaying(lit, {}, 1, { to: 0.3 }), [0.4, {}]),
    "right-pad": moving(...swaying({}, lit, 1, { to: 0.3 })),
    cabinet: moving([0.46, {}], [0.49, { scaleY: 1.03 }], [0.56, {}]),
    "robot-head": piece(16, 42, 68, 360),
    "robot-body": piece(10, -20, -12, -180),
    "robot-legs": piece(4, -46, -78, 180),
    "robot-arm": turning(...waving(0, 1, -40, 30, 8)),
    "robot-leg": turning(...waving(0, 0.3, 0, -16), [0.7, 0], ...waving(0.74, 1, -40, 0)),
    "star-1": moving(...thrown(0.47, 0.68, { x: -56, y: 18, height: 16, turn: -144 })),
    "star-2": moving(...thrown(0.47, 0.68, { x: 58, y: 10, height: 16, turn: 144 })),
  },
  moods: [
    [0, "brave"],
    [0.48, "surprised"],
    [0.72, "glad"],
  ],
  sounds: [
    [0, [tune(beep, 0, 0.15, 0.1, [C5, G5, E5, G5])]],
    [0.37, [beep(0, 0.18, [300, 1100], 0.08)]],
    [0.47, [pluck(0, 0.12, [420, 180], 0.7), tune(beep, 0.12, 0.1, 0.07, [G5, E5, C5])]],
    [0.72, [tune(beep, 0, 0.08, 0.07, [C6, G5, C6, E6, G6])]],
  ],
  still: 0.87,
  brief: [0.4, 0.8],
  tap: {
    moves: { "robot-nod": somersault(10), buttons: peeking({ scale: 0.75 }) },
    sound: [tune(beep, 0, 0.09, 0.07, [E6, C6, G6])],
    mood: "surprised",
  },
};
