import { art, boothArt, spaceArt } from "./art.js";
import { h } from "./dom.js";
import { ownCar } from "./driver.js";

/**
 * A rule as pictures: what happens, an arrow, and what follows.
 * @param {import("../model/guide.js").Strip} strip
 * @param {Pick<Scene, "players" | "people">} game
 */
export function stripArt({ cause, effect }, { players, people }) {
  /** @param {string} name */
  const picture = (name) => {
    const seat = players.findIndex(({ car }) => name === `car-${car}`);
    if (seat >= 0) return ownCar(players, people, seat);
    return name.startsWith("booth:") ? boothArt(name.slice(6)) : spaceArt(name);
  };
  return h("span.strip", {}, cause.map(picture), art("hop"), effect.map(picture));
}
