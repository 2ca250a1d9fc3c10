// The set-up that the first screen remembers, and the game that it asks for.
import { box } from "./box.js";

/**
 * @typedef {object} Place One car on the first screen.
 * @property {string} car
 * @property {string} who One of `whoMayDrive()`.
 * @property {string} name
 * @property {import("../../messages.js").LevelChoice} level
 * @property {number} cash In the park.
 * @property {number} [townCash] Missing or 0 for what the box deals, which goes by the players.
 * @property {string} [driver] One of `box.drivers`, if she has picked one.
 * @property {string} [profile] Only a person here has one, and only once she has played.
 */

/** @typedef {{name: string, deck: readonly unknown[], ruleset?: string, spaces?: import("./shelf.js").Named["spaces"]}} Park A home-made edition. */
/** @typedef {{short: boolean, rounds: number, rules: Record<string, boolean>}} Terms A game's length and house rules. */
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
    cash: box.rulesets.park.deals[box.least_players].cash,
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
  /** `short`, `rounds` and `rules` above are the park's. @type {Terms} */
  town: { short: false, rounds: box.short_rounds, rules: {} },
  /** The car of whoever starts in the town, once somebody has said. */
  youngest: "",
  /** That of `edition`, while that is one from the shelf. */
  shelfRuleset: "park",
  /** The edition that each ruleset was left on. @type {Record<string, string>} */
  leftOn: {},
});

export const isPerson = (/** @type {Place} */ { who }) => who === "person" || who === "guest";
export const playing = (/** @type {Setup} */ { places }) =>
  places.filter(({ who }) => who !== "off");

/** @param {Setup} setup */
export function rulesetOf(setup) {
  if (shelfId(setup)) return setup.shelfRuleset;
  const edition = setup.edition === OWN_PARK ? setup.park : box.editions[setup.edition];
  return edition?.ruleset ?? "park";
}

/** The box's own edition of a ruleset. @param {string} ruleset */
export const boxedEdition = (ruleset) =>
  editionNames().find((name) => box.editions[name].ruleset === ruleset) ?? editionNames()[0];

/**
 * @param {Setup} setup
 * @param {string} edition
 * @param {string} [ruleset] That of one from the shelf.
 */
export function chooseEdition(setup, edition, ruleset = "park") {
  setup.leftOn[rulesetOf(setup)] = setup.edition;
  Object.assign(setup, { edition, shelfRuleset: ruleset });
}

/** @type {(setup: Setup, ruleset: string) => void} */
export const chooseRuleset = (setup, ruleset) =>
  chooseEdition(setup, setup.leftOn[ruleset] ?? boxedEdition(ruleset), ruleset);

/**
 * Where each ruleset keeps its own, so that neither gets the other's and a visit loses nothing.
 * @type {Record<string, {terms: (setup: Setup) => Terms, cash: "cash" | "townCash", asDealt?: 0}>}
 */
const KEPT = {
  park: { terms: (setup) => setup, cash: "cash" },
  town: { terms: (setup) => setup.town, cash: "townCash", asDealt: 0 },
};

/** The chosen ruleset's, to read or to change. @param {Setup} setup */
export const termsOf = (setup) => KEPT[rulesetOf(setup)].terms(setup);

/** @param {Setup} setup */
export const switchesOf = (setup) => box.rulesets[rulesetOf(setup)].switches;

/** @param {Setup} setup */
function dealt(setup) {
  const players = Math.max(playing(setup).length, box.least_players);
  return box.rulesets[rulesetOf(setup)].deals[players].cash;
}

/** @type {(setup: Setup, place: Place) => number} */
export const cashOf = (setup, place) => place[KEPT[rulesetOf(setup)].cash] || dealt(setup);

/** @type {(setup: Setup, place: Place, amount: number) => void} */
export function setCash(setup, place, amount) {
  const { cash, asDealt = amount } = KEPT[rulesetOf(setup)];
  place[cash] = amount === dealt(setup) ? asDealt : amount;
}

/**
 * The youngest, or else the first person. There is none where a roll decides.
 * @param {Setup} setup
 */
export function starterOf(setup) {
  if (!box.rulesets[rulesetOf(setup)].youngest_starts) return undefined;
  const places = playing(setup);
  return places.find(({ car }) => car === setup.youngest) ?? places.find(isPerson);
}

/** @typedef {"box" | "short" | "two-dice"} Kind The games that the first screen offers. */

/** @type {(setup: Setup) => Kind} */
export function kindOf(setup) {
  const { rules, short } = termsOf(setup);
  return rules.two_dice ? "two-dice" : short ? "short" : "box";
}

/**
 * @param {Setup} setup
 * @param {Kind} kind
 */
export function chooseKind(setup, kind) {
  const terms = termsOf(setup);
  terms.short = kind === "short";
  if (switchesOf(setup).includes("two_dice")) terms.rules.two_dice = kind === "two-dice";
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
  const { short, rounds, rules } = termsOf(setup);
  const cash = places.map((place) => cashOf(setup, place));
  const starter = starterOf(setup);
  const banker = places.findIndex((place) => place.car === setup.banker && isPerson(place));
  return {
    players: places.map(playerIn),
    edition: (setup.edition === OWN_PARK && setup.park) || setup.edition,
    rules: {
      ...rules,
      // Two careful players with two dice may never run out of money.
      closing_round: rules.two_dice ? setup.diceRounds : short && rounds,
      starting_cash: cash.some((amount) => amount !== dealt(setup)) && cash,
    },
    own_die: setup.ownDie,
    banker: banker < 0 ? null : banker,
    minutes,
    ...(starter && { first: places.indexOf(starter) }),
  };
}
