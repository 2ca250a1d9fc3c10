// Cards to cut out, so that a child who cannot read knows which picture to look for.
import { h } from "../../ui/dom.js";
import { pupilArt } from "../../ui/pupil.js";
import { faceName } from "../faces/picker.js";
import { printOnce } from "../reports/printing.js";

/** @param {import("./desk.js").Pupil[]} pupils */
export function printNameCards(pupils) {
  const cards = pupils.map((pupil) => h("li", {}, pupilArt(pupil), faceName(pupil)));
  printOnce([h("ul.name-cards", {}, cards)]);
}
