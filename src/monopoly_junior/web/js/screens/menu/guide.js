// The rules in pictures. A tap on a rule says it aloud.

import { stripsOf } from "../../model/guide.js";
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { stripArt } from "../../ui/strip.js";

/** @param {Pick<Scene, "board" | "rules" | "players" | "people">} scene */
export function openGuide(scene, guide = stripsOf) {
  const rules = guide(scene).map((strip) => {
    const { line } = strip;
    const props = { type: "button", onclick: () => speak(line) };
    return h("li", {}, h("button.rule", props, stripArt(strip, scene), h("span", {}, line)));
  });
  openDialog(say("guide.title"), [h("ul.guide", {}, rules)], "broad");
}
