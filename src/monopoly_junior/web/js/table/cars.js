// The cars, on the road beside their spaces.
import { art } from "../core/art.js";
import { h } from "../core/dom.js";
import { playEffect } from "../sound/effects.js";

/** @typedef {{x: number, y: number, size: number, facing: number}} Spot */

/** A car's element is this wide, and is scaled from there. */
const BOX = 100;
/** Where cars that share a corner stand, in road widths towards the park. */
const CORNER_SPOTS = [
  [-0.35, -0.35],
  [0.55, -0.35],
  [-0.35, 0.55],
  [0.45, 0.45],
];

/** @param {Spot} spot */
const transform = ({ x, y, size, facing }) =>
  `translate(${x - BOX / 2}px, ${y - BOX / 2}px) scale(${(facing * size) / BOX}, ${size / BOX})`;

export class Cars {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.measures = { depth: 0, road: 0, width: 0, height: 0 };
    /** Called with the seat of a tapped car. @type {(seat: number) => void} */
    this.onHonk = () => {};
    this.cars = table.scene.players.map(({ car }, seat) => {
      const onclick = () => {
        this.honk(seat);
        this.onHonk(seat);
      };
      return h(".car", { onclick }, art(`car-${car}`));
    });
    this.element = h(".cars", { "aria-hidden": "true" }, this.cars);
  }

  /** @param {import("./layout.js").Measures} measures */
  fit(measures) {
    this.measures = measures;
    this.park();
  }

  /** Puts every car in its spot, and gives the spots. */
  park() {
    return this.cars.map((car, seat) => {
      const spot = this.spotOf(seat);
      car.style.transform = transform(spot);
      car.classList.toggle("mover", seat === this.table.shown.to_move);
      return spot;
    });
  }

  /**
   * The mover's car is largest, and a crowd parks two by two, with the mover nearest the park.
   * @param {number} seat
   * @returns {Spot}
   */
  spotOf(seat) {
    const { position, to_move: mover } = this.table.shown;
    const { depth, road, width, height } = this.measures;
    const place = this.table.board.places[position[seat]];
    const inX = { left: 1, right: -1 }[place.dataset.x ?? ""] ?? 0;
    const inY = { top: 1, bottom: -1 }[place.dataset.y ?? ""] ?? 0;
    const rim = depth + road / 2;
    const x = inX ? (inX > 0 ? rim : width - rim) : place.offsetLeft + place.offsetWidth / 2;
    const y = inY ? (inY > 0 ? rim : height - rim) : place.offsetTop + place.offsetHeight / 2;
    const facing = inY || inX;

    const here = position.flatMap((space, each) => (space === position[seat] ? [each] : []));
    const parked = here.filter((each) => each !== mover);
    const crowd = here.length > 1;
    const size = road * (seat === mover ? (crowd ? 1.2 : 1.4) : crowd ? 0.85 : 1.05);
    if (!crowd) return { x, y, size, facing };
    if (inX && inY) {
      const [across, down] = CORNER_SPOTS[seat === mover ? 3 : parked.indexOf(seat)];
      return { x: x + inX * across * road, y: y + inY * down * road, size, facing };
    }
    const length = inY ? place.offsetWidth : place.offsetHeight;
    const twoLanes = here.length > 2;
    const [first, second, ...inner] = [...parked, ...here.filter((each) => each === mover)];
    const lane = inner.includes(seat) ? inner : [first, second];
    const gap = Math.min(road * 1.05, (length * 1.3) / lane.length);
    const along = (lane.indexOf(seat) - (lane.length - 1) / 2) * gap;
    const inward = twoLanes ? road * (lane === inner ? 0.6 : -0.2) : 0;
    return {
      x: x + (inX ? inX * inward : along),
      y: y + (inY ? inY * inward : along),
      size,
      facing,
    };
  }

  /**
   * @param {number} seat
   * @param {number} space
   * @param {number} ms
   * @param {number} lift The height of the hop, in car sizes.
   */
  hop(seat, space, ms, lift) {
    const from = this.spotOf(seat);
    this.table.shown.position[seat] = space;
    const to = this.park()[seat];
    const top = { ...to, x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - lift * to.size };
    const frames = [{ ...from, facing: to.facing }, top, to].map((spot) => ({
      transform: transform(spot),
    }));
    this.table.board.draw();
    return this.table.pace.move(this.cars[seat], frames, ms, lift ? "ease-in-out" : "linear");
  }

  /** @param {number} seat */
  honk(seat) {
    playEffect(`horn-${this.table.car(seat)}`);
    const frames = ["none", "scale(1.4) rotate(-10deg)", "none"].map((each) => ({
      transform: each,
    }));
    this.table.pace.move(/** @type {Element} */ (this.cars[seat].firstChild), frames, 400);
  }
}
