// For a grown-up: what each child practised, on a page that prints.
import { language, nameOf, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { ownCar } from "../../ui/driver.js";

/** @type {Record<string, string>} */
export const SKILL_PICTURES = {
  hop: "hop",
  land: "landing",
  compare: "more",
  pay: "wallet",
  exact: "exactly",
  change: "change",
  total: "note-5",
  bank: "bank",
};

/**
 * @param {Player} player
 * @param {Element} car
 * @param {Practised[]} practised
 */
function childsResults(player, car, practised) {
  const rows = Object.entries(SKILL_PICTURES).map(([skill, picture]) => {
    const found = practised.find((each) => each.skill === skill);
    if (!found) return null;
    const { done, alone, helped } = found;
    const name = h("span.field", {}, art(picture), say(`practice.${skill}`));
    const cells = [alone, helped, done - alone - helped].map((count) =>
      h("td", {}, `${count}`, h("span.share", { "--share": count / done })),
    );
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  const heads = ["what", "alone", "helped", "done"].map((key) =>
    h("th", { scope: "col" }, say(`practice.${key}`)),
  );
  return h(
    "table",
    {},
    h("caption", {}, h("span.field", {}, car, nameOf(player))),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}

/**
 * One child is shown at a time, so that none is measured against another. All are printed.
 * @param {Player[]} players
 * @param {People} people
 * @param {Date} played
 * @param {Practised[]} practised
 */
export function openPractice(players, people, played, practised) {
  const seats = [...new Set(practised.map(({ seat }) => seat))].sort();
  const tables = seats.map((seat) =>
    childsResults(
      players[seat],
      ownCar(players, people, seat),
      practised.filter((each) => each.seat === seat),
    ),
  );
  const show = (/** @type {number} */ chosen) => {
    for (const [n, table] of tables.entries()) {
      table.classList.toggle("put-away", n !== chosen);
      tabs[n].setAttribute("aria-pressed", `${n === chosen}`);
    }
  };
  const tabs = seats.map((seat, n) =>
    button(ownCar(players, people, seat), nameOf(players[seat]), () => show(n), { kind: "round" }),
  );
  show(0);
  const content = [
    h("p", {}, played.toLocaleDateString(language, { dateStyle: "full" })),
    seats.length > 1 && h(".row", {}, tabs),
    ...tables,
    h("p.hint", {}, say("practice.note")),
    h(
      ".row",
      {},
      button("print", say("practice.print"), () => print()),
    ),
  ];
  openDialog(say("practice.title"), content, "practice");
}
