// While there is a printout in the page, it is printed in place of all else. No screen shows it.
import { h } from "../../ui/dom.js";

const TAKEN_UP = ["pointerdown", "keydown", "hashchange"];

export function dropPrintout() {
  document.querySelector(".report-printout")?.remove();
  for (const type of TAKEN_UP) removeEventListener(type, dropPrintout);
}

/** For the browser's own Print, until it is dropped. @param {Element[]} pages */
export function layOutToPrint(pages) {
  dropPrintout();
  document.body.append(h(".report-printout", {}, pages));
}

/**
 * Safari returns from `print` before it has read the page, so the pages stay until she carries on.
 * @param {Element[]} pages
 */
export function printOnce(pages) {
  layOutToPrint(pages);
  for (const type of TAKEN_UP) addEventListener(type, dropPrintout);
  print();
}
