// The board of a park that is being edited: it redraws what changes, and marks what is wrong.
import { BoardView } from "../../board/board.js";
import { spaceFace } from "../../board/face.js";
import { unplayed } from "../../model/marks.js";
import { same } from "../../model/workshop/draft.js";
import { problemText } from "../../model/workshop/problems.js";
import { art } from "../../ui/art.js";
import { isCalm } from "../../ui/motion.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SWAP_MS = 550;
const POP_MS = 350;

export class ParkView extends BoardView {
  /**
   * @param {Board} board
   * @param {(space: number) => unknown} onTap
   */
  constructor(board, onTap) {
    super(board, onTap);
    for (const [number, tile] of this.tiles.entries()) {
      tile.addEventListener("keydown", (event) => this.#steer(event, number));
      tile.addEventListener("focus", () => this.#stopAt(number));
    }
    this.#stopAt(0);
  }

  /**
   * @param {Board} board
   * @param {import("../../../messages.js").ShelfPark["problems"]} problems
   */
  show(board, problems) {
    const before = this.board;
    this.board = board;
    for (const [number, space] of board.spaces.entries()) {
      if (same(space, before.spaces[number])) continue;
      this.faces[number] = spaceFace(space, unplayed(space));
      this.tiles[number].firstElementChild?.replaceWith(this.faces[number]);
      if (
        space.picture !== before.spaces[number].picture ||
        space.colour !== before.spaces[number].colour
      ) {
        this.#play(this.faces[number], { scale: [0.6, 1.15, 1] }, POP_MS);
      }
    }
    this.lay(board.spaces.map(unplayed));
    for (const [number, tile] of this.tiles.entries()) {
      const problem = problems.find(({ spaces }) => spaces.includes(number));
      tile.querySelector(".art-problem")?.remove();
      if (!problem) continue;
      this.faces[number].append(art("problem"));
      tile.setAttribute("aria-label", `${this.describe(number)} ${problemText(problem)}`);
    }
  }

  /** @param {number | null} chosen */
  select(chosen) {
    for (const [number, tile] of this.tiles.entries()) {
      tile.setAttribute("aria-current", `${number === chosen}`);
    }
    if (chosen !== null) this.#stopAt(chosen);
  }

  /** Two spaces that have just changed places fly there. @type {(one: number, other: number) => void} */
  showSwap(one, other) {
    for (const [to, from] of [
      [one, other],
      [other, one],
    ]) {
      const [end, start] = [this.plotOf(to), this.plotOf(from)];
      const tile = this.tiles[to];
      const translate = [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"];
      tile.classList.add("flying");
      this.#play(tile, { translate, scale: [1, 1.4, 1] }, SWAP_MS);
      setTimeout(() => tile.classList.remove("flying"), SWAP_MS);
    }
  }

  /** @type {(element: Element, frames: PropertyIndexedKeyframes, ms: number) => void} */
  #play(element, frames, duration) {
    element.animate(isCalm() ? { opacity: [0.4, 1] } : frames, { duration, easing: "ease-in-out" });
  }

  /** The Tab key stops at one space only, and the arrow keys lead on from it. @param {number} space */
  #stopAt(space) {
    for (const [number, tile] of this.tiles.entries()) tile.tabIndex = number === space ? 0 : -1;
  }

  /**
   * An arrow goes to the next space that way, across the lawn if need be.
   * @type {(event: KeyboardEvent, from: number) => void}
   */
  #steer(event, from) {
    if (!ARROWS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const { cells, columns, rows } = this.measures;
    for (let step = 1; step < Math.max(columns, rows); step++) {
      const [x, y] = [cells[from].column + across * step, cells[from].row + down * step];
      const found = cells.findIndex(({ column, row }) => column === x && row === y);
      if (found >= 0) return this.tiles[found].focus();
    }
  }
}
