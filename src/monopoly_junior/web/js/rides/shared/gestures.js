// Movements that several rides share. A rider's parts are measured on the 100 by 100 bust.

import { swaying } from "../../model/ride.js";
import { bell, C6, E6, G5, G6, tune } from "../../sound/instruments.js";

/** @typedef {import("../../model/ride.js").Moves} Moves */
/** @typedef {import("../../model/ride.js").Pose} Pose */
/** @typedef {import("../../model/ride.js").Key} Key */

/** An easing that goes a little too far and comes back. */
export const SPRING = "cubic-bezier(.3, 1.6, .6, 1)";
export const HOORAY = [tune(bell, 0, 0.07, 0.25, [G5, C6, E6, G6])];

/** @type {(pivot: [number, number], ...keys: Key[]) => Moves[string]} */
export const about = (pivot, ...keys) => ({ pivot, keys });

/** @type {(...keys: Key[]) => Moves[string]} */
export const moving = (...keys) => ({ keys });

/** @type {(...keys: Key[]) => Moves} */
export const leaning = (...keys) => ({ rider: about([50, 104], ...keys) });

/**
 * Both arms go up, and wave to the end.
 * @param {number} at
 * @param {Pose} down The left arm until then. The usual pose hides it behind the bust.
 * @returns {Moves}
 */
export function waving(at, down = { turn: -150, scale: 0.3 }) {
  const from = at + 0.07;
  const waves = Math.max(1, Math.round((1 - from) * 5));
  /** @type {Key[]} */
  const left = [[at, down, "ease-out"], ...swaying({ scale: 1.1 }, { turn: -24 }, waves, { from })];
  /** @type {Key[]} */
  const right = left.map(([time, pose, easing]) => [
    time,
    { ...pose, turn: -(pose.turn ?? 0) },
    easing,
  ]);
  return {
    "left-arm": about([32, 87], ...left),
    "right-arm": about([68, 87], ...right),
  };
}

/**
 * The hands that held on let go, and wave.
 * @type {(...given: Parameters<typeof waving>) => Moves}
 */
export const cheering = (at, down) => ({
  ...waving(at, down),
  grip: moving([at, {}], [at + 0.02, { opacity: 0 }]),
});

/** Grows out of nothing, and stays. @type {(at: number) => Moves[string]} */
export const popping = (at) => moving([at, { scale: 0 }, SPRING], [at + 0.13, {}]);

/** For a tap: there and back. @type {(pose: Pose, pivot?: [number, number]) => Moves[string]} */
export const jolt = (pose, pivot = [0, 0]) =>
  about(pivot, [0, {}, "ease-out"], [0.35, pose], [0.6, pose, SPRING], [1, {}]);

/** For a tap: the rider is tickled. @type {Moves} */
export const GIGGLE = {
  giggle: about(
    [50, 104],
    [0, {}],
    ...swaying({ turn: -8 }, { turn: 8 }, 1, { from: 0.2, to: 0.75 }),
    [1, {}],
  ),
};

/**
 * A horse's legs: a gallop, with one long leap in it.
 * @param {number} up
 * @param {number} down
 * @returns {Moves}
 */
export function galloping(up, down) {
  /** @type {(reach: number, gather: number) => Moves[string]} */
  const leg = (reach, gather) =>
    moving(
      ...swaying({ turn: gather }, { turn: reach / 2 }, 2, { to: up }),
      [up + 0.08, { turn: reach }],
      [down - 0.1, { turn: reach }],
      [down, { turn: gather }],
      [down + 0.12, { turn: reach / 3 }],
      [1, {}],
    );
  return {
    fore: leg(-68, 18),
    "far-fore": leg(-84, -4),
    hind: leg(72, -6),
    "far-hind": leg(54, -24),
    tail: moving(...swaying({}, { turn: 38 }, 4)),
  };
}
