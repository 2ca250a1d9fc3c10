import assert from "node:assert/strict";
import { test } from "node:test";
import {
  afterStarting,
  isWaiting,
  minutesAt,
  minutesLeft,
  newLesson,
  timeIsUp,
} from "../../src/monopoly_junior/web/js/model/lesson.js";

const at = (minutes) => minutes * 60_000;

test("the minutes run from the first game, through later ones, and then are gone", () => {
  const opened = newLesson(20, at(0));
  assert.equal(minutesLeft(opened, at(100)), 20);
  const begun = afterStarting(opened, at(100));
  assert.equal(afterStarting(begun, at(112)), begun);
  const left = [100, 112, 119.9, 120, 5000].map((now) => minutesLeft(begun, at(now)));
  assert.deepEqual(left, [20, 8, 1, null, null]);
  assert.equal(afterStarting(begun, at(120)), null);
});

test("a link waits for its game, with or without a limit, but not for days", () => {
  for (const minutes of [0, 20]) {
    const lesson = newLesson(minutes, at(0));
    assert.ok(isWaiting(lesson, at(18 * 60)));
    assert.equal(minutesLeft(lesson, at(1)), minutes || null);
    assert.ok(!isWaiting(afterStarting(lesson, at(1)), at(2)));
    assert.ok(!isWaiting(lesson, at(48 * 60)));
    assert.equal(minutesLeft(lesson, at(48 * 60)), null);
  }
});

test("a game that is played on during a lesson gets what is left, and an older one nothing", () => {
  const opened = newLesson(20, at(0));
  const limits = [99, 112, 120].map((made) => minutesAt(afterStarting(opened, at(100)), at(made)));
  assert.deepEqual(limits, [null, 8, null]);
  assert.deepEqual([minutesAt(opened, at(1)), minutesAt(null, at(1))], [null, null]);
});

test("a clock that is put back adds no time", () => {
  assert.equal(minutesLeft(afterStarting(newLesson(20, at(60)), at(60)), at(0)), 20);
});

test("time is up after a nap, but not for a game that is taken up the next day", () => {
  const up = [19, 20, 35, 24 * 60].map((age) => timeIsUp(20, at(age)));
  assert.deepEqual(up, [false, true, true, false]);
});
