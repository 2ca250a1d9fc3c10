import assert from "node:assert/strict";
import { test } from "node:test";
import { barLength, Payment, pilesOf } from "../../src/monopoly_junior/web/js/model/paying.js";
import { BOX } from "./made-up.js";

test("a wallet may overpay, but only with notes that it holds", () => {
  const payment = new Payment(3, [1, 2, 10], [1, 2]);
  assert.deepEqual(
    [2, 2, 10].map((value) => payment.lay(value)),
    [true, false, true],
  );
  assert.deepEqual([payment.missing, payment.change, payment.left(10)], [0, 9, 0]);
  payment.takeBack(1);
  assert.deepEqual([payment.missing, payment.change, payment.left(10)], [1, 0, 1]);
});

test("a tray with only small notes lights up one of those", () => {
  const payment = new Payment(2, null, [1, 1], [1]);
  assert.deepEqual([payment.wants(1), payment.wants(2)], [true, false]);
});

test("the bank never runs out, and counts out the very sum", () => {
  const payment = new Payment(3, null, [1, 2]);
  assert.deepEqual(
    [10, 1, 1, 2, 1].map((value) => payment.lay(value)),
    [false, true, true, false, true],
  );
  assert.deepEqual([payment.missing, payment.change], [0, 0]);
});

test("from any start, following the lit notes pays exactly", () => {
  for (const start of [[], [1], [2], [1, 1], [1, 1, 1], [1, 2], [2, 2]]) {
    const payment = new Payment(5, [1, 1, 1, 2, 2, 10], [1, 2, 2]);
    for (const value of start) payment.lay(value);
    payment.keepWhatFits();
    for (const value of BOX.notes) while (payment.wants(value)) assert.ok(payment.lay(value));
    assert.equal(payment.total, 5);
  }
});

test("the bank's lit note always fits, whatever was laid before", () => {
  const payment = new Payment(13, null, [10, 2, 1]);
  for (const value of [2, 2]) payment.lay(value);
  payment.keepWhatFits();
  while (payment.missing) assert.ok(payment.lay(BOX.notes.find((value) => payment.wants(value))));
  assert.deepEqual(payment.laid, [2, 2, 2, 2, 2, 2, 1]);
});

test("a small sum is all dots, and a large one keeps a few to count", () => {
  const dots = [1, 10, 20, 21, 99, 198].map((amount) => amount - barLength(amount));
  assert.deepEqual(dots, [1, 10, 20, 5, 5, 5]);
});

test("doing it for the child replaces what was laid", () => {
  const payment = new Payment(3, [1, 2, 10], [1, 2]);
  payment.lay(10);
  payment.solve();
  assert.deepEqual(payment.laid, [1, 2]);
});

test("a wallet is sorted into piles", () => {
  assert.deepEqual(pilesOf([10, 1, 10]), [
    { value: 1, count: 1 },
    { value: 10, count: 2 },
  ]);
});
