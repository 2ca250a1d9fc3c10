// The fairground waltz: four strains of eight bars, played AABACDBA, in the key of the effects.

import { bell, organ, pluck, whistle } from "./instruments.js";

const BEAT_SECONDS = 0.45;
export const BAR_SECONDS = 3 * BEAT_SECONDS;

/** The bass, and the two notes that answer it. @type {Record<string, string[]>} */
const CHORDS = {
  C: ["C3", "E4", "G4"],
  Dm: ["D3", "F4", "A4"],
  Em: ["E3", "G4", "B4"],
  F: ["F3", "F4", "A4"],
  G: ["G3", "F4", "B4"],
  Am: ["A3", "E4", "A4"],
};

/** A bar is its chord and three beats. A dash holds the note before it, and a dot rests. */
const STRAINS = {
  A: "C E5 G5 E5|C C6 - G5|F A5 F5 A5|C G5 - .|Dm F5 D5 F5|C E5 C5 G5|G D5 E5 D5|C C5 - .",
  B: "F A5 - C6|F A5 G5 F5|C G5 - E5|C G5 - .|Dm F5 - A5|Am E5 - C5|Dm D5 F5 A5|G G5 - .",
  C: "Am C5 E5 A5|Em G5 - E5|F F5 A5 C6|C G5 - .|Am A5 E5 C5|Dm D5 - F5|G B4 D5 G5|C E5 - .",
  D: "C G5 . G5|G D5 . D5|Am E5 A5 E5|Em B4 - .|F C5 F5 A5|C C6 G5 E5|G F5 D5 B4|C C5 - .",
};

// Each strain is given to an instrument, and the same one sounds new on another.
const PLAYED = /** @type {const} */ ([
  ["A", whistle],
  ["A", bell],
  ["B", organ],
  ["A", whistle],
  ["C", bell],
  ["D", pluck],
  ["B", whistle],
  ["A", organ],
]);

const BARS = PLAYED.flatMap(([strain, lead]) =>
  STRAINS[strain].split("|").map((bar) => ({ lead, written: bar.split(" ") })),
);

export const BAR_COUNT = BARS.length;

/** @param {string} note Such as "A4", which is 440 hertz. */
const hertzOf = ([name, octave]) =>
  440 * 2 ** (("C.D.EF.G.A.B".indexOf(name) - 9) / 12 + Number(octave) - 4);

/**
 * It goes round for ever.
 * @param {number} number
 * @returns {import("./instruments.js").Voice[]}
 */
export function barOf(number) {
  const { lead, written } = BARS[number % BAR_COUNT];
  const [chord, ...beats] = written;
  const [bass, ...answer] = CHORDS[chord].map(hertzOf);
  const tune = beats.flatMap((note, beat) => {
    if (note === "-" || note === ".") return [];
    const length = (beats[beat + 1] === "-" ? 2 : 1) * BEAT_SECONDS;
    return lead(beat * BEAT_SECONDS, length, [hertzOf(note)]);
  });
  const oomPahPah = [1, 2].flatMap((beat) =>
    answer.map((hertz) => organ(beat * BEAT_SECONDS, 0.2, [hertz], 0.1)),
  );
  return [...tune, pluck(0, 0.6, [bass]), ...oomPahPah];
}
