import assert from "node:assert/strict";
import { test } from "node:test";
import { moodsAfter } from "../../src/monopoly_junior/web/js/model/moods.js";
import { driverAt, ownDriver } from "../../src/monopoly_junior/web/js/model/people.js";
import { seat } from "./made-up.js";

const after = (...events) => events.reduce(moodsAfter, ["calm", "calm", "calm"]).join(" ");
const paid = (payer, payee, reason) => ({ type: "paid", payer, payee, reason });
const FEE = paid(0, 2, "fee");

test("whoever is paid is glad, and whoever must pay is brave", () => {
  assert.equal(after(FEE), "brave calm glad");
  assert.equal(after(paid(1, 0, "double-fee")), "glad brave calm");
  assert.equal(after(paid("bank", 1, "go")), "calm glad calm");
  assert.equal(after(paid(1, "loose-change", "rest-rooms")), "calm brave calm");
});

test("a booth or a show is a pleasure to pay for", () => {
  assert.equal(after(paid(0, "bank", "purchase")), "glad calm calm");
  assert.equal(after(paid(0, "loose-change", "show")), "surprised calm calm");
});

test("whoever loses a booth is brave", () => {
  assert.equal(after({ type: "booth-placed", seat: 1, replaced: 0 }), "brave glad calm");
  assert.equal(after({ type: "booth-placed", seat: 1, replaced: null }), "calm glad calm");
});

test("a card is a surprise, and its ride a joy", () => {
  const drew = { type: "drew", seat: 2 };
  assert.equal(after(drew), "calm calm surprised");
  assert.equal(after(drew, { type: "moved", seat: 2, by: "card" }), "calm calm glad");
  assert.equal(after({ type: "moved", seat: 2, by: "sent" }), "calm calm surprised");
});

test("nothing happening may be good luck, bad luck or neither", () => {
  const lull = (reason) => after({ type: "nothing-happened", seat: 0, reason }).split(" ")[0];
  const reasons = ["own-amusement", "cannot-afford", "rest-rooms"];
  assert.deepEqual(reasons.map(lull), ["glad", "brave", "calm"]);
});

test("a mood lasts until the next turn or the next roll", () => {
  assert.equal(after(FEE, { type: "card-sent-back", seat: 0 }), "brave calm glad");
  for (const type of ["turn-began", "rolled", "dice-offered", "opening-rolled"]) {
    assert.equal(after(FEE, { type, seat: 1 }), "calm calm calm");
  }
  assert.equal(after(FEE, { type: "dice-matched", seat: 1 }), "calm surprised calm");
});

test("no face gives the winner away, or shows who ran out of money", () => {
  assert.equal(after(FEE, { type: "game-over", winners: [2], bankrupt: 0 }), "glad glad glad");
});

test("a robot that covers drives the car, which stays the child's own", () => {
  const seats = [{}, { bot: "kind", cover: "bot" }, { bot: "mean" }, { cover: "host" }].map(
    (more) => seat({ driver: "fox", ...more }),
  );
  const driving = seats.map((_, n) => driverAt({ seats }, n));
  assert.deepEqual(driving, ["fox", "bot-kind", "bot-mean", "fox"]);
  assert.deepEqual(seats.map(ownDriver), ["fox", "fox", "bot-mean", "fox"]);
});
