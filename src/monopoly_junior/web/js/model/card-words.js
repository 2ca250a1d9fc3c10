// What a card does, in words. They are among those that load later.

import { money, say, spaceName } from "./words.js";

/** @type {Record<Card["kind"], (places: Space[], amount: number) => string | false>} */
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
};

/**
 * In a park that is still being made, a card may name no place.
 * @param {Card} card
 * @param {Board} board
 */
export function cardSentence({ kind, spaces, amount }, board) {
  const places = spaces.map((space) => board.spaces[space]);
  return SENTENCES[kind](places, amount) || say("card-says.nowhere");
}

/** What is written on a card. @type {(card: Card, board: Board) => string} */
export const cardWording = (card, board) => card.words || cardSentence(card, board);
