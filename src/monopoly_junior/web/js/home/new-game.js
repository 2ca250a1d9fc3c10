import { DEFAULT_CASH, preferences } from "../core/preferences.js";

/** @typedef {import("../core/preferences.js").Place} Place */

export const isPerson = (/** @type {Place} */ { who }) => who === "person" || who === "guest";
export const playing = () => preferences.setup.places.filter(({ who }) => who !== "off");

/** The request for a game with the remembered set-up. */
export function newGame() {
  const { setup } = preferences;
  const places = playing();
  const cash = places.map((place) => place.cash);
  const banker = places.findIndex((place) => place.car === setup.banker && isPerson(place));
  return {
    players: places.map((place) =>
      isPerson(place)
        ? { car: place.car, name: place.name, open: place.who === "guest", level: place.level }
        : { car: place.car, name: place.name, bot: place.who },
    ),
    edition: setup.edition === "park" ? setup.park : setup.edition,
    rules: {
      ...setup.rules,
      closing_round: setup.short && setup.rounds,
      starting_cash: cash.some((amount) => amount !== DEFAULT_CASH) && cash,
    },
    own_die: setup.ownDie,
    banker: banker < 0 ? null : banker,
    minutes: setup.minutes || null,
  };
}
