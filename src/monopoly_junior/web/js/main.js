import { loadArt } from "./core/art.js";
import { closeDialogs, complain } from "./core/dialog.js";
import { watchReach } from "./core/offline.js";
import { loadPreferences, preferences } from "./core/preferences.js";
import { go } from "./core/route.js";
import { listenForTaps } from "./core/taps.js";
import { loadWords } from "./core/words.js";
import { followClassLink } from "./home/class-link.js";
import { showHome } from "./home/home.js";
import { hush } from "./sound/speech.js";
import { showTable } from "./table/screen.js";
import { restoreHost, showJoin } from "./together/join.js";

/** @type {Record<string, (value: string, signal: AbortSignal) => Promise<void>>} */
const SCREENS = { game: showTable, join: showJoin, host: restoreHost, class: followClassLink };

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  closeDialogs();
  hush();
  const [name, value = ""] = location.hash.slice(1).split("=");
  const screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : null;
  try {
    await loadWords(preferences.language);
    await (screen ? screen(value, signal) : showHome(signal));
  } catch (error) {
    if (signal.aborted) return;
    await complain(error);
    if (screen) go("", { replace: true });
  }
}

// Leaving a screen cancels whatever it was waiting for, which is no fault.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
});

async function start() {
  await Promise.all([loadArt(), loadPreferences()]);
  listenForTaps();
  watchReach();
  addEventListener("hashchange", route);
  await route();
}

start();
