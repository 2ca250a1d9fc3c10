// For a grown-up: what each child practised, on a page that prints.
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { language, say } from "../core/words.js";

/** @typedef {{seat: number, skill: string, done: number, alone: number}} Practised */

const SKILLS = { hop: "hop", pay: "wallet", change: "change", bank: "bank" };

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Practised[]} practised
 */
function childsTable(table, seat, practised) {
  const rows = Object.entries(SKILLS).map(([skill, picture]) => {
    const found = practised.find((each) => each.seat === seat && each.skill === skill);
    if (!found) return null;
    const name = h("span.field", {}, art(picture), say(`practice.${skill}`));
    const bar = h("span.share", { "--share": found.alone / found.done });
    const cells = [h("td", {}, `${found.done}`), h("td", {}, `${found.alone}`, bar)];
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  const heads = ["what", "done", "alone"].map((key) =>
    h("th", { scope: "col" }, say(`practice.${key}`)),
  );
  const child = h("span.field", {}, art(`car-${table.car(seat)}`), table.name(seat));
  return h(
    "table",
    {},
    h("caption", {}, child),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}

/**
 * @param {Table} table
 * @param {Practised[]} practised
 */
export function openPractice(table, practised) {
  const seats = [...new Set(practised.map(({ seat }) => seat))];
  const played = new Date(Date.now() - table.age() * 1000);
  const content = [
    h("p", {}, played.toLocaleDateString(language, { dateStyle: "full" })),
    ...seats.map((seat) => childsTable(table, seat, practised)),
    h("p.hint", {}, say("practice.note")),
    h(
      ".row",
      {},
      button("print", say("practice.print"), () => print()),
    ),
  ];
  openDialog(say("practice.title"), content, "practice");
}
