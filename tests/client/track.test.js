import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { timetable, track } from "../../src/monopoly_junior/web/js/rides/shared/track.js";

test("a cart lies along its rails, from one curve to the next", () => {
  const rails = track("M0 0C10 0 20 0 30 0C60 0 60-30 60-60");
  assert.deepEqual(rails(0.5), { x: 15, y: 0, turn: 0 });
  assert.deepEqual(rails(1), { x: 30, y: 0, turn: 0 });
  assert.deepEqual(rails(2), { x: 60, y: -60, turn: -90 });
});

test("a timetable keeps its stops, and never rolls back between them", () => {
  const stops = [
    [0.1, 0],
    [0.3, 0.05],
    [0.4, 5],
    [0.9, 5.1],
  ];
  const place = timetable(stops);
  for (const [time, value] of [[0, 0], ...stops, [1, 5.1]]) assert.equal(place(time), value);
  for (let n = 0; n < 100; n += 1) assert.ok(place(n / 100) <= place((n + 1) / 100), `at ${n}`);
});

for (const [name, curves] of [
  ["roller-coaster", /track\(\s*"([^"]+)"/],
  ["water-slide", /track\(\s*"M[^C]+([^"]+)"/],
  ["loop-the-loop", /track\(\s*"M[^C]+C[^C]+([^"]+)C[^C"]+"/],
]) {
  test(`the ${name} runs on the rails that are drawn`, () => {
    const read = (path) =>
      readFileSync(new URL(`../../src/monopoly_junior/web/${path}`, import.meta.url), "utf8");
    const [, rails] = read(`js/rides/${name}.js`).match(curves);
    assert.ok(read(`art/rides/${name}.svg`).includes(rails), rails);
  });
}
