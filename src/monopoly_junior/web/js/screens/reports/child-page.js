// One child over the weeks. The same page is shown and printed, and never names another child.
import { sumInWords } from "../../model/report-sums.js";
import { columnsOf, skillsTried, tally } from "../../model/report-tallies.js";
import { daysAfter, edgesOf } from "../../model/report-weeks.js";
import { say } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { pupilArt } from "../../ui/pupil.js";
import { legend, skillName, tallyCell } from "./bars.js";
import { locale, spanInWords } from "./dates.js";

/** @typedef {import("../../model/report-tallies.js").Pupil} Pupil */
/** @typedef {import("../../model/report-weeks.js").Span} Span */

export const MOST_COLUMNS = 12;

/** @type {(pupil: Pupil, span: Span, mostColumns: number) => Child[]} */
function chart(pupil, span, mostColumns) {
  const edges = edgesOf(span);
  const { size, columns } = columnsOf(pupil, mostColumns);
  // The month is a word, or 12/21 would read as a score like those below it.
  const short = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short" });
  const heads = columns.map(({ from, to }) => {
    const days = spanInWords({ first: edges[from], last: daysAfter(edges[to], -1) });
    const shown = h("span", { "aria-hidden": "true" }, short.format(edges[from]));
    return h("th", { scope: "col", title: days }, shown, h("span.unseen", {}, days));
  });
  const rows = skillsTried([pupil]).map((skill) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, skillName(skill), h("small", {}, say(`report-means.${skill}`))),
      columns.map(({ from, to }) => tallyCell(tally([pupil], skill, from, to), true)),
      tallyCell(tally([pupil], skill)),
    ),
  );
  const [skill, all] = [say("report-heading.skill"), say("report.in-all")].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const head = h("thead", {}, h("tr", {}, skill, heads, all));
  const caption = h("caption", {}, say("report.columns", { count: size }));
  return [legend(), h("table.weeks-chart", {}, caption, head, h("tbody", {}, rows))];
}

/** @param {Pupil} pupil */
function missedSums({ missed }) {
  if (!missed.length) return [h("p", {}, say("report.nothing-missed"))];
  const heads = ["question", "answer", "given", "times"].map((head) =>
    h("th", { scope: "col" }, say(`report-heading.${head}`)),
  );
  const rows = missed.map((sum) => {
    const { question, answer, given } = sumInWords(sum);
    const cells = [answer, given, `${sum.times}`].map((text) => h("td", {}, text));
    return h("tr", {}, h("th", { scope: "row" }, question), cells);
  });
  const caption = h("caption", {}, say("report.missed"));
  const head = h("thead", {}, h("tr", {}, heads));
  return [h("table.missed-sums", {}, caption, head, h("tbody", {}, rows))];
}

/**
 * @param {Pupil} pupil
 * @param {Span} span
 * @param {string} [className] A family's child has none.
 */
export function childPage(pupil, span, className = "", mostColumns = MOST_COLUMNS) {
  const about = [className, spanInWords(span)].filter(Boolean).join(" · ");
  const title = h(".grow", {}, h("h3", {}, pupil.called), h("p", {}, about));
  const face = className ? pupilArt(pupil, "glad") : driverArt(pupil.driver, "glad");
  const head = h(".child-head", {}, face, title);
  if (!skillsTried([pupil]).length) {
    return h(".child-page", {}, head, h("p", {}, say("report.nothing-yet")));
  }
  return h(
    ".child-page",
    {},
    head,
    h("p.for-parents", {}, say("report.for-parents")),
    chart(pupil, span, mostColumns),
    missedSums(pupil),
    h("p.small-print", {}, say("report.small-print")),
  );
}
