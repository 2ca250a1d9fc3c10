import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Pace } from "../../src/monopoly_junior/web/js/model/pace.js";
import { castOf, Replay } from "../../src/monopoly_junior/web/js/model/replay.js";
import { people, seat } from "./made-up.js";

/** A game of ten actions, in reels of three moves. Version 5 lies between two dice. */
async function watching(t, place = null) {
  const seen = { fetched: [], laid: [], shown: [], rests: 0, length: 10 };
  const reel = (version) => {
    const all = [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12].filter((stop) => stop <= seen.length);
    const stops = all.filter((stop) => stop > version).slice(0, 3);
    const scene = { version, dice: version === 5 ? [2] : [], state: { asks: null } };
    return { scene, stops, length: seen.length, events: stops.map((version) => ({ version })) };
  };
  const replay = new Replay(async (version) => {
    seen.fetched.push(version);
    await seen.network;
    return reel(version);
  }, place);
  let finish = () => {};
  function lay(scene, pace) {
    seen.laid.push(scene.version);
    const queue = [];
    async function showUntil(version) {
      await pace.until((resolve) => {
        finish = resolve;
      });
      assert.equal(queue.shift().version, version);
      seen.shown.push(version);
    }
    return { queue, showUntil, rest: () => seen.rests++ };
  }
  const leaving = new AbortController();
  const running = replay.run(new Pace(leaving.signal), lay, reel(replay.at));
  const ended = running.catch((error) => error);
  t.after(() => leaving.abort());
  await settle();
  /** Does each thing at once, as a hammering hand would, and then lets the replay answer. */
  const doing = async (...things) => {
    for (const thing of things) thing === "finish" ? finish() : replay[thing]();
    await settle();
  };
  return { replay, seen, doing, ended };
}

test("it plays every move once, reel after reel, and stops at the end", async (t) => {
  const { replay, seen, doing } = await watching(t);
  for (let n = 0; n < 12; n++) await doing("finish");
  assert.deepEqual(seen.shown, [1, 2, 3, 4, 6, 7, 8, 9, 10]);
  assert.deepEqual([seen.laid, seen.fetched, seen.rests], [[0], [3, 7], 1]);
  assert.deepEqual([replay.atEnd, replay.mode], [true, "paused"]);
  await doing("forward");
  assert.equal(seen.rests, 1);
  await doing("play");
  assert.deepEqual([replay.at, replay.mode, seen.laid], [0, "playing", [0, 0]]);
});

test("a pause holds a move where it is, and play takes it on from there", async (t) => {
  const { replay, seen, doing } = await watching(t);
  await doing("pause", "finish");
  assert.deepEqual([seen.shown, replay.at], [[], 0]);
  await doing("play");
  assert.deepEqual([seen.shown, replay.at, seen.laid], [[1], 1, [0]]);
});

test("a place that was kept opens paused, and a step shows one move", async (t) => {
  const { replay, seen, doing } = await watching(t, 4);
  assert.deepEqual([replay.mode, seen.rests], ["paused", 1]);
  await doing("forward");
  await doing("finish");
  assert.deepEqual([seen.shown, replay.at, replay.mode, seen.laid], [[6], 6, "paused", [4]]);
});

test("in the middle of a move, back goes to its start and forward to its end", async (t) => {
  const { replay, seen, doing } = await watching(t, 2);
  await doing("play");
  await doing("back");
  assert.deepEqual([replay.at, replay.mode], [2, "paused"]);
  await doing("play");
  await doing("forward");
  await doing("finish");
  assert.deepEqual([replay.at, replay.mode, seen.shown], [3, "paused", []]);
});

test("a step never stops between two dice, though the slider may", async (t) => {
  const { replay, doing } = await watching(t, 6);
  await doing("back");
  assert.equal(replay.at, 4);
  await doing("forward", "forward");
  assert.equal(replay.at, 6);
  replay.jumpTo(5);
  await doing();
  assert.equal(replay.at, 5);
});

test("every tap of a hammering hand counts, and none leads past an end", async (t) => {
  const { replay, doing } = await watching(t, 0);
  await doing("forward", "forward", "forward");
  await doing("finish");
  assert.deepEqual([replay.at, replay.mode], [3, "paused"]);
  await doing(...Array(30).fill("forward"));
  assert.deepEqual([replay.at, replay.mode], [10, "paused"]);
  await doing(...Array(30).fill("back"));
  assert.deepEqual([replay.at, replay.canGoBack], [0, false]);
});

test("of the jumps made while one is on its way, only the last is fetched", async (t) => {
  const { replay, seen, doing } = await watching(t, 0);
  let answer;
  seen.network = new Promise((resolve) => {
    answer = resolve;
  });
  for (const version of [1, 2, 3, 8]) {
    replay.jumpTo(version);
    await doing();
  }
  answer();
  await doing();
  assert.deepEqual([seen.fetched, seen.laid, replay.at, seen.rests], [[1, 8], [0, 1, 8], 8, 2]);
});

test("a jump at the very moment that a move ends is not undone by it", async (t) => {
  const { replay, doing } = await watching(t);
  const finishing = doing("finish");
  await null;
  await null;
  replay.jumpTo(8);
  await finishing;
  assert.equal(replay.at, 8);
});

test("a game that is being played elsewhere grows", async (t) => {
  const { replay, seen, doing } = await watching(t, 9);
  seen.length = 12;
  await doing("back");
  assert.equal(replay.length, 12);
});

test("a refusal ends it, also when the next reel is fetched ahead", async (t) => {
  const { seen, doing, ended } = await watching(t);
  await doing("finish");
  const refusal = new Error("no_game");
  seen.network = Promise.reject(refusal);
  await doing("finish");
  assert.equal(await ended, refusal);
});

test("nobody counts, banks, has a profile or is covered for", () => {
  const child = seat({ level: "change", profile: "p", cover: "bot", bot: "kind", guest: 1 });
  const { seats, banker } = castOf({
    people: people({ seats: [child, seat({ bot: "mean" })], banker: 0 }),
    players: [{}, { bot: "mean" }],
  });
  const parts = seats.map(({ level, profile, cover, bot }) => [level, profile, cover, bot]);
  assert.deepEqual(parts, [
    ["watch", null, null, null],
    ["watch", null, null, "mean"],
  ]);
  assert.equal(banker, null);
});
