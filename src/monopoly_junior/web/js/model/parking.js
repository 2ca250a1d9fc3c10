// Where the cars stand. Each pulls up beside its space, and those that would touch form a queue.
import { plotOf } from "./geometry.js";

/** @typedef {import("./geometry.js").Measures} Measures */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {size: number, facing: number}} Spot */
/** @typedef {{seat: number, space: number, size: number, home: number}} Car `home` is how far round the road its space is. */
/** @typedef {{cars: Car[], places: Point[]}} Queue */
/** @typedef {{places: Point[], size: number, tail: [Point, Point]}} Bay The ground under a space's cars. Its tail runs from the nearest of them to the space. */

/** How much more it matters that some car is beside each space than that every car is near it. */
const NEAREST_WEIGHT = 8;
const SEARCH_STEP_PX = 2;
/** How far a bay's tail reaches into its space, in car sizes. */
const TAIL = 0.16;
/** The most that each of several in jail takes of the spaces' depth. Any more, and the fourth is on the road. */
const SHARED_CELL = 0.66;

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
/** @type {(numbers: number[]) => number} */
const sum = (numbers) => numbers.reduce((all, each) => all + each, 0);
/** @type {(a: Point, b: Point) => number} */
const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** The road's outer edge, as one line that runs clockwise from the top left. */
class Road {
  /** @param {Measures} measures */
  constructor(measures) {
    this.measures = measures;
    this.across = measures.width - 2 * measures.depth;
    this.down = measures.height - 2 * measures.depth;
    this.length = 2 * (this.across + this.down);
  }

  /** @param {number} space */
  distanceTo(space) {
    const { across, down, measures } = this;
    const plot = plotOf(measures, space);
    const x = { left: 0, right: across }[plot.side] ?? plot.x - measures.depth;
    const y = { top: 0, bottom: down }[plot.end] ?? plot.y - measures.depth;
    return plot.end === "top" || plot.side === "right" ? x + y : this.length - x - y;
  }

  /**
   * The middle of a car. What is too wide for the road leans over the lawn, never over a space.
   * @param {number} distance
   * @param {number} size
   */
  place(distance, size) {
    const { across, down, length, measures } = this;
    const gone = ((distance % length) + length) % length;
    const x = clamp(gone, 0, across) - clamp(gone - across - down, 0, across);
    const y = clamp(gone - across, 0, down) - clamp(gone - 2 * across - down, 0, down);
    return {
      x: measures.depth + clamp(x, size / 2, across - size / 2),
      y: measures.depth + clamp(y, size / 2, down - size / 2),
    };
  }
}

/** Bumper to bumper, round a bend too. @type {(road: Road, cars: Car[], start: number) => Point[]} */
function lineUp(road, cars, start) {
  const places = [road.place(start, cars[0].size)];
  let distance = start;
  for (const [last, { size }] of cars.slice(1).entries()) {
    const needed = (size + cars[last].size) / 2;
    const lacking = () => needed - apart(road.place(distance, size), places[last]);
    while (lacking() > 0 && distance < start + road.length) distance += Math.max(lacking(), 0.5);
    places.push(road.place(distance, size));
  }
  return places;
}

/** Slides a line of cars to where it strays least from their spaces. @type {(road: Road, cars: Car[]) => Queue} */
function queueOf(road, cars) {
  const homes = cars.map(({ home, size }) => road.place(home, size));
  if (cars.length === 1) return { cars, places: homes };
  const spaces = [...new Set(cars.map(({ space }) => space))];
  const reach = 2 * sum(cars.map(({ size }) => size));
  let best = { cost: Infinity, places: homes };
  for (let back = 0; back < reach; back += SEARCH_STEP_PX) {
    const places = lineUp(road, cars, cars[0].home + cars[0].size - back);
    const strays = places.map((place, index) => apart(place, homes[index]) ** 2);
    const nearest = spaces.map((space) =>
      Math.min(...strays.filter((_, index) => cars[index].space === space)),
    );
    const cost = sum(strays) + (spaces.length > 1 ? NEAREST_WEIGHT : 1) * sum(nearest);
    if (cost < best.cost) best = { cost, places };
  }
  return { cars, places: best.places };
}

/** @type {(one: Queue, other: Queue) => boolean} */
const touch = (one, other) =>
  one.cars.some((a, i) =>
    other.cars.some((b, j) => apart(one.places[i], other.places[j]) < (a.size + b.size) / 2),
  );

