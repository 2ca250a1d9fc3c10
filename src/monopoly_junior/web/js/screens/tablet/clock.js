// The lesson's time left, as a slice of a clock's face that shrinks.
import { say } from "../../model/words.js";
import { classClock } from "../../ui/class-clock.js";
import { fill, svg } from "../../ui/dom.js";

/** @param {number} minutes */
function dial(minutes) {
  const angle = (Math.min(minutes, 59.9) / 60) * 2 * Math.PI;
  const tip = `${50 + 44 * Math.sin(angle)} ${50 - 44 * Math.cos(angle)}`;
  const slice = `M50 50V6A44 44 0 ${minutes > 30 ? 1 : 0} 1 ${tip}Z`;
  return svg(
    "svg",
    { class: "art", viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("circle", { class: "white", cx: 50, cy: 50, r: 44, "stroke-width": 8 }),
    svg("path", { class: "orange", d: slice, "stroke-width": 5 }),
  );
}

/** @param {number | null} seconds */
export function showTimeLeft(seconds) {
  const minutes = Math.ceil((seconds ?? 0) / 60);
  const text = minutes ? say("tablet.minutes", { minutes }) : "";
  if (text !== classClock.textContent) fill(classClock, minutes > 0 && dial(minutes), text);
}
