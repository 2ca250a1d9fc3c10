// The rules in pictures. A tap on a rule says it aloud.

import { stripsOf } from "../../model/guide.js";
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art, boothArt, spaceArt } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { ownCar } from "../../ui/driver.js";

/** @param {Pick<Scene, "board" | "rules" | "players" | "people">} scene */
export function openGuide(scene) {
  const { players, people } = scene;
  /** @param {string} name */
  const picture = (name) => {
    if (name === `car-${players[0].car}`) return ownCar(players, people, 0);
    return name.startsWith("booth:") ? boothArt(name.slice(6)) : spaceArt(name);
  };
  const rules = stripsOf(scene).map(({ cause, effect, line }) => {
    const strip = h("span.strip", {}, cause.map(picture), art("hop"), effect.map(picture));
    const props = { type: "button", onclick: () => speak(line) };
    return h("li", {}, h("button.rule", props, strip, h("span", {}, line)));
  });
  openDialog(say("guide.title"), [h("ul.guide", {}, rules)], "broad");
}