/** In driving order, from the longest empty stretch. @type {(road: Road, cars: Car[]) => Car[]} */
function inOrder(road, cars) {
  const sorted = [...cars].sort((a, b) => a.home - b.home);
  const gaps = sorted.map(
    ({ home }, index) =>
      home - (sorted[index - 1]?.home ?? sorted[cars.length - 1].home - road.length),
  );
  const first = gaps.indexOf(Math.max(...gaps));
  return [...sorted.slice(first), ...sorted.slice(0, first)];
}

/** Towards the lawn. @type {(cell: {side: string, end: string}) => Point} */
const inwardOf = ({ side, end }) => ({
  x: { left: 1, right: -1 }[side] ?? 0,
  y: { top: 1, bottom: -1 }[end] ?? 0,
});

/** @type {(road: Road, space: number, places: Point[]) => Bay} */
function bayOf(road, space, places) {
  const { car: size } = road.measures;
  const plot = plotOf(road.measures, space);
  const inward = inwardOf(plot);
  const kerb = road.place(road.distanceTo(space), 0);
  const [nearest] = [...places].sort((a, b) => apart(a, kerb) - apart(b, kerb));
  /** @type {(axis: "x" | "y", length: number) => number} */
  const tip = (axis, length) =>
    inward[axis]
      ? kerb[axis] - (inward[axis] * size * TAIL) / Math.hypot(inward.x, inward.y)
      : clamp(nearest[axis], kerb[axis] - length / 4, kerb[axis] + length / 4);
  return { places, size, tail: [nearest, { x: tip("x", plot.width), y: tip("y", plot.height) }] };
}

/**
 * Those in jail stand on the corner itself: one fills its picture, and more stand two by two. The
 * fourth place reaches the road, and is taken only when nobody is left to drive by.
 * @type {(measures: Measures, space: number, nth: number, count: number) => Spot}
 */
function inCell(measures, space, nth, count) {
  const { depth } = measures;
  const plot = plotOf(measures, space);
  const inward = inwardOf(plot);
  const room = Math.min(plot.width, plot.height);
  const rows = count > 1 ? 2 : 1;
  const cell = count > 1 ? Math.min(depth * SHARED_CELL, room / 2) : Math.min(depth, room);
  /** @type {(axis: "x" | "y", length: number, place: number) => number} */
  const middle = (axis, length, place) =>
    plot[axis] -
    (inward[axis] * (length - rows * cell)) / 2 +
    (inward[axis] || 1) * (place - (rows - 1) / 2) * cell;
  return {
    x: middle("x", plot.width, nth % 2),
    y: middle("y", plot.height, Math.floor(nth / 2)),
    size: cell * (count > 1 ? 0.94 : 0.84),
    facing: inward.y || inward.x,
  };
}

/**
 * @param {Pick<Shown, "position" | "to_move"> & {jailed?: readonly boolean[]}} shown
 * @param {Measures} measures
 * @returns {{spots: Spot[], bays: Bay[]}} A spot for each seat, and a bay for each space in a queue.
 */
export function park({ position, to_move: mover, jailed = [] }, measures) {
  const road = new Road(measures);
  const everyone = position.map((space, seat) => {
    const size = seat === mover ? measures.mover : measures.car;
    return { seat, space, size, home: road.distanceTo(space) };
  });
  const cars = everyone.filter(({ seat }) => !jailed[seat]);
  // A board that is not on the page yet has no road.
  const roomy = Math.min(road.across, road.down) > 2 * measures.mover;
  const queues = inOrder(road, cars).map((car) => queueOf(road, [car]));
  const jam = () => queues.findIndex((queue, i) => i > 0 && touch(queues[i - 1], queue));
  for (let at = jam(); roomy && at > 0; at = jam()) {
    queues.splice(at - 1, 2, queueOf(road, [...queues[at - 1].cars, ...queues[at].cars]));
  }

  /** @type {Spot[]} */
  const spots = [];
  /** @type {Bay[]} */
  const bays = [];
  for (const { cars, places } of queues) {
    for (const [index, { seat, space, size }] of cars.entries()) {
      const inward = inwardOf(measures.cells[space]);
      spots[seat] = { ...places[index], size, facing: inward.y || inward.x };
    }
    for (const space of new Set(cars.length > 1 ? cars.map((car) => car.space) : [])) {
      const own = places.filter((_, index) => cars[index].space === space);
      bays.push(bayOf(road, space, own));
    }
  }
  const inside = everyone.filter(({ seat }) => jailed[seat]);
  for (const [nth, { seat, space }] of inside.entries()) {
    spots[seat] = inCell(measures, space, nth, inside.length);
  }
  return { spots, bays };
}
