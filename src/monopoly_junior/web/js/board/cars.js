// The cars, on the road beside their spaces.
import { park } from "../model/parking.js";
import { preferences } from "../model/preferences.js";
import { playEffect } from "../sound/effects.js";
import { h } from "../ui/dom.js";
import { carArt } from "../ui/driver.js";
import { isCalm, move } from "../ui/motion.js";
import { drawBays } from "./bays.js";

/** @typedef {import("../model/parking.js").Spot} Spot */

/** A car's element is this wide, and is scaled from there. */
const WIDTH = 100;
const SHUFFLE_MS = 200;

/** @param {Spot} spot */
const transform = ({ x, y, size, facing }) =>
  `translate(${x - WIDTH / 2}px, ${y - WIDTH / 2}px) scale(${(facing * size) / WIDTH}, ${size / WIDTH})`;

export class Cars {
  /** @type {Pick<Shown, "position" | "to_move" | "jailed">} */
  #drawn = { position: [], to_move: null, jailed: [] };
  /** @type {Spot[]} */
  spots = [];
  #bays = h(".bays");

  /**
   * @param {Player[]} players
   * @param {import("./board.js").BoardView} board
   * @param {Pace} pace
   * @param {(seat: number) => unknown} onHonk Called when a car is tapped.
   * @param {Record<string, import("../sound/instruments.js").Recipe>} [horns] In place of the cars' own.
   */
  constructor(players, board, pace, onHonk, horns = {}) {
    this.horns = players.map(({ car }) => horns[car] ?? `horn-${car}`);
    this.board = board;
    this.pace = pace;
    this.cars = players.map(({ car }, seat) => {
      const onclick = () => {
        this.honk(seat);
        onHonk(seat);
      };
      return h(".car", { onclick }, carArt(car, null));
    });
    this.element = h(".cars", { "aria-hidden": "true" }, this.#bays, this.cars);
    board.onFit = () => this.#place();
  }

  /** @param {Pick<Shown, "position" | "to_move" | "jailed">} shown */
  show(shown) {
    const { position, to_move, jailed } = this.#drawn;
    const same =
      shown.position === position && shown.to_move === to_move && shown.jailed === jailed;
    this.#drawn = shown;
    if (same) return;
    for (const [seat, from] of this.#place().entries()) {
      const to = this.spots[seat];
      // Cars make room for one another. One that has gone far is hopped, or has been put there.
      const way = Math.hypot(to.x - from.x, to.y - from.y);
      if (isCalm() || transform(from) === transform(to) || way > 2 * to.size) continue;
      const frames = [{ ...from, facing: to.facing }, to].map((spot) => ({
        transform: transform(spot),
      }));
      this.cars[seat].animate(frames, {
        duration: SHUFFLE_MS * preferences.pace,
        easing: "ease-out",
      });
    }
  }

  /** @returns {Spot[]} Where they stood before. */
  #place() {
    const before = this.spots;
    const { spots, bays } = park(this.#drawn, this.board.measures);
    this.spots = spots;
    drawBays(this.#bays, bays);
    for (const [seat, spot] of this.spots.entries()) {
      this.cars[seat].style.transform = transform(spot);
      this.cars[seat].classList.toggle("mover", seat === this.#drawn.to_move);
      this.cars[seat].classList.toggle("jailed", this.#drawn.jailed[seat]);
    }
    return before;
  }

  /**
   * Shows a car hopping to where it now stands.
   * @param {number} seat
   * @param {Spot} from
   * @param {number} ms
   * @param {number} lift The height of the hop, in car sizes.
   */
  hop(seat, from, ms, lift) {
    for (const shuffle of this.cars[seat].getAnimations()) shuffle.cancel();
    const to = this.spots[seat];
    const top = { ...to, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - lift * to.size };
    const frames = [{ ...from, facing: to.facing }, top, to].map((spot) => ({
      transform: transform(spot),
    }));
    return move(this.pace, this.cars[seat], frames, ms, lift ? "ease-in-out" : "linear");
  }

  /** @param {number} seat */
  honk(seat) {
    playEffect(this.horns[seat]);
    const frames = ["none", "scale(1.4) rotate(-10deg)", "none"].map((each) => ({
      transform: each,
    }));
    move(this.pace, /** @type {Element} */ (this.cars[seat].firstChild), frames, 400);
  }
}
