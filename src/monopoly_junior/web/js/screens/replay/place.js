// The place in a replay is kept with the page's entry in the history, for a reload and for Back.

/** Safari refuses a page that changes its entry more than about three times a second. */
const EVERY_MS = 400;

/** @returns {number | null} */
export const placeKept = () => history.state?.place ?? null;

/**
 * Gives what keeps it at once.
 * @param {import("../../model/replay.js").Replay} replay
 * @param {AbortSignal} signal
 */
export function keepPlace(replay, signal) {
  const { hash } = location;
  let timer = 0;
  function save() {
    // After Back, the entry is another page's for a moment before the signal says so.
    if (signal.aborted || location.hash !== hash || placeKept() === replay.at) return;
    history.replaceState({ ...history.state, place: replay.at }, "");
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = 0;
      save();
    }, EVERY_MS);
  }
  replay.addEventListener("change", () => timer || save(), { signal });
  return save;
}
