// What sounds are written with. A voice is written (start, seconds, pitches in hertz, level).
// Pitches stay above about 200 Hz, or carry overtones, because a tablet's speaker has no bass.

/**
 * One note or one burst of noise.
 * @typedef {object} Voice
 * @property {"sine" | "triangle" | "square" | "sawtooth" | "noise"} wave
 * @property {number} at Seconds after the effect starts.
 * @property {number} length Seconds.
 * @property {number[]} hertz Pitches to glide through; for noise, the centre of its band.
 * @property {number} level Peak loudness, from 0 to 1.
 * @property {boolean} held Swells and holds like a whistle, instead of dying away like a bell.
 */

/**
 * @typedef {(Voice | Voice[])[]} Recipe
 * @typedef {(at: number, length: number, hertz: number[], level?: number) => Voice} Instrument
 */

/**
 * @param {Voice["wave"]} wave
 * @param {boolean} held
 * @param {number} usualLevel
 * @returns {Instrument}
 */
function instrument(wave, held, usualLevel) {
  return (at, length, hertz, level = usualLevel) => ({ wave, held, at, length, hertz, level });
}

export const bell = instrument("sine", false, 0.45);
export const pluck = instrument("triangle", false, 0.55);
export const whistle = instrument("sine", true, 0.25);
export const organ = instrument("triangle", true, 0.3);
export const beep = instrument("square", true, 0.11);
export const brass = instrument("sawtooth", true, 0.18);
export const puff = instrument("noise", false, 0.8);
export const wind = instrument("noise", true, 0.55);

// Tunes share C major, so that effects which overlap still agree.
export const [C4, E4, G4, A4, C5, D5, E5, G5, A5] = [262, 330, 392, 440, 523, 587, 659, 784, 880];
export const [C6, D6, E6, G6, A6, C7] = [1047, 1175, 1319, 1568, 1760, 2093];

/**
 * Evenly spaced notes.
 * @param {Instrument} voice
 * @param {number} at
 * @param {number} gap
 * @param {number} length
 * @param {number[]} pitches
 */
export function tune(voice, at, gap, length, pitches) {
  return pitches.map((hertz, index) => voice(at + index * gap, length, [hertz]));
}

/**
 * @param {number} count
 * @param {number} gap
 * @param {...Voice} voices
 */
export function repeat(count, gap, ...voices) {
  return Array.from({ length: count }, (_, index) =>
    voices.map((voice) => ({ ...voice, at: voice.at + index * gap })),
  ).flat();
}

/**
 * A glide that shakes on its way.
 * @param {number} from
 * @param {number} to
 * @param {number} depth
 */
export function wobble(from, to, depth) {
  return Array.from(
    { length: 13 },
    (_, index) => from * (to / from) ** (index / 12) * (1 + (index % 2 ? depth : -depth)),
  );
}

/**
 * @param {number} at
 */
export function splash(at) {
  return [
    puff(at, 0.55, [2600, 800], 1),
    bell(at, 0.14, [420, 170]),
    bell(at + 0.22, 0.07, [700, 1400], 0.2),
    bell(at + 0.35, 0.07, [900, 1800], 0.15),
  ];
}
