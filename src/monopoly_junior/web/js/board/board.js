// An edition's spaces and road, filling whatever holds them. It needs no game: `lay` puts one on top.

import { measure, plotOf } from "../model/geometry.js";
import { describeCars, describeSpace, unplayed } from "../model/marks.js";
import { JOKE_MS } from "../model/ride.js";
import { say } from "../model/words.js";
import { playSoundOf } from "../sound/effects.js";
import { drawingOf } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { markFace, spaceFace } from "./face.js";

export class BoardView {
  /** Called after each change of size. */
  onFit = () => {};

  /**
   * @param {Board} board
   * @param {(space: number) => unknown} [onTap]
   */
  constructor(board, onTap) {
    this.board = board;
    this.measures = measure(board, 0, 0);
    this.marks = board.spaces.map(unplayed);
    this.faces = board.spaces.map((space, number) => spaceFace(space, this.marks[number]));
    /** @type {HTMLElement[]} */
    this.tiles = this.faces.map((face, number) => {
      // A tap on a glowing space belongs to whoever made it glow.
      const onclick = () => this.tiles[number].matches(".glowing") || onTap?.(number);
      return h("button.tile", { type: "button", onclick }, face);
    });
    this.plots = this.tiles.map((tile) => h("li", {}, tile));
    // A screen reader meets the spaces as a list.
    const list = h("ol.board", { "aria-label": say("table.board") }, this.plots);
    this.element = h(".board-view", {}, list, h(".road"));
    this.lay(this.marks);
    new ResizeObserver(() => this.element.isConnected && this.fit()).observe(this.element);
  }

  fit() {
    const { element } = this;
    this.measures = measure(this.board, element.clientWidth, element.clientHeight);
    const { wide, phone, depth, road, corners, columns, rows, cells } = this.measures;
    const sizes = { depth, road, "corner-x": corners.x, "corner-y": corners.y };
    for (const [name, size] of Object.entries(sizes)) {
      element.style.setProperty(`--${name}`, `${size}px`);
    }
    element.style.setProperty("--between-x", `${columns - 2}`);
    element.style.setProperty("--between-y", `${rows - 2}`);
    element.classList.toggle("wide", wide);
    element.classList.toggle("tall", !wide);
    element.classList.toggle("phone", phone);
    for (const [space, { column, row, side, end }] of cells.entries()) {
      this.plots[space].style.gridArea = `${row + 1} / ${column + 1}`;
      Object.assign(this.plots[space].dataset, { x: side, y: end });
    }
    this.onFit();
  }

  /** @param {import("../model/marks.js").Mark[]} marks One for each space. */
  lay(marks) {
    this.marks = marks;
    for (const [number, space] of this.board.spaces.entries()) {
      const cars = describeCars(marks[number]);
      markFace(this.faces[number], space, marks[number]);
      this.tiles[number].setAttribute("aria-label", this.describe(number) + cars);
      this.tiles[number].classList.toggle("here", marks[number].current);
    }
  }

  /** @param {number} space */
  describe(space) {
    return describeSpace(this.board.spaces[space], this.marks[space]);
  }

  /** A space as it looks now, for a card or a close-up. @param {number} space */
  copyOf(space) {
    return spaceFace(this.board.spaces[space], this.marks[space]);
  }

  /** @param {number} space */
  plotOf(space) {
    return plotOf(this.measures, space);
  }

  /** @param {readonly number[]} spaces */
  glow(spaces) {
    for (const [number, tile] of this.tiles.entries()) {
      tile.classList.toggle("glowing", spaces.includes(number));
      // A tap on a tile that was once a choice must open it again.
      tile.removeAttribute("aria-disabled");
    }
  }

  /** @param {number} space */
  joke(space) {
    const tile = this.tiles[space];
    playSoundOf(drawingOf(this.board.spaces[space].picture));
    const parts = [tile, tile.querySelector(".picture .art")];
    for (const part of parts) part?.classList.add("joking");
    setTimeout(() => {
      for (const part of parts) part?.classList.remove("joking");
    }, JOKE_MS);
  }
}
