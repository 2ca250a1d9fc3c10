import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  duckUntil,
  playMusicUntil,
  setMusicOn,
} from "../../src/monopoly_junior/web/js/sound/music.js";
import { wake } from "../../src/monopoly_junior/web/js/sound/synth.js";
import { BAR_COUNT, BAR_SECONDS, barOf } from "../../src/monopoly_junior/web/js/sound/waltz.js";

const BAR_MS = BAR_SECONDS * 1000;
const starts = [];
const volumes = [];
const nothing = () => {};
const parameter = () => ({
  setValueAtTime: nothing,
  linearRampToValueAtTime: nothing,
  exponentialRampToValueAtTime: nothing,
  setTargetAtTime: (volume) => volumes.push(volume),
});
const node = () => ({
  gain: parameter(),
  frequency: parameter(),
  connect: (next) => next,
  start: (time) => starts.push(time),
  stop: nothing,
});
let now = 0;
const timers = [];
Date.now = () => now;
globalThis.navigator ??= {};
globalThis.document = Object.assign(new EventTarget(), { hidden: false });
globalThis.AudioContext = class {
  state = "running";
  createGain = node;
  createOscillator = node;
  createBiquadFilter = node;
  createBuffer = () => ({ length: 0, getChannelData: () => new Float32Array() });
  get currentTime() {
    return now / 1000;
  }
};
wake();

/** Runs `work` on a made-up clock. */
function withClock(work) {
  const real = globalThis.setTimeout;
  globalThis.setTimeout = (call, ms, ...given) => timers.push({ due: now + ms, call, given });
  try {
    work();
  } finally {
    globalThis.setTimeout = real;
  }
}

function pass(ms) {
  const end = now + ms;
  while (timers[0]?.due <= end) {
    const { due, call, given } = timers.shift();
    now = due;
    withClock(() => call(...given));
  }
  now = end;
}

let game = new AbortController();
beforeEach(() => {
  game.abort();
  pass(3 * BAR_MS);
  game = new AbortController();
  starts.length = 0;
  withClock(() => {
    setMusicOn(true);
    playMusicUntil(game.signal);
  });
});

test("every bar is in tune and in time, and the waltz goes round", () => {
  const scale = [0, 2, 3, 5, 7, 8, 10];
  for (let bar = 0; bar < BAR_COUNT; bar++) {
    for (const { hertz, at, length } of barOf(bar)) {
      assert.ok(scale.includes(Math.round(12 * Math.log2(hertz[0] / 55)) % 12), `bar ${bar}`);
      assert.ok(at + length <= BAR_SECONDS + 1e-9);
    }
  }
  assert.deepEqual(barOf(BAR_COUNT + 5), barOf(5));
});

test("each bar is played once, on the clock's beat", () => {
  const first = Math.floor(now / BAR_MS) + 1;
  pass(5 * BAR_MS);
  const expected = Array.from({ length: 7 }, (_, n) => first + n).flatMap((bar) =>
    barOf(bar).map(({ at }) => Math.round(bar * BAR_MS + at * 1000 + 10)),
  );
  assert.ok(starts.length > 30);
  assert.deepEqual(
    starts.map((time) => Math.round(time * 1000)),
    expected.slice(0, starts.length),
  );
});

test("it ducks until the last of two overlapping lines has been said", async () => {
  const full = volumes.at(-1);
  const ends = [];
  const lines = [0, 1].map(() => duckUntil(new Promise((resolve) => ends.push(resolve))));
  ends[0]();
  await lines[0];
  assert.ok(volumes.at(-1) > 0 && volumes.at(-1) <= full / 4);
  ends[1]();
  await lines[1];
  assert.equal(volumes.at(-1), full);
});

const hide = (hidden) => {
  document.hidden = hidden;
  document.dispatchEvent(new Event("visibilitychange"));
};
for (const [why, stop] of Object.entries({
  "its switch is off": () => setMusicOn(false),
  "the game is left": () => game.abort(),
  "the tab is hidden": () => hide(true),
})) {
  test(`it stops when ${why}`, () => {
    stop();
    starts.length = 0;
    pass(3 * BAR_MS);
    document.hidden = false;
    assert.deepEqual([volumes.at(-1), starts, timers], [0, [], []]);
  });
}
