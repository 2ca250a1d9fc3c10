// A lesson's news by plain HTTP. Each request says what its screen knows and is held until there is
// more, so any server process can answer it, and a restart loses nothing.

import { doing } from "../model/doing.js";
import { Pace } from "../model/pace.js";
import { Refusal } from "../model/refusal.js";
import { attempt, call, newName, sleep } from "./http.js";

/** @typedef {import("../../messages.js").ClassView} ClassView */
/** @typedef {import("../../messages.js").GridNews} GridNews */
/** @typedef {import("../../messages.js").TabletView} TabletView */

const HELD_MS = 10_000;
/** The least time between two answers for a grid or a tablet, and between two reports. */
const GAP_MS = 200;
const AFTER_REFUSAL_MS = 2000;
/** These refusals will not pass. */
const FINAL = ["no_class", "no_class_code"];

const tab = newName();
let serial = 0;
const classUrl = (/** @type {string} */ id) => `/api/private/classes/${encodeURIComponent(id)}`;

/**
 * Asks until the signal is aborted, or throws a final refusal. A hidden tab does not ask, which
 * leaves the browser's six connections to those that are looked at.
 * @param {string} url
 * @param {() => object} body
 * @param {(news: any) => unknown} hear
 * @param {AbortSignal} signal
 */
async function listen(url, body, hear, signal) {
  let holding = new AbortController();
  const letGo = () => holding.abort();
  signal.addEventListener("abort", letGo);
  document.addEventListener("visibilitychange", letGo, { signal });
  /** @type {string | null} */
  let seen = null;

  // A held request that fails proves nothing, since proxies cut those. One that is not held does.
  async function ask() {
    holding = new AbortController();
    const options = { patienceMs: HELD_MS, cancel: holding.signal };
    const held = seen ? await attempt("POST", url, { ...body(), seen }, options) : null;
    signal.throwIfAborted();
    return held?.ok ? held.body : call("POST", url, body(), { signal });
  }

  try {
    for (;;) {
      const news = await ask().catch((error) => {
        if (!(error instanceof Refusal) || FINAL.includes(error.code)) throw error;
      });
      seen = news?.seen ?? null;
      if (news) hear(news);
      await sleep(news ? GAP_MS : AFTER_REFUSAL_MS, signal);
      while (document.hidden) {
        await new Pace(signal).until((wake) =>
          document.addEventListener("visibilitychange", wake, { once: true }),
        );
      }
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

/**
 * For a tablet. It also keeps the teacher's grid told of what `doing` says.
 * @param {string} code
 * @param {(view: TabletView) => unknown} onView Called at least every few seconds.
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Is refused with `no_class_code` once the class is gone.
 */
export function followClass(code, onView, signal) {
  /** @type {TabletView} */
  let view;
  let [told, isTelling] = ["", false];
  const state = () => (document.hidden ? { doing: "hidden" } : doing.state);
  const body = () => ({
    code,
    report: { ...state(), tab, serial: ++serial, seconds: doing.seconds },
  });

  /** One report at a time. If it is lost, the next request for news makes up for it. */
  async function tell() {
    if (isTelling || view?.standing !== "admitted") return;
    isTelling = true;
    // What is begun and replaced in one go is not worth a report.
    await null;
    while (!signal.aborted && told !== JSON.stringify(state())) {
      told = JSON.stringify(state());
      await attempt("POST", "/api/private/tablet/doing", body(), { patienceMs: 2000 });
      await new Promise((wake) => setTimeout(wake, GAP_MS));
    }
    isTelling = false;
  }

  /** @param {import("../../messages.js").TabletNews} news */
  function hear(news) {
    view = { ...(news.view ?? view), now: news.now };
    doing.pause(view.classroom?.lesson.paused ?? false);
    onView(view);
  }

  doing.addEventListener("change", tell, { signal });
  document.addEventListener("visibilitychange", tell, { signal });
  return listen("/api/private/tablet/news", body, hear, signal);
}

/**
 * For a teacher.
 * @param {string} id
 * @param {(news: GridNews) => unknown} onNews Called at least every few seconds.
 * @param {AbortSignal} signal
 * @returns {Promise<void>} Is refused with `no_class` once the class is no longer hers.
 */
export const watchClass = (id, onNews, signal) =>
  listen(`${classUrl(id)}/news`, () => ({}), onNews, signal);

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function lessonControls(id, signal) {
  /** @type {(route: string, body: object) => Promise<ClassView>} */
  const post = (route, body) => call("POST", `${classUrl(id)}/${route}`, body, { signal });
  return {
    /** @param {boolean} on */
    pause: (on) => post("pause", { on }),
    /** Off also lifts an end time that has passed. @param {boolean} on */
    lastRound: (on) => post("last-round", { on }),
    /** @param {number | null} minutes */
    endIn: (minutes) => post("end", { minutes }),
  };
}
