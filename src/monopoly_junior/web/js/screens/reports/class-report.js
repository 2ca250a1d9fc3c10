// The teacher's Reports tab: pupils by skills, in name order. Nothing sorts them by their results.
import { skillsTried, tally } from "../../model/report-tallies.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { pupilArt } from "../../ui/pupil.js";
import { legend, skillName, tallyCell } from "./bars.js";
import { childPage } from "./child-page.js";
import { openPupil } from "./child-report.js";
import { spanInWords } from "./dates.js";
import { csvButton, reportView } from "./fetching.js";
import { printOnce } from "./printing.js";

/** @typedef {import("./fetching.js").Report} Report */

/** @type {(report: Report, className: string) => Child[]} */
function classTable({ pupils, span }, className) {
  const skills = skillsTried(pupils);
  if (!skills.length) {
    return [h("p", {}, spanInWords(span)), h("p", {}, say("report.nothing-yet"))];
  }
  /** @type {(head: Child, children: typeof pupils) => Element} */
  const row = (head, children) => {
    const cells = skills.map((skill) => {
      const label = h(".cell-label", { "aria-hidden": "true" }, say(`report-skill.${skill}`));
      return tallyCell(tally(children, skill), false, label);
    });
    return h("tr", {}, h("th", { scope: "row" }, head), cells);
  };
  const rows = pupils.map((pupil) => {
    const open = () => openPupil({ pupils: [pupil], span }, className);
    return row(button(pupilArt(pupil), pupil.called, open, { kind: "pupil" }), [pupil]);
  });
  const heads = [say("report-heading.name"), ...skills.map(skillName)].map((head) =>
    h("th", { scope: "col" }, head),
  );
  const caption = h("caption", {}, `${spanInWords(span)}. ${say("report.how-to-read")}`);
  const head = h("thead", {}, h("tr", {}, heads));
  const body = h("tbody", {}, row(say("report.whole-class"), pupils), rows);
  return [legend(), h("table.class-table", {}, caption, head, body)];
}

/** @type {(report: Report, className: string) => Child[]} */
function tools(report, className) {
  const { pupils, span } = report;
  if (!skillsTried(pupils).length) return [];
  const printAll = () => printOnce(pupils.map((pupil) => childPage(pupil, span, className)));
  return [button("print", say("report.print-all"), printAll), csvButton(className, report)];
}

/** @param {import("../teacher/desk.js").Desk} desk */
export function reportsTab({ teacher }) {
  let className = "";
  async function ask(/** @type {number[]} */ edges) {
    const report = await teacher.report(edges);
    className = report.name;
    return report.children;
  }
  return reportView(
    ask,
    (report) => classTable(report, className),
    (report) => tools(report, className),
  );
}
