// A report that follows the chosen span of time.
import { Refusal } from "../../model/refusal.js";
import { csvName, toCsv } from "../../model/report-csv.js";
import { inNameOrder } from "../../model/report-tallies.js";
import { edgesOf } from "../../model/report-weeks.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { locale, spanPicker } from "./dates.js";

/** @typedef {import("../../model/report-tallies.js").Pupil} Pupil */
/** @typedef {{pupils: Pupil[], span: import("../../model/report-weeks.js").Span}} Report */

/**
 * @param {(edges: number[]) => Promise<import("../../../messages.js").ChildReport[]>} ask
 * @param {(report: Report) => Child[]} draw
 * @param {(report: Report) => Child[]} tools Buttons that stand beside the span.
 */
export async function reportView(ask, draw, tools) {
  const [body, buttons] = [h(".report-body"), h(".row")];
  let asked = 0;
  async function refresh() {
    const [turn, span] = [++asked, picker.span()];
    body.setAttribute("aria-busy", "true");
    const answer = await ask(edgesOf(span).map((edge) => Number(edge) / 1000)).catch((error) => {
      if (error instanceof Refusal) return error;
      throw error;
    });
    // A long span's answer can come after that of a short one that was chosen later.
    if (turn !== asked) return;
    body.removeAttribute("aria-busy");
    if (answer instanceof Refusal) {
      fill(buttons);
      fill(body, h("p", { role: "alert" }, answer.message));
    } else {
      const report = { pupils: inNameOrder(answer), span };
      fill(buttons, tools(report));
      fill(body, draw(report));
    }
  }
  const picker = spanPicker(refresh);
  await refresh();
  return h(".report", {}, h(".report-tools", {}, picker.element, buttons), body);
}

/**
 * @param {string} title
 * @param {Report} report
 */
export function csvButton(title, { pupils, span }) {
  const file = async () =>
    new File([toCsv(pupils, edgesOf(span), locale())], csvName(title, span), { type: "text/csv" });
  return button("download", say("report.csv"), () => download(file()));
}
