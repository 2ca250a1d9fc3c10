import assert from "node:assert/strict";
import { test } from "node:test";
import { measure, plotOf } from "../../src/monopoly_junior/web/js/model/geometry.js";
import { moodsAfter } from "../../src/monopoly_junior/web/js/model/moods.js";
import { park } from "../../src/monopoly_junior/web/js/model/parking.js";
import { fold, shownAt } from "../../src/monopoly_junior/web/js/model/shown.js";
import { worthByStep } from "../../src/monopoly_junior/web/js/model/town/tie.js";
import { ring, SCREENS, scene } from "./made-up.js";

const JAIL = 6;

test("tokens in jail stand apart on its tile, and a visitor stays on the road", () => {
  for (const [width, height] of SCREENS) {
    const measures = measure(ring(7, 7), width, height);
    const plot = plotOf(measures, JAIL);
    for (const count of [1, 2, 3, 4]) {
      const jailed = [0, 1, 2, 3].map((seat) => seat < count);
      const { spots } = park({ position: jailed.map(() => JAIL), to_move: 0, jailed }, measures);
      assert.equal(new Set(spots.map(({ x, y }) => `${x} ${y}`)).size, 4);
      for (const [seat, { x, y, size }] of spots.entries()) {
        const toTheEdge = Math.min(x, y, width - x, height - y);
        assert.equal(toTheEdge < measures.depth, jailed[seat]);
        if (!jailed[seat]) continue;
        assert.ok(Math.abs(x - plot.x) + size / 2 < plot.width / 2 + 0.01);
        assert.ok(Math.abs(y - plot.y) + size / 2 < plot.height / 2 + 0.01);
      }
    }
  }
});

test("no token covers another, in jail, visiting or passing by", () => {
  for (const [width, height] of [...SCREENS, [640, 360], [768, 1024], [360, 508]]) {
    const measures = measure(ring(7, 7), width, height);
    for (let inside = 0; inside < 16; inside++) {
      const jailed = [0, 1, 2, 3].map((seat) => Boolean(inside & (1 << seat)));
      const count = jailed.filter(Boolean).length;
      for (const step of [-1, 0, 1]) {
        const position = jailed.map((isIn) => (isIn ? JAIL : JAIL + step));
        const { spots } = park({ position, to_move: inside % 4, jailed }, measures);
        const where = `${width}x${height} ${count} in jail, the rest on ${JAIL + step}`;
        for (const [seat, a] of spots.entries()) {
          assert.ok(a.size >= 28, where);
          for (const b of spots.slice(seat + 1)) {
            const apart = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
            assert.ok(apart > (a.size + b.size) / 2 - 0.01, where);
          }
        }
      }
    }
  }
});

test("jail is met bravely, and left gladly", () => {
  const after = (type) => moodsAfter(["calm", "calm"], { type, seat: 1 });
  assert.deepEqual([...after("jailed"), ...after("left-jail")], ["calm", "brave", "calm", "glad"]);
});

test("GO's money just before a free property is not a purchase", () => {
  const paid = (reason) => ({ type: "paid", payer: 0, payee: 1, amount: 1, reason, screen: {} });
  const bought = (reason) => fold(shownAt(scene()), paid(reason)).bought;
  assert.deepEqual([bought("purchase"), bought("go")], [true, false]);
});

test("a tie is counted up property by property", () => {
  const spaces = [1, 2, 5].map((price) => ({ price, picture: `costs-${price}` }));
  assert.deepEqual(worthByStep({ spaces }, { owners: { 0: 0, 1: 1, 2: 0 } }, 0), [
    { picture: "costs-1", worth: 1 },
    { picture: "costs-5", worth: 6 },
  ]);
});
