// For a grown-up: what each child practised, on a page that prints.
import { language, nameOf, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { ownCar } from "../../ui/driver.js";

const SKILLS = { hop: "hop", pay: "wallet", change: "change", bank: "bank" };

/**
 * @param {Player} player
 * @param {Element} car
 * @param {Practised[]} practised
 */
function childsResults(player, car, practised) {
  const rows = Object.entries(SKILLS).map(([skill, picture]) => {
    const found = practised.find((each) => each.skill === skill);
    if (!found) return null;
    const name = h("span.field", {}, art(picture), say(`practice.${skill}`));
    const bar = h("span.share", { "--share": found.alone / found.done });
    const cells = [h("td", {}, `${found.done}`), h("td", {}, `${found.alone}`, bar)];
    return h("tr", {}, h("th", { scope: "row" }, name), cells);
  });
  const heads = ["what", "done", "alone"].map((key) =>
    h("th", { scope: "col" }, say(`practice.${key}`)),
  );
  const child = h("span.field", {}, car, nameOf(player));
  return h(
    "table",
    {},
    h("caption", {}, child),
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, rows),
  );
}

/**
 * @param {Player[]} players
 * @param {People} people
 * @param {Date} played
 * @param {Practised[]} practised
 */
export function openPractice(players, people, played, practised) {
  const seats = [...new Set(practised.map(({ seat }) => seat))];
  const content = [
    h("p", {}, played.toLocaleDateString(language, { dateStyle: "full" })),
    ...seats.map((seat) =>
      childsResults(
        players[seat],
        ownCar(players, people, seat),
        practised.filter((each) => each.seat === seat),
      ),
    ),
    h("p.hint", {}, say("practice.note")),
    h(
      ".row",
      {},
      button("print", say("practice.print"), () => print()),
    ),
  ];
  openDialog(say("practice.title"), content, "practice");
}
