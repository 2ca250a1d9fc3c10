// A class's game lasts so many minutes, and then to the end of the round.
import { inClass } from "../../model/at-school.js";
import { isUnlimited, minutesAt, timeIsUp } from "../../model/lesson.js";
import { preferences } from "../../model/preferences.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { say } from "../../model/words.js";
import { interject } from "../../sound/speech.js";

const LOOK_EVERY_MS = 1000;

/**
 * It looks often, since a tablet's timers stop while it sleeps.
 * @param {Parts<"feed" | "room" | "created" | "playback" | "caption" | "pace">} parts
 */
export function watchLessonTime({ feed, room, created, playback, caption, pace }) {
  // In a class that a teacher keeps, the server calls the last round.
  const minutes =
    !inClass() && (feed.people.minutes ?? minutesAt(preferences.lesson, created.getTime()));
  if (!minutes && !inClass()) return;
  const due = () =>
    minutes &&
    !isUnlimited(preferences.lesson) &&
    timeIsUp(minutes, Date.now() - created.getTime());
  let calling = false;
  const timer = setInterval(() => {
    const { host, last_round: last } = feed.people;
    if (playback.shown.over) clearInterval(timer);
    else if (last && playback.shown.round >= last) {
      clearInterval(timer);
      caption.announce(say("table.last-round"));
      interject(say("table.last-round"));
    } else if (host && !last && !calling && due()) {
      calling = true;
      room
        .callLastRound()
        .catch(ignoreRefusal)
        .finally(() => {
          calling = false;
        });
    }
  }, LOOK_EVERY_MS);
  pace.signal.addEventListener("abort", () => clearInterval(timer));
}
