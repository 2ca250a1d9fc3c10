// The teacher chooses when the lesson ends.

import { minutesUntil } from "../../../model/lesson-clock.js";
import { say } from "../../../model/words.js";
import { button } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";

const LENGTHS = [5, 10, 15, 20, 30, 45];
const LONGER = 5;
const MOST_HOURS = 10;

/**
 * @param {import("../../../model/lesson-clock.js").LessonClock} clock
 * @param {(minutes: number | null) => unknown} endIn
 */
export function openEndTime(clock, endIn) {
  const choose = (/** @type {number | null} */ minutes) => {
    dialog.close();
    endIn(minutes);
  };
  const lengths = LENGTHS.map((count) =>
    button("clock", say("live.end-in", { count }), () => choose(count), {
      "data-main": count === LENGTHS[0],
    }),
  );
  const time = /** @type {HTMLInputElement} */ (h("input", { type: "time", required: true }));
  const problem = h("p.hint", { role: "alert" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const minutes = minutesUntil(time.value, new Date());
    if (minutes <= MOST_HOURS * 60) choose(minutes);
    else problem.textContent = say("live.end-range", { count: MOST_HOURS });
  };
  const exact = h(
    "form.row",
    { onsubmit },
    h("label.field", {}, h("span", {}, say("live.end-field")), time),
    button("check", say("live.end-set"), null, { type: "submit" }),
  );
  const longer = () => choose(Math.min((clock.left ?? 0) / 60 + LONGER, MOST_HOURS * 60));
  const changes = clock.left !== null && [
    button("plus", say("live.end-later", { count: LONGER }), longer),
    button("close", say("live.no-end"), () => choose(null)),
  ];
  const dialog = openDialog(
    say("live.end-time"),
    [
      changes && h(".row", {}, changes),
      h(".live-lengths", {}, lengths),
      exact,
      problem,
      h("p.hint", {}, say("live.end-means")),
    ],
    "live-end",
  );
}
