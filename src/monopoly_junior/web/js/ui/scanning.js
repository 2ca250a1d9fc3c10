// For one switch: the focus steps from control to control by itself, and a press takes the one it is on.

import { afterPlaying } from "../model/hold.js";
import { preferences } from "../model/preferences.js";
import { speak } from "../sound/speech.js";
import { byKey } from "./input.js";

/** On each control, and then a moment more once it has been named. Only the slow speed changes it. */
const [DWELL_MS, AFTER_NAMING_MS] = [1500, 1000];
const ROUNDS_SPOKEN = 2;
/** Outlives a reload, after which nothing has been pressed yet to tell by. */
const SAVED = "scanning";

/** Whoever has once moved the focus herself has more than one switch. */
let steered = false;

const wasScanning = () => Boolean(history.state?.[SAVED]);

/** @param {boolean} on */
function save(on) {
  if (wasScanning() !== on) history.replaceState({ ...history.state, [SAVED]: on }, "");
}

/** @type {(controls: HTMLElement[], index: number) => void} */
function lead(controls, index) {
  for (const [n, control] of controls.entries()) control.toggleAttribute("data-main", n === index);
  controls[index].focus({ preventScroll: true });
}

/**
 * Steps on from the main control until `pace` is aborted, if Enter alone is playing. It never settles.
 * @param {Pace} pace
 * @param {HTMLElement[]} controls
 * @param {Promise<unknown>} asked Settles when the question has been said.
 * @param {number} [rounds] After these it rests on the main control.
 */
export async function scan(pace, controls, asked, rounds = Number.POSITIVE_INFINITY) {
  let wanted = !steered && (byKey() || wasScanning());
  save(wanted);
  const stop = () => {
    save(false);
    wanted = false;
  };
  const onKey = (/** @type {KeyboardEvent} */ { key }) => {
    if (key !== "Tab" && !key.startsWith("Arrow")) return;
    steered = true;
    stop();
  };
  addEventListener("keydown", onKey, { capture: true, signal: pace.signal });
  addEventListener("pointerdown", stop, { capture: true, signal: pace.signal });
  pace.signal.addEventListener("abort", stop);

  const rest = (/** @type {number} */ ms) =>
    pace.until((resolve) => afterPlaying(ms * Math.max(1, preferences.pace), resolve));
  const first = controls.findIndex((control) => control.hasAttribute("data-main"));
  let said = asked;
  for (let steps = 0; controls.length > 1 && steps < rounds * controls.length; ) {
    await rest(DWELL_MS);
    await pace.until((resolve) => said.then(resolve));
    await rest(AFTER_NAMING_MS);
    if (!wanted) break;
    // A dialog has the focus, or a hand is still hammering.
    if (!controls.some((each) => each.matches(':focus[aria-disabled="false"]'))) continue;
    steps += 1;
    const next = (first + steps) % controls.length;
    lead(controls, next);
    const name = controls[next].getAttribute("aria-label") ?? `${controls[next].textContent}`;
    if (steps <= ROUNDS_SPOKEN * controls.length) said = speak(name);
  }
  return pace.forever();
}
