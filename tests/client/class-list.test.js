import assert from "node:assert/strict";
import { test } from "node:test";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { doubtsAbout, tidyNames } from "../../src/monopoly_junior/web/js/model/class-list.js";
import { lessonChange, lessonSetup } from "../../src/monopoly_junior/web/js/model/lesson-setup.js";
import { chooseKind, kindOf } from "../../src/monopoly_junior/web/js/model/setup.js";
import { BOX } from "./made-up.js";

openBox({ ...BOX, editions: { classic: {}, town: { ruleset: "town" } } });
const rules = { safe_booths: true, closing_round: 9 };
const LESSON = { edition: "park", park: "Zoo", rules, own_die: false, language: "en" };

test("namesakes, known children and long names are pointed out", () => {
  const names = ["Emma", " emma", "Ben", "", "", "W".repeat(25), "W".repeat(24)];
  const doubts = ["twice", "twice", "known", null, null, "long", null];
  assert.deepEqual(doubtsAbout(names, ["BEN"]), doubts);
  assert.deepEqual(tidyNames([" Mary  Jane ", " "]), ["Mary Jane"]);
});

test("a lesson that she only looked at does not change, whatever park she has herself", () => {
  const own = { name: "Mine", deck: ["ride"] };
  for (const lesson of [LESSON, { ...LESSON, edition: "classic", park: null }])
    assert.deepEqual(lessonChange(lesson, lessonSetup(lesson, own)), {});
});

test("a lesson in a home-made town keeps its length, and its rules stay out of the park", () => {
  const inTown = { ...LESSON, ruleset: "town", rules: { mixed_notes: true, closing_round: 9 } };
  const lesson = lessonSetup(inTown, null);
  assert.deepEqual([kindOf(lesson.setup), lessonChange(inTown, lesson)], ["short", {}]);
  lesson.setup.edition = "classic";
  assert.deepEqual(lessonChange(inTown, lesson), { edition: "classic", rules: {} });
});

test("only what she changed in a lesson is sent", () => {
  const lesson = lessonSetup(LESSON, null);
  chooseKind(lesson.setup, "box");
  assert.deepEqual(lessonChange(LESSON, lesson), { rules: { safe_booths: true } });
  lesson.setup.edition = "classic";
  assert.equal(lessonChange(LESSON, lesson).edition, "classic");
});
