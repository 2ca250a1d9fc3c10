import assert from "node:assert/strict";
import { test } from "node:test";
import { measure, plotOf } from "../../src/monopoly_junior/web/js/model/geometry.js";
import { park } from "../../src/monopoly_junior/web/js/model/parking.js";
import { ring, SCREENS } from "./made-up.js";

const SLACK = 0.01;

const CLASSIC = ring(11, 7);

/** Four cars on one space or close together, from each space on, with each in turn to move. */
function* crowds({ cells }) {
  const shapes = "0000 0001 0111 0011 0112 0012 0122 0123 0022 0002 1010 2101".split(" ");
  for (const first of cells.keys()) {
    for (const [index, shape] of shapes.entries()) {
      const position = [...shape].map((step) => (first + Number(step)) % cells.length);
      yield { position, to_move: [0, 1, 2, 3, null][(first + index) % 5] };
    }
  }
}

const parked = [CLASSIC, ring(7, 7), ring(3, 3)].flatMap((board) =>
  SCREENS.flatMap(([width, height]) => {
    const measures = measure(board, width, height);
    return [...crowds(board)].map((shown) => {
      const where = `${width}x${height} ${JSON.stringify(shown)}`;
      return { measures, shown, where, ...park(shown, measures) };
    });
  }),
);

test("no car touches another", () => {
  for (const { spots, where } of parked) {
    for (const [seat, a] of spots.entries()) {
      for (const b of spots.slice(seat + 1)) {
        const apart = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
        assert.ok(apart > (a.size + b.size) / 2 - SLACK, where);
      }
    }
  }
});

test("every car is on the road, and none is over a picture or a band", () => {
  for (const { spots, measures, where } of parked) {
    for (const { x, y, size } of spots) {
      const toTheEdge = Math.min(x, y, measures.width - x, measures.height - y) - size / 2;
      assert.ok(Math.abs(toTheEdge - measures.depth) < SLACK, where);
    }
  }
});

test("a car is at least 38 pixels, and the mover's is the largest", () => {
  for (const { spots, shown, where } of parked) {
    for (const [seat, { size }] of spots.entries()) {
      assert.ok(size >= 38, where);
      if (shown.to_move !== null && seat !== shown.to_move) {
        assert.ok(size < spots[shown.to_move].size, where);
      }
    }
  }
});

test("a bay holds the cars of one space, and has a short tail that ends on it", () => {
  for (const { spots, bays, shown, measures, where } of parked) {
    for (const { places, tail } of bays) {
      const seats = places.map(({ x, y }) => spots.findIndex((at) => at.x === x && at.y === y));
      const [space] = seats.map((seat) => shown.position[seat]);
      const visitors = [...spots.keys()].filter((seat) => shown.position[seat] === space);
      assert.deepEqual(seats.toSorted(), visitors, where);
      const plot = plotOf(measures, space);
      const [root, tip] = tail;
      assert.ok(Math.abs(tip.x - plot.x) < plot.width / 2, where);
      assert.ok(Math.abs(tip.y - plot.y) < plot.height / 2, where);
      assert.ok(Math.hypot(tip.x - root.x, tip.y - root.y) < 2 * measures.car, where);
    }
  }
});

test("a car on its own stands at the middle of its space, with no bay", () => {
  const measures = measure(CLASSIC, 1024, 768);
  const { spots, bays } = park({ position: [3, 13], to_move: 0 }, measures);
  assert.equal(spots[0].x.toFixed(2), plotOf(measures, 3).x.toFixed(2));
  assert.equal(spots[1].y.toFixed(2), plotOf(measures, 13).y.toFixed(2));
  assert.deepEqual(bays, []);
});

test("a board with no size yet still gives every car a spot", () => {
  const { spots } = park({ position: [0, 0, 1], to_move: 0 }, measure(CLASSIC, 0, 0));
  assert.equal(spots.filter(({ x, y }) => Number.isFinite(x + y)).length, 3);
});
