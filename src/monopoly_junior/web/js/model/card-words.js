// What a card does, in words. They load later, or with the town.

import { money, say, spaceName } from "./words.js";

/** The colours of some places, each once. @param {Space[]} places */
const coloursOf = (places) => [
  ...new Set(places.map(({ colour }) => say(`card-colour.${colour}`))),
];

/** @type {Record<string, (places: Space[], amount: number, car: string | null) => string | false>} */
const SENTENCES = {
  "go-to": ([place]) =>
    // A name such as "Go to the Rest Rooms" cannot follow "go to".
    place?.kind === "go-to-rest-rooms" && place.key === place.kind
      ? `${spaceName(place)}.`
      : place && say("card-says.go-to", { space: spaceName(place) }),
  "free-booth": (pair) =>
    pair.length === 2 &&
    say("card-says.free-booth", { space: spaceName(pair[0]), twin: spaceName(pair[1]) }),
  pay: (_, amount) => say("card-says.pay", { amount: money(amount) }),
  collect: (_, amount) => say("card-says.collect", { amount: money(amount) }),
  free: ([place]) => place && say("card-says.free", { space: spaceName(place) }),
  colour(places) {
    const [colour, other] = coloursOf(places);
    return other
      ? say("card-says.colours", { colour, other })
      : say("card-says.colour", { colour });
  },
  "up-to": (_, count) => say("card-says.up-to", { count }),
  "step-or-card": () => say("card-says.step-or-card"),
  birthday: (_, amount) => say("card-says.birthday", { amount: money(amount) }),
  "jail-free": () => say("card-says.jail-free"),
  token: (_, __, car) => say(`card-token.${car}`),
};

/**
 * In a park that is still being made, a card may name no place.
 * @param {Card} card
 * @param {Board} board
 */
export function cardSentence({ kind, spaces, amount, car }, board) {
  const places = spaces.map((space) => board.spaces[space]);
  return SENTENCES[kind](places, amount, car) || say("card-says.nowhere");
}

/** What is written on a card. @type {(card: Card, board: Board) => string} */
export const cardWording = (card, board) => card.words || cardSentence(card, board);
