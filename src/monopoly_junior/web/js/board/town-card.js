// The town's cards as pictures. They need the town's art and styles, and no game.

import { box } from "../model/box.js";
import { range } from "../model/numbers.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { actor, arrow, cardFace, sum } from "./card.js";

/** @typedef {NonNullable<Parameters<typeof cardFace>[2]>} Options */
/**
 * Who is at the table, and how each looks. With no game, all four tokens are, and have no drivers.
 * @typedef {{cars?: readonly string[], tokenOf?: (car: string) => Element}} Company
 */

export const gift = () => h("span.card-gift", {}, art("gift"));
const hand = () => h("span.card-pick", {}, art("hand"));

/** A place that is free while unsold has a gift where its price was. @param {Element} space */
function asGift(space) {
  if (space.querySelector('[data-owner=""]')) space.append(gift());
  return space;
}

/** @param {number} count */
const stones = (count) =>
  h(
    "span.card-stones",
    { "--stones": count },
    range(count).map((n) => h("span", {}, art("stepping-stone"), h("b", {}, `${n + 1}`))),
  );

/** "Take another card", on a card or as a choice. */
export const anotherCard = () => h("span.another-card", {}, art("deck"));

/**
 * @param {Card} card
 * @param {string} drawer The colour of whoever drew it.
 * @param {Company} company
 * @returns {import("./card.js").Deeds}
 */
function deedsOf({ car }, drawer, { cars = box.cars, tokenOf = (each) => art(`token-${each}`) }) {
  const guests = () =>
    cars.filter((each) => each !== drawer).map((each) => h("span", {}, tokenOf(each)));
  return {
    free: ({ rider, spaces }) => [actor(rider), arrow(), ...spaces.map(asGift)],
    colour: ({ rider, spaces }) => [
      actor(rider),
      arrow(),
      h(`span.card-spaces.of-${spaces.length}`, {}, spaces.map(asGift), hand()),
    ],
    "up-to": ({ rider, amount }) => [actor(rider), h("span.card-way", {}, stones(amount), hand())],
    "step-or-card": ({ rider }) => [
      h("span.card-option", {}, actor(rider), stones(1)),
      hand(),
      h("span.card-option", {}, anotherCard()),
    ],
    birthday: ({ rider, amount }) => [
      h(
        "span.card-guests",
        {},
        guests().map((guest) => h("span", {}, guest, sum(amount, "+"))),
      ),
      arrow(),
      actor(rider),
      actor(art("party-cake")),
    ],
    "jail-free": ({ rider }) => [
      h("span.card-jail", {}, art("open-jail"), art("jail-key")),
      arrow(),
      actor(rider),
    ],
    token: () => [
      h(`span.card-owner.car-${car}`, {}, tokenOf(`${car}`)),
      arrow(),
      h("span.card-anywhere", {}, art("anywhere")),
    ],
  };
}

/**
 * As `cardFace`, for a card of either ruleset.
 * @param {Card} card
 * @param {Board} board
 * @param {Options & Company} [options]
 */
export function anyCardFace(card, board, options = {}) {
  const { notes } = box.rulesets[board.ruleset].deals[box.least_players];
  const deeds = deedsOf(card, options.car ?? "red", options);
  return cardFace(card, board, { notes, ...options, deeds });
}

/** A card too small for its story: just what tells it from the others. @param {Card} card */
export const smallCard = ({ car }) =>
  h(`span.small-card.${car ? `car-${car}` : ""}`, {}, art(car ? `token-${car}` : "jail-key"));
