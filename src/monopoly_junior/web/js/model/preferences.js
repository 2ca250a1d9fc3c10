// What this device has chosen. The keys are saved as they stand, so none can be renamed.
import { defaultSetup } from "./setup.js";

const defaults = () => ({
  /** @type {string | null} */
  language: null,
  /** How long things take, as a factor. */
  pace: 1,
  effects: true,
  music: true,
  speech: true,
  /** The voice that a grown-up chose, by language. @type {Record<string, string>} */
  voices: {},
  /** Whether an online voice may speak where the device has none of its own. */
  onlineVoice: false,
  /** The languages for which it has been said that there is no voice. @type {Record<string, boolean>} */
  toldNoVoice: {},
  /** The last offer of an early finish. */
  offered: "",
  /** The game last played here, until its ending has been seen. */
  unended: "",
  /** @type {import("./lesson.js").Lesson | null} */
  lesson: null,
  /** The class that was last opened here by its teacher. */
  teaching: "",
  /** The code of the class that this is a tablet of, where the plain address then leads. */
  tablet: "",
  /** Filled in once the box is open. */
  setup: /** @type {Setup} */ ({}),
});

export const preferences = defaults();

/** What was last read or saved. Whatever differs from it was chosen in this tab. */
let stored = defaults();

/** Their parts make no sense apart, so two tabs' are never mixed. */
const INDIVISIBLE = ["park", "lesson"];

/** @param {{setup?: object, effects?: boolean}} saved Whatever it lacks takes its default. */
const completed = (saved) => ({
  ...defaults(),
  // Whoever saved no choice of music, and had the sounds off, wanted quiet.
  music: saved.effects ?? true,
  ...saved,
  setup: { ...defaultSetup(), ...saved.setup },
});

/** @param {object} saved */
export function restorePreferences(saved) {
  stored = completed(saved);
  Object.assign(preferences, structuredClone(stored));
}

/**
 * Takes in what other tabs have saved, and keeps what has been chosen here.
 * @param {object} saved
 * @returns {boolean} Whether anything changed.
 */
export function mergePreferences(saved) {
  // Whatever was stored has been lost, which is nobody's choice of the defaults.
  if (!Object.keys(saved).length) return false;
  const [base, before] = [stored, JSON.stringify(preferences)];
  stored = completed(saved);
  merge(preferences, base, structuredClone(stored));
  return JSON.stringify(preferences) !== before;
}

/** @param {(snapshot: object) => Promise<unknown>} save */
export async function storePreferences(save) {
  const snapshot = structuredClone(preferences);
  await save(snapshot);
  stored = snapshot;
}

/**
 * In place, since open screens hold on to parts of `mine`.
 * @param {Record<string, any>} mine
 * @param {Record<string, any>} base
 * @param {Record<string, any>} theirs
 */
function merge(mine, base, theirs) {
  for (const key of Object.keys(theirs)) {
    const versions = [mine[key], base[key], theirs[key]];
    if (!INDIVISIBLE.includes(key) && versions.every((each) => each && typeof each === "object")) {
      merge(mine[key], base[key], theirs[key]);
    } else if (JSON.stringify(mine[key]) === JSON.stringify(base[key])) {
      mine[key] = theirs[key];
    }
  }
}
