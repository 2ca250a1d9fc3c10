import assert from "node:assert/strict";
import { test } from "node:test";
import { holdPlay } from "../../src/monopoly_junior/web/js/model/hold.js";
import { preferences } from "../../src/monopoly_junior/web/js/model/preferences.js";
import { afterTap, inOrder } from "../../src/monopoly_junior/web/js/model/tablet.js";
import { newPace, outcome } from "./made-up.js";

test("a wait that is held goes on with just the time that it had left", async (t) => {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  const pass = (ms) => {
    now += ms;
    t.mock.timers.tick(ms);
  };
  preferences.pace = 1;
  const before = newPace().wait(1000);
  const pending = await outcome(before);
  pass(400);
  holdPlay(true);
  const during = newPace().wait(700);
  pass(60_000);
  holdPlay(false);
  pass(599);
  assert.equal(await outcome(before), pending);
  pass(1);
  assert.notEqual(await outcome(before), pending);
  assert.equal(await outcome(during), pending);
  pass(100);
  assert.notEqual(await outcome(during), pending);
});

test("a tap gets in, another gets out, and a fifth child finds no car", () => {
  assert.deepEqual(afterTap(["a"], "b", 4), ["a", "b"]);
  assert.deepEqual(afterTap([..."abcd"], "b", 4), [..."acd"]);
  assert.equal(afterTap([..."abcd"], "e", 4), null);
});

test("faces stand in the language's alphabet, and namesakes always the same way round", () => {
  const faces = ["Zoe", "Émile", "Ben", "Ben"].map((name, n) => ({ name, id: `${9 - n}` }));
  assert.deepEqual(
    inOrder(faces, "fr").map(({ id }) => id),
    [..."6789"],
  );
});
