// Plays the waltz while a game is on, softly, and softer still under the voice.

import { play, setVolume } from "./synth.js";
import { BAR_SECONDS, barOf } from "./waltz.js";

const VOLUME = 0.1;
const UNDER_THE_VOICE = 0.025;
const BAR_MS = BAR_SECONDS * 1000;
// Longer than a busy tablet keeps a timer waiting.
const AHEAD_MS = 400;

let switchedOn = false;
let listeners = 0;
let speaking = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

const audible = () => switchedOn && listeners > 0 && !document.hidden;

function adjust() {
  const volume = speaking ? UNDER_THE_VOICE : VOLUME;
  // It gives way at once and comes back slowly, so that it does not pump between counted hops.
  setVolume("music", audible() ? volume : 0, audible() && !speaking ? 0.7 : 0.05);
  if (audible() && timer === undefined) playBar(nextBar());
}

/** Bars go by the clock, so that two devices on one table play together. */
const nextBar = () => Math.floor(Date.now() / BAR_MS) + 1;

/** @param {number} bar */
function playBar(bar) {
  timer = undefined;
  if (!audible()) return;
  // The clock can jump, and a late timer skips its bar.
  const due = [nextBar(), nextBar() + 1].includes(bar) ? bar : nextBar();
  const wait = due * BAR_MS - Date.now();
  const voices = barOf(due).map((voice) => ({ ...voice, at: voice.at + wait / 1000 }));
  play("music", voices);
  timer = setTimeout(playBar, wait + BAR_MS - AHEAD_MS, due + 1);
}

/** @param {boolean} on */
export function setMusicOn(on) {
  switchedOn = on;
  adjust();
}

/** @param {AbortSignal} signal */
export function playMusicUntil(signal) {
  if (signal.aborted) return;
  listeners += 1;
  document.addEventListener("visibilitychange", adjust, { signal });
  signal.addEventListener("abort", () => {
    listeners -= 1;
    adjust();
  });
  adjust();
}

/** @param {Promise<unknown>} said */
export async function duckUntil(said) {
  speaking += 1;
  adjust();
  await said;
  speaking -= 1;
  adjust();
}
