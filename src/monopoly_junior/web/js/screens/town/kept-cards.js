// Cards that a player keeps: on her panel, in her wallet, and on their way to her and back.

import { anyCardFace } from "../../board/town-card.js";
import { art } from "../../ui/art.js";
import { carAt } from "../../ui/driver.js";

/**
 * Draws cards with this game's tokens and drivers on them.
 * @param {Parts<"players" | "feed">} parts
 * @returns {typeof anyCardFace}
 */
export function atTable({ players, feed }) {
  const cars = players.map(({ car }) => car);
  /** @param {string} car */
  const tokenOf = (car) => {
    const seat = cars.findIndex((each) => each === car);
    return seat < 0 ? art(`token-${car}`) : carAt(players, feed.people, seat);
  };
  return (card, board, options) => anyCardFace(card, board, { ...options, cars, tokenOf });
}
