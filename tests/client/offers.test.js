import assert from "node:assert/strict";
import { test } from "node:test";
import {
  columnsFor,
  optionsOf,
  optionTaken,
  outcomeOf,
  safestOf,
} from "../../src/monopoly_junior/web/js/model/town/offers.js";

const PLAIN = { space: 1, go_money: 0, brings: "purchase", amount: 0, affordable: true };
const offer = (more) => ({ ...PLAIN, ...more });
const TOO_DEAR = offer({ amount: 1, affordable: false });

test("an offer shows its sum with whoever or whatever it goes to", () => {
  const board = { spaces: [{ kind: "jail", picture: "our-jail" }] };
  const shown = (more) => Object.values(outcomeOf(offer(more), 0, { board })).flat();
  assert.deepEqual(shown({ brings: "sale", amount: 3, payee: 1 }), ["booth:0", -3]);
  assert.deepEqual(shown({ brings: "double-fee", amount: 4, payee: 1 }), ["driver:1", -4]);
  assert.deepEqual(shown({ brings: "free" }), ["booth:0", "check", 0]);
  assert.deepEqual(shown({ brings: "jail" }), ["our-jail", 0]);
  assert.deepEqual(shown({ brings: "go", go_money: 2 }), [2]);
});

test("Enter alone keeps the most money, and goes to the nearest of several such", () => {
  assert.equal(safestOf([offer({ amount: 3 }), offer({ amount: 2 }), offer({ amount: 2 })]), 1);
  assert.equal(safestOf([offer({ amount: 1 }), offer({ amount: 2, go_money: 2 })]), 1);
  assert.equal(safestOf([offer({ brings: "jail" }), offer({ amount: 1 })]), 1);
});

test("Enter alone takes anything before a space that is too dear", () => {
  assert.equal(safestOf([TOO_DEAR, offer({ amount: 99 })]), 1);
  assert.equal(safestOf([TOO_DEAR, offer({ brings: "jail" })]), 1);
  assert.equal(safestOf(optionsOf({ offers: [TOO_DEAR], may_draw: true })), 1);
  assert.equal(safestOf([TOO_DEAR, TOO_DEAR]), 0);
});

test("another's answer is read from the events of its own step", () => {
  const options = [offer({ space: 0 }), offer({ space: 4 }), null];
  const taken = (...events) =>
    optionTaken(
      options,
      events.map(([version, type, space]) => ({ version, type, space })),
    );
  assert.equal(taken([7, "left-jail"], [7, "card-played"], [7, "moved", 4], [7, "drew"]), 1);
  assert.equal(taken([7, "moved", 0]), 0);
  assert.equal(taken([7, "drew"], [7, "moved", 0]), 2);
  assert.equal(taken([7, "game-over"]), -1);
});

test("the cards take the shape of their sheet", () => {
  assert.equal(columnsFor(16, 320, 330), 4);
  assert.equal(columnsFor(16, 600, 150), 8);
  assert.equal(columnsFor(5, 320, 330), 3);
  assert.equal(columnsFor(1, 600, 150), 1);
});
