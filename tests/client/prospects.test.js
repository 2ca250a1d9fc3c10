import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomesOf } from "../../src/monopoly_junior/web/js/model/prospects.js";

const spaces = ["go", "rest-rooms", "loose-change"].map((kind) => ({
  kind,
  picture: `our-${kind}`,
}));
const NOTHING = { go_money: 0, amount: 0, payee: null };
const shown = (prospect) =>
  outcomesOf({ ...NOTHING, ...prospect }, 0, { board: { spaces } }).map(({ cash, pictures }) => [
    cash,
    ...pictures,
  ]);

test("money that is owed is shown with whoever or whatever it goes to", () => {
  assert.deepEqual(shown({ brings: "purchase", amount: 2, payee: "bank" }), [[-2, "booth:0"]]);
  assert.deepEqual(shown({ brings: "double-fee", amount: 4, payee: 1 }), [[-4, "driver:1"]]);
  assert.deepEqual(shown({ brings: "show", amount: 2, payee: "bank" }), [[-2, "bank"]]);
  assert.deepEqual(shown({ brings: "show", amount: 2, payee: "loose-change" }), [
    [-2, "our-loose-change"],
  ]);
});

test("Loose Change is a gain, and an empty pile costs nothing", () => {
  assert.deepEqual(shown({ brings: "loose-change", amount: 5 }), [[5, "wallet"]]);
  assert.deepEqual(shown({ brings: "no-loose-change" }), [[0, "driver:0"]]);
});

test("GO's money comes first, and is shown once on GO itself", () => {
  assert.deepEqual(shown({ brings: "card", go_money: 2 }), [
    [2, "our-go"],
    [0, "deck"],
  ]);
  assert.deepEqual(shown({ brings: "go", go_money: 2 }), [[2, "our-go"]]);
});
