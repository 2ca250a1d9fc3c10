import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chooseEdition,
  chooseKind,
  defaultSetup,
  fromShelf,
} from "../../src/monopoly_junior/web/js/model/setup.js";
import {
  findings,
  MOST_MS,
  playTrial,
} from "../../src/monopoly_junior/web/js/model/workshop/trial.js";
import {
  startsPoorer,
  trialRules,
} from "../../src/monopoly_junior/web/js/model/workshop/trial-rules.js";
import "./made-up.js";

const boardOf = (...kinds) => ({ spaces: kinds.map((kind) => ({ kind })) });
const BOARD = boardOf("go", "chance", "amusement", "amusement", "amusement", "amusement");
const lasting = (minutes) => ({ ended: true, rounds: 3 * minutes, seconds: 60 * minutes });
const ENDLESS = { ended: false, rounds: 170, seconds: 3600 };
const batch = (games, more) => ({
  planned: 300,
  games,
  earnings: [0, 0, 0, 0, 0, 0],
  card_money: 0,
  ...more,
});
const times = (count, game) => Array(count).fill(game);

test("each batch begins where the last ended, until all are played", async () => {
  const [asked, shares] = [[], []];
  const play = async (first) => {
    asked.push(first);
    return batch(times(Math.min(120, 300 - first), lasting(9)));
  };
  await playTrial(
    play,
    (share) => shares.push(share),
    () => 0,
  );
  assert.deepEqual(asked, [0, 120, 240]);
  assert.deepEqual(shares, [0.4, 0.8]);
});

test("time runs from the first answer, and few games are owned up to", async () => {
  let now = 0;
  const play = async (first) => {
    now += first ? MOST_MS / 4 : 10 * MOST_MS;
    return batch([ENDLESS]);
  };
  const found = findings(
    await playTrial(
      play,
      () => {},
      () => now,
    ),
    BOARD,
  );
  assert.deepEqual([found.games, found.rough], [5, true]);
  assert.equal(findings([batch(times(100, ENDLESS))], BOARD).rough, false);
});

test("lengths are those of the middle game and of one in ten, over all batches", () => {
  const batches = [
    batch([9, 1, 7, 3, 5].map(lasting)),
    batch([ENDLESS, ...[8, 2, 6, 4].map(lasting)]),
  ];
  const { quick, usual, slow } = findings(batches, BOARD);
  assert.deepEqual(usual, { minutes: 5, rounds: 15, ended: true });
  assert.deepEqual([quick.minutes, slow.minutes], [1, 9]);
  assert.equal(findings([batch([{ ended: true, rounds: 1, seconds: 8 }])], BOARD).usual.minutes, 1);
});

test("the words for ending go by the share that ended, and agree with the usual game", () => {
  const told = [100, 99, 90, 89, 50, 49, 1, 0].map((ended) => {
    const games = [...times(100 - ended, ENDLESS), ...times(ended, lasting(9))];
    const { ending, usual, hint } = findings([batch(games)], BOARD);
    return `${ending} ${usual.ended} ${hint}`;
  });
  assert.deepEqual(told, [
    ...["all true null", "nearly-all true null", "nearly-all true null"],
    ...["most true add-costs", "most true add-costs"],
    ...["few false add-costs", "few false add-costs", "none false add-costs"],
  ]);
});

test("the three best earners are by the game, and a place that took nothing is none", () => {
  const earners = (...all) =>
    findings(
      all.map((earnings) => batch([lasting(9)], { earnings })),
      BOARD,
    ).earners;
  assert.deepEqual(earners([0, 0, 2, 9, 4, 1], [0, 0, 10, 0, 0, 0]), [
    { space: 2, amount: 6 },
    { space: 3, amount: 4.5 },
    { space: 4, amount: 2 },
  ]);
  assert.deepEqual(earners([0, 0, 0, 0, 0, 0]), []);
});

test("a hint names something that this park can change", () => {
  const hint = (game, card_money, board = BOARD) =>
    findings([batch([game], { card_money })], board).hint;
  assert.equal(hint(ENDLESS, 400), "fewer-gifts");
  assert.equal(hint(ENDLESS, 4), "add-costs");
  assert.equal(hint(ENDLESS, 0, boardOf("go", "amusement")), "dearer");
  assert.equal(hint(ENDLESS, 0, boardOf("go", "picnic")), "add-places");
  assert.equal(hint(lasting(1), 0), "cheaper");
  assert.equal(hint(lasting(1), -25), "smaller-costs");
  assert.equal(hint(lasting(2), -25), null);
});

test("where only prices can change, so says every hint", () => {
  const hint = (game, card_money) => findings([batch([game], { card_money })], BOARD, true).hint;
  const hints = [hint(ENDLESS, 400), hint(ENDLESS, 4), hint(lasting(1), -25)];
  assert.deepEqual(hints, ["dearer", "dearer", "cheaper"]);
});

test("prices are not blamed for a game that the closing round cuts short", () => {
  const closing = { ...lasting(1), closed: true };
  const found = (closed, other) =>
    findings([batch([...times(closed, closing), ...times(10 - closed, other)])], BOARD);
  assert.deepEqual([found(5, lasting(1)).closed, found(5, lasting(1)).hint], [5, null]);
  assert.equal(found(4, lasting(1)).hint, "cheaper");
  assert.equal(found(7, ENDLESS).hint, "add-costs");
});

test("each ruleset is tried with its own house rules, whichever the first screen is on", () => {
  const setup = defaultSetup();
  assert.deepEqual(trialRules(setup, "park", 2), {});
  chooseKind(setup, "two-dice");
  chooseEdition(setup, fromShelf("ours"), "town");
  chooseKind(setup, "short");
  const before = structuredClone(setup);
  assert.deepEqual(trialRules(setup, "park", 2), { two_dice: true, closing_round: 6 });
  assert.deepEqual(trialRules(setup, "town", 3), { closing_round: 3 });
  assert.deepEqual(setup, before);
});

test("starting cash goes with its car, for any number of players", () => {
  const setup = defaultSetup();
  const [, second, third] = setup.places;
  Object.assign(second, { who: "off", townCash: 30 });
  Object.assign(third, { who: "kind", cash: 5 });
  const cash = (ruleset, players) => trialRules(setup, ruleset, players).starting_cash;
  assert.deepEqual(cash("park", 2), [20, 5]);
  assert.deepEqual(cash("park", 3), [20, 20, 5]);
  assert.deepEqual([cash("town", 2), cash("town", 3)], [undefined, [8, 30, 8]]);
});

test("more money is advised only where someone starts with less than the box deals", () => {
  const poorer = (ruleset, ...starting_cash) => startsPoorer({ starting_cash }, ruleset);
  assert.equal(startsPoorer({}, "park"), false);
  assert.deepEqual([poorer("park", 20, 19), poorer("park", 20, 21)], [true, false]);
  assert.deepEqual([poorer("town", 8, 30, 7), poorer("town", 8, 30, 8)], [true, false]);
});
