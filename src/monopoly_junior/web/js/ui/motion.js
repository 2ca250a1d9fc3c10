// Moving things and waiting for taps, at a pace.
import { preferences } from "../model/preferences.js";
import { enable } from "./controls.js";
import { focusMain } from "./taps.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the device asks for less motion. */
export const isCalm = () => calm.matches;

/**
 * Waits on a timer and not on the animation, which a hidden tab would never finish.
 * @param {Pace} pace
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} ms
 */
export function move(pace, element, frames, ms, easing = "ease-in-out") {
  const duration = ms * preferences.pace;
  if (calm.matches) element.animate({ opacity: [0.6, 1] }, Math.min(duration, 200));
  else element.animate(frames, { duration, easing });
  return pace.wait(ms);
}

/**
 * Keeps new controls deaf for a moment, so that a hammering hand does not answer for someone else.
 * @param {Pace} pace
 * @param {Element[]} controls
 * @param {number} [ms] For longer than usual.
 */
export async function wakeLater(pace, controls, ms) {
  for (const control of controls) enable(control, false);
  await pace.pause(ms);
  for (const control of controls) enable(control, true);
}

/** The same, for the controls that play is waiting for. @type {typeof wakeLater} */
export function guard(pace, controls, ms) {
  focusMain();
  return wakeLater(pace, controls, ms);
}

/**
 * @param {Pace} pace
 * @param {Element[]} controls
 * @returns {Promise<number>} Which of them was tapped.
 */
export async function tapped(pace, controls) {
  const listening = new AbortController();
  try {
    await guard(pace, controls);
    return await pace.until((resolve) => {
      for (const [index, control] of controls.entries()) {
        control.addEventListener("click", () => resolve(index), { signal: listening.signal });
      }
    });
  } finally {
    listening.abort();
    for (const control of controls) enable(control, false);
  }
}
