// A class's game lasts so many minutes, and then to the end of the round.

const LOOK_EVERY_MS = 1000;

/** It looks often, since a tablet's timers stop while it sleeps. @param {Table} table */
export function watchLessonTime(table) {
  const { feed, pace } = table;
  const timer = setInterval(() => {
    const { host, minutes, last_round: called } = feed.company;
    if (!host || !minutes || called || feed.state.over || table.age() < minutes * 60) return;
    clearInterval(timer);
    feed.ask("POST", `${feed.privateUrl}/last-round`, undefined, () => {});
  }, LOOK_EVERY_MS);
  pace.signal.addEventListener("abort", () => clearInterval(timer));
}
