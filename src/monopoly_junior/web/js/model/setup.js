// The set-up that the first screen remembers, and the game that it asks for.
import { box } from "./box.js";

/**
 * @typedef {object} Place One car on the first screen.
 * @property {string} car
 * @property {string} who One of `whoMayDrive()`.
 * @property {string} name
 * @property {import("../../messages.js").LevelChoice} level
 * @property {number} cash
 * @property {string} [driver] One of `box.drivers`, if she has picked one.
 * @property {string} [profile] Only a person here has one, and only once she has played.
 */

/** @typedef {{name: string, deck: readonly unknown[], spaces?: import("./shelf.js").Named["spaces"]}} Park A home-made edition. */
/** @typedef {ReturnType<typeof defaultSetup>} Setup */

/** Stands for the set-up's own `park`, where a built-in edition would be named. */
export const OWN_PARK = "park";

/** Stands for a park on the shelf, which is played as it is at the time. @param {string} id */
export const fromShelf = (id) => `${OWN_PARK}:${id}`;
export const shelfId = (/** @type {Setup} */ { edition }) => edition.split(":")[1] ?? "";
export const isHomeMade = (/** @type {Setup} */ { edition }) => edition.split(":")[0] === OWN_PARK;

/** @type {(setup: Setup, park: Park) => Setup} */
export const withPark = (setup, park) => ({ ...setup, edition: OWN_PARK, park });

/** What a panel has room for. */
export const LONGEST_NAME = 24;

export const editionNames = () => Object.keys(box.editions);
export const whoMayDrive = () => ["person", "guest", "off", ...box.bots];

export const defaultSetup = () => ({
  /** @type {Place[]} */
  places: box.cars.map((car, index) => ({
    car,
    who: ["person", box.stand_in][index] ?? "off",
    name: "",
    level: box.levels[0],
    cash: box.starting_cash,
  })),
  short: false,
  rounds: box.short_rounds,
  diceRounds: box.dice_rounds,
  edition: editionNames()[0],
  /** Saved by releases that had no shelf, and kept until it has been moved there. @type {Park | null} */
  park: null,
  /** @type {Record<string, boolean>} */
  rules: {},
  ownDie: false,
  banker: "",
  /** For a class link. This device's own games have a limit only in a lesson. */
  minutes: 0,
});

export const isPerson = (/** @type {Place} */ { who }) => who === "person" || who === "guest";
export const playing = (/** @type {Setup} */ { places }) =>
  places.filter(({ who }) => who !== "off");

/** @typedef {"box" | "short" | "two-dice"} Kind The games that the first screen offers. */

/** @type {(setup: Setup) => Kind} */
export const kindOf = ({ rules, short }) => (rules.two_dice ? "two-dice" : short ? "short" : "box");

/**
 * @param {Setup} setup
 * @param {Kind} kind
 */
export function chooseKind(setup, kind) {
  setup.short = kind === "short";
  setup.rules.two_dice = kind === "two-dice";
}

/** For where no other device can join. @param {Setup} setup */
export function dropGuests({ places }) {
  for (const place of places) if (place.who === "guest") place.who = "person";
}

/**
 * Whether there would still be enough players, and a person among them.
 * @param {Setup} setup
 * @param {Place} place
 * @param {string} who
 */
export function mayDrive(setup, place, who) {
  const places = setup.places.map((each) => (each === place ? { ...place, who } : each));
  return playing({ ...setup, places }).length >= box.least_players && places.some(isPerson);
}

/** @param {Place} place */
function playerIn(place) {
  const { car, name, who, level, driver, profile } = place;
  if (!isPerson(place)) return { car, name, bot: who };
  const face = who === "person" && profile ? { driver, profile } : {};
  return { car, name, open: who === "guest", level, ...face };
}

/**
 * @param {Setup} setup
 * @param {number | null} [minutes]
 */
export function newGame(setup, minutes = null) {
  const places = playing(setup);
  const cash = places.map((place) => place.cash);
  const banker = places.findIndex((place) => place.car === setup.banker && isPerson(place));
  return {
    players: places.map(playerIn),
    edition: (setup.edition === OWN_PARK && setup.park) || setup.edition,
    rules: {
      ...setup.rules,
      // Two careful players with two dice may never run out of money.
      closing_round: setup.rules.two_dice ? setup.diceRounds : setup.short && setup.rounds,
      starting_cash: cash.some((amount) => amount !== box.starting_cash) && cash,
    },
    own_die: setup.ownDie,
    banker: banker < 0 ? null : banker,
    minutes,
  };
}
