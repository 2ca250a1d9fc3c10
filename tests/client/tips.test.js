import assert from "node:assert/strict";
import { test } from "node:test";
import { isFirstVisit } from "../../src/monopoly_junior/web/js/model/shown.js";
import { Teaching } from "../../src/monopoly_junior/web/js/model/tips.js";
import { seat } from "./made-up.js";

const child = (profile, more) => seat({ mine: true, profile, met: [], ...more });
const FEE = [
  { rule: "fee", seat: 0 },
  { rule: "earn", seat: 1 },
];

test("each child gets a tip once, and one event brings one picture", () => {
  const [teaching, people] = [new Teaching(), { seats: [child("a"), child("b")] }];
  const taken = [0, 1, 2].map(() => teaching.take(FEE, people));
  assert.deepEqual(taken, [[FEE[0]], [FEE[1]], []]);
});

test("children who meet a rule together share its tip", () => {
  const end = [0, 1].map((seat) => ({ rule: "end", seat }));
  assert.deepEqual(new Teaching().take(end, { seats: [child("a"), child("b")] }), end);
});

test("there is none for a rule met before, a robot, another device, or a seat with no profile", () => {
  for (const more of [{ met: ["fee"] }, { bot: "kind" }, { mine: false }, { profile: null }]) {
    assert.deepEqual(new Teaching().take([FEE[0]], { seats: [child("a", more)] }), []);
  }
});

test("the general ride is new with each picture", () => {
  const board = { spaces: ["dog", "cat", "dog"].map((picture) => ({ ride: "general", picture })) };
  const first = (space) => isFirstVisit(board, { visited: [[0]] }, { seat: 0, space });
  assert.deepEqual([first(1), first(2)], [true, false]);
});

test("a visit is the first for that seat alone, and spaces can share a ride", () => {
  const board = { spaces: [{ ride: "train" }, { ride: "pony" }, { ride: "train" }] };
  const first = (seat, space) => isFirstVisit(board, { visited: [[0], []] }, { seat, space });
  assert.deepEqual(
    [first(0, 0), first(0, 1), first(0, 2), first(1, 0)],
    [false, true, false, true],
  );
});
