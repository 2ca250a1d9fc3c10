// Kept on the server, because Safari clears a page's own storage after a week.
import { setEffectsOn } from "../sound/effects.js";
import { call } from "./api.js";

export const CARS = ["red", "blue", "green", "yellow"];
export const SWITCHES = ["optional_buying", "safe_booths", "fees_to_bank", "chance_after_railroad"];
const URL = "/api/private/preferences";

/**
 * @typedef {object} Place One car on the first screen.
 * @property {string} car
 * @property {string} who "person", "guest", "off", or a bot's name.
 * @property {string} name
 * @property {Level} level
 * @property {number} cash
 */

export const DEFAULT_CASH = 31;

const defaultSetup = () => ({
  /** @type {Place[]} */
  places: CARS.map((car, index) => ({
    car,
    who: ["person", "gentle"][index] ?? "off",
    name: "",
    level: "watch",
    cash: DEFAULT_CASH,
  })),
  short: false,
  rounds: 10,
  edition: "classic",
  /** A home-made edition. @type {{name: string} | null} */
  park: null,
  /** @type {Record<string, boolean>} */
  rules: {},
  ownDie: false,
  banker: "",
  minutes: 0,
});

export const preferences = {
  /** @type {string | null} */
  language: null,
  /** How long things take, as a factor. */
  pace: 1,
  effects: true,
  speech: true,
  /** The last game that was offered an early finish. */
  offered: "",
  setup: defaultSetup(),
};

export async function loadPreferences() {
  const stored = await call("GET", URL);
  Object.assign(preferences, stored, { setup: { ...defaultSetup(), ...stored.setup } });
  setEffectsOn(preferences.effects);
}

let saving = Promise.resolve();

/** One after another, so that an older save never lands on a newer. */
export function remember() {
  setEffectsOn(preferences.effects);
  // A refused save costs nothing now, and the next one carries everything.
  saving = saving.then(() => call("PUT", URL, preferences)).catch(() => {});
  return saving;
}
