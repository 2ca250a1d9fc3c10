import assert from "node:assert/strict";
import { test } from "node:test";
import { Attempt } from "../../src/monopoly_junior/web/js/model/attempt.js";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { range, sum } from "../../src/monopoly_junior/web/js/model/numbers.js";
import { stepsUp } from "../../src/monopoly_junior/web/js/model/people.js";
import {
  canAskTotal,
  changeAnswers,
  handfulsToCompare,
  isDue,
  luckOf,
  totalAnswers,
} from "../../src/monopoly_junior/web/js/model/questions.js";
import { BOX } from "./made-up.js";

openBox({ ...BOX, notes: [1, 2, 3, 4, 5], levels: ["watch", "count", "pay", "change"] });
const WALLET = [5, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1];
const TRIES = 3000;

/** Each of three outcomes must come a third of the time, over the steps of a game. */
function assertEven(outcomeOf) {
  const outcomes = range(TRIES).map((step) => outcomeOf(luckOf(`game skill 0 ${step}`), step));
  assert.equal(new Set(outcomes).size, 3);
  for (const outcome of new Set(outcomes)) {
    const share = outcomes.filter((each) => each === outcome).length / TRIES;
    assert.ok(Math.abs(share - 1 / 3) < 0.03, `${outcome} came ${share} of the time`);
  }
}

test("every level above Watch is asked, never in the first round, and once a turn at most", () => {
  const rounds = (skill, level) => range(9).filter((round) => isDue(skill, { level }, round));
  const asked = (level) => [rounds("land", level), rounds("compare", level)].join(" | ");
  assert.deepEqual(["watch", "count", "pay", "change"].map(asked), [
    " | ",
    "2,4,6,8 | 3,7",
    "2,6 | 4,8",
    "2,6 | 4,8",
  ]);
});

test("neither place nor size tells the change", () => {
  for (const due of [1, 2, 3, 4]) assertEven((luck) => changeAnswers(due, luck).indexOf(due));
  assertEven((luck, step) => {
    const due = (step % 4) + 1;
    const answers = changeAnswers(due, luck).sort();
    assert.ok(new Set(answers).size === 3 && answers[0] >= 1 && answers[2] <= 4);
    return answers.indexOf(due);
  });
});

test("neither place nor size tells a total, and the least that is asked has no answer under 1", () => {
  assertEven((luck) => {
    const answers = totalAnswers(5, luck);
    assert.ok(0 < answers[0] && answers[0] < answers[1] && answers[1] < answers[2]);
    return answers.indexOf(5);
  });
  const wallets = [[], [5], [2, 2], [3, 2], Array(40).fill(1), Array(41).fill(1)];
  assert.deepEqual(wallets.map(canAskTotal), [false, false, false, true, true, false]);
});

test("more, less and the same are as likely, from as many notes that the players really hold", () => {
  for (const size of [2, 3]) {
    assertEven((luck) => {
      const [hers, theirs] = handfulsToCompare(WALLET, WALLET, size, luck);
      for (const notes of [hers, theirs]) {
        assert.equal(notes.length, size);
        assert.ok([4, 5].every((value) => notes.indexOf(value) === notes.lastIndexOf(value)));
      }
      assert.notDeepEqual([...hers].sort(), [...theirs].sort());
      return Math.sign(sum(hers) - sum(theirs));
    });
  }
});

test("notes that are all alike are compared in handfuls of different sizes", () => {
  const ones = Array(20).fill(1);
  assertEven((luck) => {
    const [hers, theirs] = handfulsToCompare(ones, ones, 2, luck);
    assert.ok([hers, theirs].every(({ length }) => length >= 2 && length <= 5));
    return Math.sign(hers.length - theirs.length);
  });
  assert.equal(handfulsToCompare([], ones, 2, luckOf("")), null);
});

test("wallets that leave no doubt are not compared", () => {
  for (const hers of [[], [5], [1, 1, 1]]) {
    assert.equal(handfulsToCompare(hers, [2, 2, 2], 2, luckOf("")), null);
  }
});

test("an attempt keeps its first answer and its help, across a reload too", () => {
  const attempt = new Attempt();
  attempt.answer(4, false);
  for (const _ of range(5)) attempt.moreHelp();
  const resumed = new Attempt({ ...attempt.result, open: true });
  resumed.answer(3, true);
  assert.deepEqual([resumed.result, resumed.finished], [{ first: 4, help: 3 }, false]);
});

test("an answer that the game chose is not hers", () => {
  const attempt = new Attempt();
  attempt.doneForHer = true;
  attempt.answer(3, true);
  assert.deepEqual(attempt.result, { first: null, help: 4 });
});

test("only an automatic level's own rise is a step up", () => {
  const people = (...seats) => ({
    seats: seats.map(([level, automatic]) => ({ level, automatic })),
  });
  const before = people(["count", true], ["pay", true], ["count", false], ["watch", false]);
  const after = people(["pay", true], ["count", true], ["pay", false], ["count", true]);
  assert.deepEqual(stepsUp(before, after), [0]);
});
