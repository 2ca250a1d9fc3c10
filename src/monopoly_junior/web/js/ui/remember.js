// The backend keeps the preferences, because Safari clears a page's own storage after a week.

import { backend } from "../backend/backend.js";
import { mergePreferences, storePreferences } from "../model/preferences.js";
import { ignoreRefusal } from "../model/refusal.js";
import { obeySoundSwitches } from "../sound/switches.js";
import { redraw } from "./route.js";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** A save that has not begun, and so will carry any further change. @type {Promise<unknown> | null} */
let nextSave = null;

/**
 * One after another, so that an older save never lands on a newer. A refusal costs nothing now,
 * and the next save carries everything.
 * @param {() => Promise<unknown>} work
 */
function inTurn(work) {
  const done = queue.then(work).catch(ignoreRefusal);
  queue = done.catch(() => {});
  return done;
}

async function takeInOtherTabs() {
  if (!mergePreferences(await backend.preferences())) return;
  obeySoundSwitches();
  if (!location.hash && !document.querySelector("dialog[open]")) redraw();
}

/** Reads what other tabs have saved. */
export const recall = () => inTurn(takeInOtherTabs);

/** Saves what has been chosen here, on top of whatever other tabs have saved. */
export function remember() {
  obeySoundSwitches();
  nextSave ??= inTurn(async () => {
    await takeInOtherTabs().finally(() => {
      nextSave = null;
    });
    await storePreferences(backend.savePreferences);
  });
  return nextSave;
}

export function recallOnReturn() {
  addEventListener("focus", recall);
  document.addEventListener("visibilitychange", () => document.hidden || recall());
}
