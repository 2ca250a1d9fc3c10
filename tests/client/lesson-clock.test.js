import assert from "node:assert/strict";
import { test } from "node:test";
import { doing } from "../../src/monopoly_junior/web/js/model/doing.js";
import {
  LessonClock,
  minutesAndSeconds,
  minutesUntil,
} from "../../src/monopoly_junior/web/js/model/lesson-clock.js";

/** Gives a function that lets seconds pass. @param {import("node:test").TestContext} t */
function stopwatch(t) {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  return (/** @type {number} */ seconds) => (now += seconds * 1000);
}

test("the time left owes nothing to the device's date", (t) => {
  const [pass, clock] = [stopwatch(t), new LessonClock()];
  clock.set(1000, { ends_at: 1125, last_round: false });
  pass(60);
  assert.deepEqual([minutesAndSeconds(Number(clock.left)), clock.isOver], ["1:05", false]);
  pass(99);
  assert.deepEqual([clock.left, clock.isOver], [0, true]);
});

test("a last round ends a lesson that has no end time, and leaving the class undoes that", () => {
  const clock = new LessonClock();
  clock.set(1000, { ends_at: null, last_round: true });
  assert.deepEqual([clock.left, clock.isOver], [null, true]);
  clock.set(1001);
  assert.deepEqual([clock.left, clock.isOver], [null, false]);
});

test("a time of day is the next such time", () => {
  const now = new Date(2030, 0, 7, 23, 50);
  assert.deepEqual([minutesUntil("23:55", now), minutesUntil("00:10", now)], [5, 20]);
});

test("a pause does not count as waiting", (t) => {
  const pass = stopwatch(t);
  doing.begin("rolling", { round: 2 });
  doing.pause(true);
  pass(300);
  assert.deepEqual(doing.state, { doing: "paused", round: 2 });
  doing.pause(false);
  pass(3);
  doing.pause(false);
  assert.deepEqual([doing.state.doing, doing.seconds], ["rolling", 3]);
});
