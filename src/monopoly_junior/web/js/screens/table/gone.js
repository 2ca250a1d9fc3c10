// The page for a game that was deleted, or that this device is not in. No backend tells which.
import { backend } from "../../backend/backend.js";
import { inClass } from "../../model/at-school.js";
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { closeDialogs } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { lostHostHint } from "../../ui/lost-host.js";
import { guard } from "../../ui/motion.js";
import { go } from "../../ui/route.js";
import { showSign } from "../../ui/sign.js";

/**
 * @param {string} id
 * @param {People | undefined} people As they last stood, if the game was open.
 * @param {Pace} pace
 */
export function showGone(id, people, pace) {
  closeDialogs();
  const guest = people && !people.host;
  const leave = (/** @type {string} */ page) => () => go(page, { replace: true });
  const join = button("invite", say("join.title"), leave("join"), { kind: "stacked" });
  const ways = [
    button("home", say("menu.home"), leave(""), { kind: "stacked.go", "data-main": true }),
    ...(backend.device || inClass() ? [] : [join]),
  ];
  const why = say(guest ? "gone.guest" : "gone.anyone");
  const title = say("gone.title");
  const content = [art("closed"), h("p", { role: "alert" }, why), h(".row.options", {}, ways)];
  showSign(title, [...content, !guest && !inClass() && lostHostHint(id)], `${title} ${why}`);
  return guard(pace, ways);
}
