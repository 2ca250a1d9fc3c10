// The dialog that prints an edition as a real game. While it is open, the browser's own Print
// gives the same sheets.
import { sizeOf } from "../../model/print/board-plan.js";
import { paperFor } from "../../model/print/paper.js";
import { language, ruleset, say } from "../../model/words.js";
import { art, picturesReady } from "../../ui/art.js";
import { button, enable, oneOf, toggle } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { useRuleset } from "../../ui/ruleset.js";
import { focusMain } from "../../ui/taps.js";
import { dropPrintout, layOutToPrint } from "../reports/printing.js";
import { toOutlines } from "./outlines.js";
import { partsOf, previewOf } from "./set.js";

/** @typedef {import("./set.js").Printable} Printable */

/** Kept for the next park, until the page is closed. */
const chosen = { paper: paperFor(navigator.languages), outlines: false };

/** In the measure of the countries that use the paper. @param {number} millimetres */
function length(millimetres) {
  const [unit, each] = chosen.paper === "letter" ? ["inch", 25.4] : ["centimeter", 10];
  const how = /** @type {const} */ ({ style: "unit", unit, unitDisplay: "long" });
  const number = Math.round(millimetres / each);
  return { number, named: number.toLocaleString(language, how) };
}

/**
 * Draws the whole set, and says whether all its pictures came.
 * @param {Printable} park
 * @param {boolean} outlines
 */
async function draw(park, outlines) {
  const [parts, preview] = [partsOf(park), previewOf(park)];
  const whole = await picturesReady();
  if (outlines) {
    const bench = h("div", { hidden: true }, preview, ...parts.map(({ sheets }) => sheets));
    document.body.append(bench);
    await toOutlines(bench).finally(() => bench.remove());
  }
  return { parts, preview, whole };
}

/** Resolves when the dialog is closed. @param {Printable} park */
export async function openPrinting(park) {
  const open = new AbortController();
  // The workshop may be showing this ruleset already, and goes on doing so afterwards.
  if (ruleset !== park.board.ruleset) await useRuleset(park.board.ruleset, open.signal);
  await choosePrintout(park).finally(() => open.abort());
}

/** @param {Printable} park */
async function choosePrintout(park) {
  /** @type {Awaited<ReturnType<typeof draw>> | null} */
  let drawn = null;
  let drawings = 0;
  /** The parts that are not wanted, by their places. @type {Set<number>} */
  const leftOut = new Set();
  const picture = h(".print-preview", { role: "img", "aria-label": say("printing.board") });
  const [size, trouble] = [h("p.hint"), h("p.hint", { role: "status" })];
  const switches = h(".print-parts", { role: "group", "aria-label": say("printing.parts") });
  const wanted = () => drawn?.parts.flatMap((part, n) => (leftOut.has(n) ? [] : part.sheets)) ?? [];
  // Safari prints only from a tap, so the sheets are ready beforehand.
  const onPrint = () => (drawn?.whole === false ? redraw() : wanted().length && print());
  const go = button("print", "", onPrint, { kind: "go.print-go", "data-main": true });

  function layOut() {
    const sheets = drawn?.whole ? wanted() : [];
    const { width, height } = sizeOf(park.board);
    const failed = drawn?.whole === false;
    fill(size, say("printing.size", { width: length(width).number, height: length(height).named }));
    fill(trouble, failed && say("printing.no-pictures"));
    const label = drawn ? say("printing.print", { count: sheets.length }) : say("printing.wait");
    fill(
      go,
      art(failed ? "again" : "print"),
      h("span", {}, failed ? say("printing.retry") : label),
    );
    enable(go, failed || sheets.length > 0);
    if (sheets.length) layOutToPrint([h(`.paper-${chosen.paper}`, {}, sheets)]);
    else dropPrintout();
  }

  async function redraw() {
    const own = ++drawings;
    drawn = null;
    layOut();
    const fresh = await draw(park, chosen.outlines);
    // A later choice, or closing, has overtaken this one.
    if (own !== drawings) return;
    drawn = fresh;
    fill(picture, fresh.preview);
    if (!switches.firstChild) fill(switches, fresh.parts.map(partSwitch));
    layOut();
  }

  /** @type {(part: {picture: string, label: string}, place: number) => HTMLElement} */
  const partSwitch = ({ picture, label }, place) =>
    toggle(picture, label, true, (on) => {
      leftOut[on ? "delete" : "add"](place);
      layOut();
    });

  const inks = [
    { value: false, picture: "in-colour", label: say("printing.colour") },
    { value: true, picture: "in-outlines", label: say("printing.outlines") },
  ];
  /** @type {{value: typeof chosen.paper, picture: string, label: string}[]} */
  const papers = [
    { value: "a4", picture: "paper-a4", label: say("printing.a4") },
    { value: "letter", picture: "paper-letter", label: say("printing.letter") },
  ];
  const settings = [
    oneOf(say("printing.ink"), inks, chosen.outlines, (outlines) => {
      chosen.outlines = outlines;
      redraw();
    }),
    oneOf(say("printing.paper"), papers, chosen.paper, (paper) => {
      chosen.paper = paper;
      layOut();
    }),
  ];
  const advice = h("p.hint", {}, say("printing.advice"));
  const top = h(
    ".print-choices",
    {},
    h(".print-settings", {}, picture, size, advice),
    h(".print-settings", {}, settings),
  );
  const dialog = openDialog(say("printing.open"), [trouble, top, switches], "broad.printing");
  dialog.body.after(h(".print-foot", {}, go));
  redraw();
  focusMain();
  await dialog.closed;
  drawings += 1;
  dropPrintout();
}
