// Opens a game, and opens it afresh whenever the screen must skip ahead.
import { call } from "../core/api.js";
import { Pace } from "../core/pace.js";
import { go, mount } from "../core/route.js";
import { followSocket } from "../together/socket.js";
import { direct } from "./director.js";
import { Feed } from "./feed.js";
import { watchLessonTime } from "./lesson.js";
import { Table } from "./table.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showTable(id, signal) {
  const url = `/api/private/games/${encodeURIComponent(id)}/scene`;
  for (let first = true; ; first = false) {
    /** @type {Scene} */
    const scene = await call("GET", url, undefined, { signal });
    // The host may be looking back at an old game; everyone else wants the latest.
    const lookingBack = first && scene.company.host && scene.company.next_game;
    const feed = new Feed(scene);
    const movedOn = () => !lookingBack && feed.company.next_game;
    await new Pace(signal).unless(
      (pace) => feed.until(() => feed.mustSkip || movedOn(), pace),
      async (pace) => {
        const table = new Table(scene, feed, pace);
        mount(table.element);
        table.fit();
        followSocket(table);
        watchLessonTime(table);
        await direct(table);
      },
    );
    if (movedOn()) return go(`game=${feed.company.next_game}`, { replace: true });
  }
}
