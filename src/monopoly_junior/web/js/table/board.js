// The 32 spaces, which a screen reader meets as a list.
import { art, boothArt, drawingOf, spaceArt } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { listOf, money, say, spaceName } from "../core/words.js";
import { playEffect } from "../sound/effects.js";
import { openSpace } from "./close-ups.js";

/**
 * What is printed on a space, at any size.
 * @param {Table} table
 * @param {number} number
 */
export function spaceFace(table, number) {
  const space = table.scene.spaces[number];
  const name = spaceName(space);
  const letters = Math.max(name.length / 1.8, ...name.split(/[ -]/).map((word) => word.length));
  const face = h(
    `span.face.kind-${space.kind}`,
    { "--letters": letters },
    space.colour && h(`span.band.colour-${space.colour}`),
    h("span.picture", {}, spaceArt(space.picture)),
    h("span.name", {}, name),
    h("span.marks"),
  );
  mark(table, number, face);
  return face;
}

/**
 * The parts of a face that change: its owner and its money.
 * @param {Table} table
 * @param {number} number
 * @param {HTMLElement} face
 */
function mark(table, number, face) {
  const { kind, price } = table.scene.spaces[number];
  const { fees, owners, loose_change: pile } = table.shown;
  const owner = owners[number];
  const car = owner === undefined ? "" : table.car(owner);
  const key = `${car} ${kind === "loose-change" ? pile : fees[number]}`;
  if (face.dataset.marked === key) return;
  Object.assign(face.dataset, { marked: key, owner: car });
  fill(
    /** @type {Element} */ (face.lastElementChild),
    kind === "go" && art(`note-${price}`),
    kind === "loose-change" && pile > 0 && h("span.pile", {}, `${pile}`),
    fees[number] > 0 &&
      h(`span.price.${fees[number] > price ? "doubled" : ""}`, {}, `${fees[number]}`),
    car && boothArt(car),
  );
}

/**
 * A space in words: its name, owner and fee.
 * @param {Table} table
 * @param {number} number
 */
export function describeSpace(table, number) {
  const space = table.scene.spaces[number];
  const { fees, owners, loose_change: pile } = table.shown;
  const owner = owners[number];
  const amount = space.kind === "loose-change" ? pile : fees[number] || space.price;
  return say(`about.${owner === undefined ? space.kind : "owned"}`, {
    space: spaceName(space),
    amount: money(amount),
    player: owner === undefined ? "" : table.name(owner),
  });
}

export class Board {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.faces = table.scene.spaces.map((_, number) => spaceFace(table, number));
    this.tiles = this.faces.map((face, number) => {
      const onclick = () => {
        if (!table.busy && !this.tiles[number].matches(".glowing")) openSpace(table, number);
      };
      return h("button.tile", { type: "button", onclick }, face);
    });
    this.places = this.tiles.map((tile) => h("li", {}, tile));
    this.element = h("ol.board", { "aria-label": say("table.board") }, this.places);
  }

  draw() {
    const { table } = this;
    const { position, to_move: mover } = table.shown;
    for (const [number, tile] of this.tiles.entries()) {
      mark(table, number, this.faces[number]);
      const here = position.flatMap((space, seat) => (space === number ? [table.name(seat)] : []));
      const cars = here.length ? ` ${say("about.cars", { players: listOf(here) })}` : "";
      tile.setAttribute("aria-label", describeSpace(table, number) + cars);
      tile.classList.toggle("here", mover !== null && position[mover] === number);
    }
  }

  /** @param {number[]} spaces */
  glow(spaces) {
    for (const [number, tile] of this.tiles.entries()) {
      tile.classList.toggle("glowing", spaces.includes(number));
      // A tap on a tile that was once a choice must open it again.
      tile.removeAttribute("aria-disabled");
    }
  }

  /** @param {number} space */
  async joke(space) {
    const tile = this.tiles[space];
    playEffect(drawingOf(this.table.scene.spaces[space].picture));
    const parts = [tile, tile.querySelector(".picture .art")];
    for (const part of parts) part?.classList.add("joking");
    setTimeout(() => {
      for (const part of parts) part?.classList.remove("joking");
    }, 1000);
    await this.table.pace.wait(800);
  }
}
