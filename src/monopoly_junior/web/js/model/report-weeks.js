// Spans of time, by this device's clock and time zone. A week begins on Monday.

/** The first and the last day, each at its midnight. @typedef {{first: Date, last: Date}} Span */

/** The spans on offer, as weeks that end with this one. */
export const RECENT_WEEKS = [1, 4, 12, 52];

/** By the calendar, since a day on which the clocks change has not 24 hours. */
export const daysAfter = (/** @type {Date} */ day, /** @type {number} */ days) =>
  new Date(day.getFullYear(), day.getMonth(), day.getDate() + days);

/** @param {Date} day */
const mondayOf = (day) => daysAfter(day, -((day.getDay() + 6) % 7));

/** @type {(weeks: number, now: Date) => Span} */
export const recent = (weeks, now) => ({
  first: daysAfter(mondayOf(now), 7 * (1 - weeks)),
  last: daysAfter(now, 0),
});

/**
 * Where the span begins, each Monday in it, and where it ends. Week n lies between n and n + 1.
 * @param {Span} span
 */
export function edgesOf({ first, last }) {
  const edges = [first];
  for (let day = daysAfter(mondayOf(first), 7); day <= last; day = daysAfter(day, 7)) {
    edges.push(day);
  }
  return [...edges, daysAfter(last, 1)];
}

/** As 2026-03-09. @param {Date} day */
export const isoDay = (day) =>
  [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => `${part}`.padStart(2, "0"))
    .join("-");

/**
 * @param {string[]} days Two days as `isoDay` writes them, in either order.
 * @returns {Span}
 */
export function between(...days) {
  const [first, last] = days.sort().map((day) => new Date(`${day}T00:00`));
  return { first, last };
}
