// A name that makes itself small enough for its place. The style sheets do that, from its widths.
import { narrowest, withBreaks } from "../model/lettering.js";
import { h } from "./dom.js";

/** Small, because system fonts space small letters more widely. */
const MEASURED_AT_PX = 12;
/** A name that is wider than this on two lines may take a third. */
const WIDEST_EMS = 10;

const pen = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const { fontWeight, fontFamily } = getComputedStyle(document.documentElement);

/** Gives what measures a line, in ems. @param {number} [px] The size at which it is tried. */
export function measurer(px = MEASURED_AT_PX) {
  // Not once at the top, where a browser may settle on the font that it has before ours comes.
  pen.font = `${fontWeight} ${px}px ${fontFamily}`;
  return (/** @type {string} */ line) => pen.measureText(line).width / px;
}

/** @param {string} name */
export function fitted(name) {
  const emsOf = measurer();
  const text = withBreaks(name);
  const onTwo = narrowest(text, 2, emsOf);
  const wrapped = onTwo > WIDEST_EMS ? narrowest(text, 3, emsOf) : onTwo;
  return h("span.fitted", { "--whole": emsOf(name), "--wrapped": wrapped }, text);
}
