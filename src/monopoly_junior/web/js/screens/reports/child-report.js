// One child's page in a dialog: for a teacher from her table, and for a family from under the cog.
import { backend } from "../../backend/backend.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { childPage, MOST_COLUMNS } from "./child-page.js";
import { csvButton, reportView } from "./fetching.js";
import { dropPrintout, layOutToPrint } from "./printing.js";

/** @typedef {import("./fetching.js").Report} Report */

/** In rem, as in css/later/reports.css. The names' and totals' columns come to `BESIDE`. */
const [COLUMN, BESIDE, NARROW] = [2.9, 17, 36];

/**
 * Draws the page again whenever another number of columns would fit.
 * @param {Report} report
 * @param {string} className
 */
function fittedPage({ pupils: [pupil], span }, className) {
  const holder = h(".fitted-page");
  let drawn = 0;
  const draw = () => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const width = holder.clientWidth / rem;
    const room = Math.floor((width - (width < NARROW ? 0 : BESIDE)) / COLUMN);
    const columns = Math.max(1, Math.min(MOST_COLUMNS, room));
    if (columns !== drawn) holder.replaceChildren(childPage(pupil, span, className, columns));
    drawn = columns;
  };
  // What is watched has no height, so that drawing does not set the watcher off again.
  const ruler = h("div");
  new ResizeObserver(draw).observe(ruler);
  return h("div", {}, ruler, holder);
}

/** @type {(report: Report, className?: string) => Child[]} */
function draw(report, className = "") {
  layOutToPrint([childPage(report.pupils[0], report.span, className)]);
  return [fittedPage(report, className)];
}

/** @param {Report} report */
const tools = (report) => [
  button("print", say("practice.print"), () => print()),
  csvButton(report.pupils[0].called, report),
];

/** @param {Child[]} content */
async function open(content) {
  await openDialog(say("report.title"), content, "child-report").closed;
  dropPrintout();
}

/** @type {(report: Report, className: string) => Promise<void>} */
export const openPupil = (report, className) =>
  open([h(".report", {}, h(".row", {}, tools(report)), draw(report, className))]);

/** @param {string} profile One of this household's. */
export async function openOwnReport(profile) {
  const ask = async (/** @type {number[]} */ edges) => [await backend.report(profile, edges)];
  const whileOpen = (/** @type {Report} */ report) => (closed ? [] : draw(report));
  let closed = false;
  await open([await reportView(ask, whileOpen, tools)]);
  closed = true;
}
