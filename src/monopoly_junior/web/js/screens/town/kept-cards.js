// Cards that a player keeps: on her panel, in her wallet, and on their way to her and back.

import { anyCardFace, smallCard } from "../../board/town-card.js";
import { withOwnWords } from "../../model/cards.js";
import { say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { carAt } from "../../ui/driver.js";
import { move } from "../../ui/motion.js";

/** @typedef {import("../table/animations.js").Stage} Stage */

const FLIGHT_MS = 750;

/**
 * Draws cards with this game's tokens and drivers on them.
 * @param {Parts<"players" | "feed">} parts
 * @returns {typeof anyCardFace}
 */
export function atTable({ players, feed }) {
  /** @type {string[]} */
  const cars = players.map(({ car }) => car);
  const tokenOf = (/** @type {string} */ car) =>
    cars.includes(car) ? carAt(players, feed.people, cars.indexOf(car)) : art(`token-${car}`);
  const { notes } = feed.people;
  return (card, board, options) => anyCardFace(card, board, { ...options, cars, tokenOf, notes });
}

/** @param {Card} card */
const nameOfKept = ({ kind }) => say(`kept.${kind}`);

/**
 * @param {Parts<"scene" | "players" | "feed">} parts
 * @param {number} seat
 * @param {Card} card
 */
function largeCard(parts, seat, card) {
  const { scene, players, feed } = parts;
  const holder = { car: players[seat].car, rider: carAt(players, feed.people, seat) };
  const props = { role: "img", "aria-label": withOwnWords(card, nameOfKept(card)) };
  return h(".chance-card", props, atTable(parts)(card, scene.board, holder));
}

/** @param {import("../table/manner.js").Laid} laid */
export function onPanels({ panels }) {
  const hands = panels.map(({ car }) => {
    const hand = h("span.kept");
    car.after(hand);
    return hand;
  });
  return (/** @type {Shown} */ { held }) => {
    for (const [seat, hand] of hands.entries()) {
      const cards = held[seat].map(({ id }) => id).join(" ");
      if (hand.dataset.cards !== cards) fill(hand, held[seat].map(smallCard)).dataset.cards = cards;
      // The panel has just written its label afresh.
      const { element } = panels[seat];
      const label = [element.getAttribute("aria-label"), ...held[seat].map(nameOfKept)];
      element.setAttribute("aria-label", label.join(" "));
    }
  };
}

/**
 * @param {Parts<"scene" | "players" | "feed">} parts
 * @param {Shown} shown
 * @param {number} seat
 */
export function inWallet(parts, { held }, seat) {
  if (!held[seat].length) return null;
  // There is room for what a card does, and not for a family's own words and picture beside it.
  const plain = held[seat].map((card) => ({ ...card, words: null, picture: null }));
  const cards = plain.map((card) => largeCard(parts, seat, card));
  return { element: h(".kept-cards", {}, cards), line: plain.map(nameOfKept).join(" ") };
}

/**
 * Shows a kept card large once more, since it may have been drawn many turns ago.
 * @param {Stage} stage
 * @param {number} seat
 * @param {Card} card
 * @param {string} line
 */
export function holdUp(stage, seat, card, line) {
  const { lawn, caption, pace } = stage;
  const large = largeCard(stage, seat, card);
  return lawn.withSheet("chance", [large], () => {
    playEffect("card");
    const rising = [{ transform: "scale(.2) rotate(-12deg)" }, { transform: "none" }];
    return Promise.all([move(pace, large, rising, 400, "ease-out"), caption.tell(line, 1900)]);
  });
}

/** @type {(stage: Stage, card: Card, from: Element, to: Element) => Promise<unknown>} */
function fly({ flights }, card, from, to) {
  playEffect("whoosh");
  return flights.fly(smallCard(card), from, to, FLIGHT_MS);
}

/** @satisfies {import("../table/animations.js").Animations} */
export const KEEPING = {
  async "card-kept"(stage, { event, after }, line) {
    const { draw, caption, cars, die, panels } = stage;
    const told = caption.tell(line, 1400);
    await fly(stage, event.screen.card, die.element, panels[event.seat].car);
    draw(after);
    cars.honk(event.seat);
    await told;
  },

  async "card-sent-back"(stage, { event }, line) {
    const { caption, die, lawn } = stage;
    await Promise.all([
      caption.tell(line, 1400),
      fly(stage, event.screen.card, die.element, lawn.deck),
    ]);
  },

  async "card-played"(stage, { event, after }, line) {
    const { draw, caption, lawn, panels } = stage;
    const { seat, screen } = event;
    // A token's card was held up before its choice.
    const seen = screen.card.kind === "token";
    if (!seen) await holdUp(stage, seat, screen.card, line);
    draw(after);
    await Promise.all([
      seen && caption.tell(line),
      fly(stage, screen.card, panels[seat].car, lawn.deck),
    ]);
  },
};
