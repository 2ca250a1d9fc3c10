// She steers the little alien to both stars, and he climbs out of the screen with her prize.

import { beep, C5, C6, E5, E6, G5, tune, whistle, wobble } from "../sound/instruments.js";
import {
  appearing,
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

/** Is caught, and comes back as a decoration. @type {(at: number, x: number, y: number) => import("./shared/acting.js").Move} */
const star = (at, x, y) =>
  moving(
    [at, {}],
    [at + 0.04, { scale: 1.6, turn: 40 }],
    [at + 0.08, { scale: 0 }],
    ...thrown(0.56, 0.78, { x, y, height: 24, turn: 144, scale: 1.6 }),
  );

const OUTSIDE = { x: 80, y: 8, scale: 2.1 };

const driver = moving(
  [0, { x: 10 }],
  [0.12, { x: 10, turn: 5 }],
  [0.24, { x: 10, turn: -2 }],
  [0.36, { x: 10, turn: 6 }],
  [0.48, { x: 10 }, "ease-out"],
  [0.58, { x: -10, y: -10, turn: -10 }],
  ...jump(0.66, 0.9, 22, { x: -8 }),
);
const leg = turning([0.7, 0], [0.78, KICK], [0.86, 0]);

/** @type {import("../model/ride.js").Ride} */
export default {
  moves: {
    driver,
    shadow: shadowOf(driver, 1.4),
    "right-arm": turning(...waving(0, 0.48, -42, -48), [0.6, 10], [0.72, UP]),
    "left-arm": turning(...waving(0, 0.48, DOWN, 10), ...waving(0.6, 1, UP, -10)),
    "left-leg": leg,
    "right-leg": leg,
    joystick: turning(...waving(0, 0.48, -12, 22)),
    cabinet: moving(
      [0.46, {}],
      [0.52, { scaleX: 1.04, scaleY: 0.97 }],
      [0.6, { scaleX: 0.98, scaleY: 1.02 }],
      [0.68, {}],
    ),
    alien: moving(
      [0, { scaleY: 0.85 }, "ease-out"],
      [0.12, { x: 46, y: -50, turn: 10 }, "ease-in"],
      [0.24, { x: 72, y: 14, scaleY: 0.8 }, "ease-out"],
      [0.35, { x: 104, y: -34, turn: 12 }, "ease-in"],
      [0.47, { x: 56, y: 16, scaleY: 0.75 }, "ease-out"],
      [0.6, { x: 66, y: -20, scale: 2.3, turn: 8 }],
      [0.7, { ...OUTSIDE, turn: -8 }],
      [0.84, { ...OUTSIDE, y: -6, turn: 6 }],
      [1, { ...OUTSIDE, turn: -5 }],
    ),
    feelers: turning(...waving(0, 1, -10, 10, 8)),
    pupil: moving([0, { x: 3, y: -4 }], [0.4, { x: 4, y: -2 }], [0.6, { x: -4, y: 1 }]),
    cup: moving(...appearing(0.6, 0.1)),
    "star-1": star(0.1, -106, -18),
    "star-2": star(0.33, 54, -20),
  },
  moods: [
    [0, "brave"],
    [0.5, "surprised"],
    [0.64, "glad"],
  ],
  sounds: [
    [0.1, [tune(beep, 0, 0.07, 0.07, [G5, C6])]],
    [0.33, [tune(beep, 0, 0.07, 0.07, [C6, E6])]],
    [0.49, [whistle(0, 0.22, wobble(400, 1200, 0.06), 0.16)]],
    [0.63, [tune(beep, 0, 0.08, 0.08, [C5, E5, G5, C6, G5, C6])]],
  ],
  still: 0.76,
  brief: [0.47, 0.87],
  tap: {
    moves: { "alien-flip": somersault(12), button: peeking({ y: 3, scaleY: 0.55 }) },
    sound: [beep(0, 0.4, wobble(500, 1300, 0.15), 0.07)],
    mood: "surprised",
  },
};
