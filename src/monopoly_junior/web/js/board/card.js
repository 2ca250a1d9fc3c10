// One card, at any size, with its meaning as a picture. It needs no game.

import { notesFor } from "../model/cards.js";
import { withBreaks } from "../model/lettering.js";
import { unplayed } from "../model/marks.js";
import { money } from "../model/words.js";
import { art, boothArt, spaceArt } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { spaceFace } from "./face.js";

/**
 * What a deed is drawn from: whoever drew the card, their booth, and the spaces that it names.
 * @typedef {{rider: Element, booth: Element, spaces: Element[], amount: number, notes?: readonly number[]}} Cast
 */

/** @type {(part: Element) => HTMLElement} */
export const actor = (part) => h("span.card-actor", {}, part);
export const arrow = () => h("span.card-arrow", {}, art("hop"));

/** @type {(amount: number, sign: "+" | "−", values?: readonly number[]) => HTMLElement} */
export function sum(amount, sign, values) {
  const notes = notesFor(amount, values)
    .reverse()
    .map((value) => art(`note-${value}`));
  return h(
    `span.card-sum.${sign === "+" ? "gains" : "costs"}`,
    { "--notes": notes.length },
    h("span", {}, notes),
    h("b", {}, sign + money(amount)),
  );
}

/** @typedef {Record<string, (cast: Cast) => Element[]>} Deeds By kind of card. */

/**
 * What each kind of card does, to be read from left to right.
 * @type {Deeds}
 */
const DEEDS = {
  "go-to": ({ rider, spaces }) => [actor(rider), arrow(), ...spaces],
  "free-booth": ({ booth, spaces }) => [actor(booth), arrow(), ...spaces],
  pay: ({ rider, amount, notes }) => [
    actor(rider),
    sum(amount, "−", notes),
    arrow(),
    actor(art("bank")),
  ],
  collect: ({ rider, amount, notes }) => [
    actor(art("bank")),
    sum(amount, "+", notes),
    arrow(),
    actor(rider),
  ],
};

/**
 * It fills what holds it, which should be 1.2 to 2.2 times as wide as high. A family's own picture
 * and words stand beside what the card does, and never in its place.
 * @param {Card} card
 * @param {Board} board
 * @param {object} [options]
 * @param {string | null} [options.words] What is written on it, if not just its own words.
 * @param {string} [options.car] The colour of whoever drew it.
 * @param {Element} [options.rider] They, in their car.
 * @param {(space: number) => Element} [options.faceOf] A space as it looks now.
 * @param {readonly number[]} [options.notes] The values of the notes in play, if not all.
 * @param {Deeds} [options.deeds] For kinds that the amusement park does not have.
 */
export function cardFace(card, board, options = {}) {
  const { words = card.words, car, rider = art("car-red") } = options;
  const { faceOf = (n) => spaceFace(board.spaces[n], unplayed(board.spaces[n])) } = options;
  const deed = { ...DEEDS, ...options.deeds }[card.kind]({
    rider,
    booth: car ? boothArt(car) : art("booth"),
    spaces: card.spaces.map((space) => h("span.card-space", {}, faceOf(space))),
    amount: card.amount ?? 0,
    notes: options.notes,
  });
  return h(
    `span.card-face.card-${card.kind}.${card.picture ? "pictured" : ""}.${words ? "worded" : ""}`,
    {},
    h(
      "span.card-paper",
      {},
      card.picture && h("span.card-picture", {}, spaceArt(card.picture)),
      h("span.card-deed", {}, deed),
      words && h("span.card-words", { "--root": Math.sqrt(words.length) }, withBreaks(words)),
    ),
    h("span.card-mark", {}, art("chance")),
  );
}
