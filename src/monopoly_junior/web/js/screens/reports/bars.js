// A tally as a bar with its numbers. Solid, striped and empty differ in grey too, and being
// drawings, they print where backgrounds do not.
import { ENOUGH, OUTCOMES } from "../../model/report-tallies.js";
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { h, svg } from "../../ui/dom.js";
import { SKILL_PICTURES } from "../counting/practice.js";

/** @typedef {import("../../model/report-tallies.js").Tally} Tally */

/** @param {string} skill */
export const skillName = (skill) =>
  h("span.skill-name", {}, art(SKILL_PICTURES[skill]), h("span", {}, say(`report-skill.${skill}`)));

/**
 * @param {Tally} tally
 * @param {boolean} upright Whether it fills from the bottom, or from the left.
 */
function bar(tally, upright) {
  let filled = 0;
  // Each part is one very thick line, so that dashes make stripes.
  const parts = OUTCOMES.filter((outcome) => tally[outcome]).map((outcome) => {
    const ends = [filled, filled + tally[outcome]].map((count) => (100 * count) / tally.all);
    filled += tally[outcome];
    const [from, to] = ends.map((end) => `${upright ? 100 - end : end}%`);
    const [x1, x2, y1, y2] = upright ? ["50%", "50%", from, to] : [from, to, "50%", "50%"];
    return svg("line", { class: `part-${outcome}`, x1, x2, y1, y2 });
  });
  return svg("svg", { class: "tally-bar", "aria-hidden": "true" }, ...parts);
}

const tooFew = (words = "?") => h("span.tally-bar.too-few", { "aria-hidden": "true" }, words);

/** @param {Tally} tally */
function inWords(tally) {
  const counts = say("report.counts", { ...tally, count: tally.all });
  return tally.all < ENOUGH ? `${counts} ${say("report.too-few-to-tell")}` : counts;
}

/**
 * @param {Tally} tally
 * @param {boolean} [upright]
 * @param {Child} [label] For where the column's heading is out of sight.
 */
export function tallyCell(tally, upright = false, label = null) {
  const shown = (/** @type {string} */ text) => h("span.figure", { "aria-hidden": "true" }, text);
  if (!tally.all) return h("td.untried", {}, shown("–"), h("span.unseen", {}, say("report.none")));
  const { unaided, all } = tally;
  const few = () => (upright ? tooFew() : tooFew(say("report.too-few")));
  return h(
    "td",
    { title: inWords(tally) },
    label,
    all < ENOUGH ? few() : bar(tally, upright),
    shown(upright ? `${unaided}/${all}` : say("report.out-of", { unaided, all })),
    h("span.unseen", {}, inWords(tally)),
  );
}

export function legend() {
  const none = { unaided: 0, helped: 0, done: 0, all: 1 };
  const items = OUTCOMES.map((outcome) =>
    h("li", {}, bar({ ...none, [outcome]: 1 }, false), say(`report-heading.${outcome}`)),
  );
  const few = h("li", {}, tooFew(), say("report.fewer-than", { count: ENOUGH }));
  return h("ul.tally-legend", {}, items, few);
}
