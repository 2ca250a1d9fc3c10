import { backend } from "./backend/backend.js";
import { inClass, settings } from "./model/at-school.js";
import { openBox } from "./model/box.js";
import { preferences, restorePreferences } from "./model/preferences.js";
import { followClassLink } from "./screens/home/class-link.js";
import { showHome } from "./screens/home/home.js";
import { restoreHost, showJoin } from "./screens/join/join.js";
import { visitGame } from "./screens/table/visit.js";
import { showTeacher, showWhiteboard } from "./screens/teacher/open.js";
import { showWorkshop } from "./screens/workshop/open.js";
import { hush } from "./sound/speech.js";
import { obeySoundSwitches } from "./sound/switches.js";
import { loadArt } from "./ui/art.js";
import { closeDialogs, complain } from "./ui/dialog.js";
import { watchInput } from "./ui/input.js";
import { loadWords } from "./ui/language.js";
import { loadLater } from "./ui/later.js";
import { showWhenOffline } from "./ui/offline.js";
import { recallOnReturn } from "./ui/remember.js";
import { go } from "./ui/route.js";
import { listenForTaps } from "./ui/taps.js";
import { loadTypeface } from "./ui/typeface.js";
import { showWhenUnsaved } from "./ui/unsaved.js";

/** @type {Record<string, (value: string, signal: AbortSignal) => Promise<void>>} */
const PAGES = {
  game: visitGame,
  watch: async (id, signal) =>
    (await loadLater((again) => import(`./screens/replay/replay.js${again}`))).watchGame(
      id,
      signal,
    ),
  class: followClassLink,
  workshop: showWorkshop,
  ...(backend.classes && { teach: showTeacher, board: showWhiteboard }),
  ...(!backend.device && { join: showJoin, host: restoreHost }),
};

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  closeDialogs();
  hush();
  const [name, value = ""] = location.hash.slice(1).split("=");
  const page = Object.hasOwn(PAGES, name) ? PAGES[name] : null;
  try {
    await loadWords(settings().language);
    if (backend.classes && (name === "tablet" || preferences.tablet || inClass())) {
      /** @type {typeof import("./screens/tablet/tablet.js")} */
      const tablet = await loadLater((again) => import(`./screens/tablet/tablet.js${again}`));
      if (await tablet.showInClass(name, value, signal)) return;
    }
    // The first screen needs no engine, and is drawn before one competes with it.
    if (!page) await showHome(signal);
    backend.device?.shown(!page);
    await page?.(value, signal);
  } catch (error) {
    if (signal.aborted) return;
    await complain(error);
    if (page || name === "tablet" || preferences.tablet) go("", { replace: true });
  }
}

// Leaving a page cancels whatever it was waiting for, which is no fault.
addEventListener("unhandledrejection", (event) => {
  if (event.reason?.name === "AbortError") event.preventDefault();
});

async function start() {
  showWhenOffline();
  const looks = Promise.all([loadArt(), loadTypeface()]);
  const [contents, saved] = await Promise.all([backend.box(), backend.preferences(), looks]);
  openBox(contents);
  restorePreferences(saved);
  obeySoundSwitches();
  watchInput();
  listenForTaps();
  recallOnReturn();
  addEventListener("hashchange", route);
  await loadWords(preferences.language);
  showWhenUnsaved();
  await route();
}

start();
