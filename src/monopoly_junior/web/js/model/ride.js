// What a ride is made of. Each has a drawing in art/rides/, and its movements in js/rides/.

/**
 * How a part lies, against where it was drawn. `turn` is in degrees.
 * @typedef {Partial<Record<"x" | "y" | "turn" | "scale" | "scaleX" | "scaleY" | "opacity", number>>} Pose
 */

/**
 * A moment from 0 to 1, the pose then, and the easing on the way to the next key.
 * @typedef {[time: number, pose: Pose, easing?: string]} Key
 */

/**
 * For each `data-part` of the drawing. It turns and grows about its `pivot`.
 * @typedef {Record<string, {pivot?: [number, number], keys: Key[]}>} Moves
 */

/** @typedef {"calm" | "glad" | "surprised" | "brave"} Mood */
/** @typedef {string | import("../sound/instruments.js").Recipe} Sound An effect's name, or a recipe. */

/**
 * @typedef {object} Ride
 * @property {Moves} moves
 * @property {[number, Mood][]} moods
 * @property {[number, Sound][]} sounds
 * @property {number} still The moment that tells the story by itself.
 * @property {[number, number]} brief The part that plays on a later visit.
 * @property {{moves: Moves, sound: Sound, mood: Mood}} tap Its parts rest in their first pose.
 * @property {number} [joke] When the space's picture, in the drawing's `data-picture`, plays its joke.
 * @property {Partial<Ride>} [ifEmpty] What differs when there is no Loose Change to take.
 */

export const RIDE_MS = 2000;
export const TAP_MS = 500;
export const JOKE_MS = 1000;

/**
 * A part holds its first pose until its first key, and its last pose after its last.
 * @param {Moves[string]} move
 */
export function framesOf({ pivot: [left, top] = [0, 0], keys }) {
  /** @type {Key[]} */
  const held = [[0, keys[0][1]], ...keys, [1, keys[keys.length - 1][1]]];
  return held.map(([offset, pose, easing = "ease-in-out"]) => {
    const { x = 0, y = 0, turn = 0, scale = 1, scaleX = 1, scaleY = 1, opacity = 1 } = pose;
    const transform =
      `translate(${left + x}px, ${top + y}px) rotate(${turn}deg) ` +
      `scale(${scale * scaleX}, ${scale * scaleY}) translate(${-left}px, ${-top}px)`;
    return { offset, easing, transform, opacity };
  });
}

/** @type {(ride: Ride) => Ride} */
export const whenEmpty = ({ ifEmpty, ...ride }) => ({
  ...ride,
  ...ifEmpty,
  moves: { ...ride.moves, ...ifEmpty?.moves },
});

/** @type {(ride: Ride, time: number) => Mood} */
export const moodAt = ({ moods }, time) => moods.filter(([at]) => at <= time).pop()?.[1] ?? "calm";

/**
 * Keys that follow a curve, such as a track.
 * @param {(along: number) => Pose} poseAt Given from 0 to 1.
 * @returns {Key[]}
 */
export const sampled = (poseAt, { from = 0, to = 1, steps = 32 } = {}) =>
  Array.from({ length: steps + 1 }, (_, n) => [
    Math.min(to, from + ((to - from) * n) / steps),
    poseAt(n / steps),
    "linear",
  ]);

/**
 * Keys that go to and fro between two poses.
 * @param {Pose} one
 * @param {Pose} other
 * @param {number} times
 * @returns {Key[]}
 */
export const swaying = (one, other, times, { from = 0, to = 1 } = {}) =>
  Array.from({ length: 2 * times + 1 }, (_, n) => [
    Math.min(to, from + ((to - from) * n) / (2 * times)),
    n % 2 ? other : one,
  ]);
