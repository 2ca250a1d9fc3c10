// A class's lesson on one tablet: from opening the link, through all its games, to its end.

const MINUTE_MS = 60_000;
/** A teacher may set the tablets up the day before. */
const WAITS_MINUTES = 24 * 60;
/** A game that is taken up this long after its time ran out is no longer the lesson's. */
const LAPSES_MINUTES = 60;

/**
 * @typedef {object} Lesson
 * @property {number} minutes 0 for no limit.
 * @property {boolean} begun Whether its first game has been started.
 * @property {number} since When it was begun, or else when the link was opened, by this device's clock.
 */

/** @type {(lesson: Lesson, now: number) => number} */
const minutesSince = ({ since }, now) => Math.max(0, now - since) / MINUTE_MS;

/** @type {(minutes: number, now: number) => Lesson} */
export const newLesson = (minutes, now) => ({ minutes, begun: false, since: now });

/**
 * Whether a link has been opened, and its game is still to be started.
 * @type {(lesson: Lesson | null, now: number) => boolean}
 */
export const isWaiting = (lesson, now) =>
  lesson !== null && !lesson.begun && minutesSince(lesson, now) < WAITS_MINUTES;

/**
 * The limit for a game that starts now, if there is one.
 * @param {Lesson | null} lesson
 * @param {number} now
 */
export function minutesLeft(lesson, now) {
  if (!lesson?.begun) return (isWaiting(lesson, now) && lesson?.minutes) || null;
  const left = lesson.minutes - minutesSince(lesson, now);
  return left > 0 ? Math.max(1, Math.round(left)) : null;
}

/**
 * The limit for a game that was made from an older one, and so was given none.
 * @type {(lesson: Lesson | null, created: number) => number | null}
 */
export const minutesAt = (lesson, created) =>
  lesson?.begun && created >= lesson.since ? minutesLeft(lesson, created) : null;

/**
 * What remains of the lesson once a game has been started.
 * @param {Lesson | null} lesson
 * @param {number} now
 */
export function afterStarting(lesson, now) {
  if (!lesson || !minutesLeft(lesson, now)) return null;
  return lesson.begun ? lesson : { ...lesson, begun: true, since: now };
}

/**
 * Whether the limit was taken off, which also frees the games that were begun with it.
 * @type {(lesson: Lesson | null) => boolean}
 */
export const isUnlimited = (lesson) => lesson?.minutes === 0;

/**
 * @param {number} minutes A game's limit.
 * @param {number} ageMs
 */
export function timeIsUp(minutes, ageMs) {
  const over = ageMs / MINUTE_MS - minutes;
  return over >= 0 && over < LAPSES_MINUTES;
}
