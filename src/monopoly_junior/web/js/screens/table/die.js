import { box } from "../../model/box.js";
import { range } from "../../model/numbers.js";
import { say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { move } from "../../ui/motion.js";

/** Which cells of a three-by-three grid each face fills. */
const CELLS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * @param {number} face
 * @param {number} [filled] The pips after this many are hollow.
 */
export function pips(face, filled = face) {
  const cells = range(9).map((cell) => {
    const nth = CELLS[face - 1].indexOf(cell);
    return h(nth < 0 ? "span" : nth < filled ? "span.pip" : "span.pip.hollow");
  });
  return h("span.pips", { "data-face": face }, cells);
}

/** The die, which under the house rule is two: they are one button, since one tap throws both. */
export class Die {
  /** The first of two dice, while it tumbles. @type {Promise<unknown> | null} */
  #first = null;

  /** @param {Pace} pace */
  constructor(pace) {
    this.pace = pace;
    this.cube = h("span.cube", {}, pips(box.die_faces - 1));
    this.second = h("span.cube.second");
    this.symbol = h("span.symbol");
    this.hint = h("span.die-hint");
    const props = { type: "button", "data-main": true, "aria-disabled": "true" };
    this.element = h("button.die", props, this.cube, this.symbol, this.hint);
    this.ask(null);
  }

  /** @param {string} car */
  belongTo(car) {
    if (this.element.classList.contains(`car-${car}`)) return;
    this.element.className = `die car-${car}`;
    fill(this.symbol, art(`symbol-${car}`));
  }

  /** @param {string | null} picture What the die is waiting for. */
  ask(picture, label = say("table.roll")) {
    fill(this.hint, picture && art(picture));
    this.element.setAttribute("aria-label", label);
  }

  /**
   * One die alone.
   * @param {number} face
   * @param {number} [filled]
   */
  show(face, filled) {
    this.second.remove();
    this.element.removeAttribute("data-pair");
    fill(this.cube, pips(face, filled));
  }

  /** Two dice. One that is not among `thrown` keeps the face that it had. @param {readonly number[]} thrown */
  showPair(thrown) {
    if (!this.second.isConnected) this.cube.after(this.second);
    if (!this.second.firstChild) fill(this.second, pips(2));
    this.element.setAttribute("data-pair", `${thrown.length}`);
    for (const [n, face] of thrown.entries()) fill([this.cube, this.second][n], pips(face));
  }

  /**
   * The first die is not waited for, so that the second joins it in the air.
   * @param {readonly number[]} thrown The last of them is the one to tumble.
   */
  async tumbleOneOfTwo([first, second]) {
    this.showPair([]);
    if (second) {
      if (!this.#first) fill(this.cube, pips(first));
      await Promise.all([this.#first, this.tumble(second, this.second)]);
      this.#first = null;
    } else {
      // It fails only when the table is left, which the next wait will notice too.
      this.#first = this.tumble(first).catch(() => {});
    }
  }

  /** @param {number} face */
  async tumble(face, cube = this.cube) {
    playEffect("die");
    const path = ["none", "translateY(-30%) rotate(200deg) scale(.8)", "rotate(360deg)"];
    const frames = path.map((transform) => ({ transform }));
    const { pace } = this;
    const turning = async () => {
      for (const passing of [2, 4, 0]) {
        await pace.wait(130);
        fill(cube, pips(((face - 1 + passing) % box.die_faces) + 1));
      }
    };
    await Promise.all([move(pace, cube, frames, 600, "ease-out"), turning()]);
  }
}
