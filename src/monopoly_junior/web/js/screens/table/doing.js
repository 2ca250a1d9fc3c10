// Says what the table is waiting for, which a teacher's grid shows.

import { doing } from "../../model/doing.js";
import { openExercise } from "../../model/open-exercise.js";

/**
 * @param {Parts<"feed" | "playback">} parts
 * @param {import("../../../messages.js").Doing} what
 */
export function nowDoing({ feed, playback }, what, seat = playback.shown.to_move, more = {}) {
  const pupil = seat === null ? null : feed.people.seats[seat].profile;
  // A last round ends as the next begins, which is never played.
  const round = playback.shown.over ? undefined : playback.shown.round;
  doing.begin(what, { pupil, round, ...more });
}

/** @param {Parts<"feed" | "playback" | "pace">} parts */
export function followExercises(parts) {
  function changed() {
    const { now } = openExercise;
    if (now) nowDoing(parts, "exercise", now.seat, { skill: now.skill, misses: now.wrong });
    else nowDoing(parts, parts.playback.shown.over ? "done" : "watching");
  }
  openExercise.addEventListener("change", changed, { signal: parts.pace.signal });
  nowDoing(parts, "watching");
}
