// The rules in pictures. A tap on a rule says it aloud.
import { art, boothArt, spaceArt } from "../core/art.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { say } from "../core/words.js";
import { speak } from "../sound/speech.js";

/** Each rule's pictures: what happens, and then what follows. */
const RULES = {
  roll: ["die", "car-red"],
  go: ["go", "note-2"],
  buy: ["pony-ride", "booth:red"],
  fee: ["booth:blue", "note-3"],
  double: ["booth:blue booth:blue", "note-3 note-3"],
  railroad: ["red-train", "die"],
  chance: ["chance", "deck"],
  show: ["fireworks water-show", "loose-change"],
  "loose-change": ["loose-change", "wallet"],
  "rest-rooms": ["go-to-rest-rooms", "rest-rooms"],
  end: ["wallet", "crown"],
};

/** @param {string} names */
const pictures = (names) =>
  names
    .split(" ")
    .map((name) => (name.startsWith("booth:") ? boothArt(name.slice(6)) : spaceArt(name)));

/** @param {Table} table */
export function openGuide({ scene }) {
  const rules = Object.entries(RULES).map(([rule, [cause, effect]]) => {
    const line = say(`guide.${rule}`);
    const strip = h("span.strip", {}, pictures(cause), art("hop"), pictures(effect));
    const props = { type: "button", onclick: () => speak(line) };
    return h("li", {}, h("button.rule", props, strip, h("span", {}, line)));
  });
  const house = Object.keys(scene.rules).filter((rule) => scene.rules[rule] === true);
  openDialog(
    say("guide.title"),
    [
      h("ul.guide", {}, rules),
      house.length > 0 && h("h3", {}, say("grown-ups.house-rules")),
      ...house.map((rule) => h("p", {}, say(`house-rule.${rule}`))),
    ],
    "broad",
  );
}
