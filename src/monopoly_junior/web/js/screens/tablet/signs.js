// The tablet's pages that ask nothing of a child: waiting, goodbye, and out of the class.
import { box } from "../../model/box.js";
import { say } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art, backdropArt } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { driverArt, setMood } from "../../ui/driver.js";
import { mount } from "../../ui/route.js";
import { focusMain } from "../../ui/taps.js";
import { groupCars } from "./group.js";
import { grownUpsButton } from "./grown-ups.js";

/** @typedef {import("./attendance.js").Attendance} Attendance */

/**
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} content
 * @param {Child} [corner]
 */
function showPage(kind, title, content, corner) {
  const sign = h(`.doorstep.${kind}`, { tabindex: 0 }, h("h1", {}, title), content);
  mount(h(".home.tablet-sign", {}, backdropArt(), sign, h(".corner", {}, corner)));
}

/**
 * @param {Attendance} attendance
 * @param {() => unknown} leave
 */
export function showWaiting({ view }, leave) {
  const [left, right] = ["fox", "panda"].map((driver) => driverArt(driver, "glad"));
  const number = h("strong.tablet-number", {}, `${view.number}`);
  const content = [h(".holding", {}, left, number, right), h("p", {}, say("tablet.wait"))];
  showPage("knocking", say("tablet.hello"), content, grownUpsButton(view, leave));
}

/**
 * @param {Attendance} attendance
 * @param {() => unknown} leave
 * @param {AbortSignal} signal
 */
export function showGoodbye(attendance, leave, signal) {
  const cars = h(".waving");
  const draw = () => {
    const { classroom } = attendance.view;
    if (classroom?.group.length) fill(cars, groupCars(classroom));
    else fill(cars, driverArt(box.drivers[0]), art("sunset"));
    setMood(cars, "glad", { hands: true });
  };
  attendance.watch(() => attendance.view.classroom?.group, draw, signal);
  const [title, line] = [say("tablet.well-played"), say("tablet.goodbye")];
  showPage("goodbye", title, [cars, h("p", {}, line)], grownUpsButton(attendance.view, leave));
  document.querySelector(".backdrop")?.classList.add("evening");
  speak(`${title} ${line}`);
}

/**
 * @param {Attendance} attendance
 * @param {() => unknown} goHome
 */
export function showOutside(attendance, goHome) {
  const { isGone } = attendance;
  const knock = () => attendance.calls.knock().then((view) => attendance.hear(view), complain);
  const ways = [
    !isGone && button("class", say("tablet.ask-again"), knock, { kind: "stacked.go" }),
    button("home", say("menu.home"), goHome, { kind: "stacked" }),
  ];
  showPage("outside", isGone ? say("tablet.gone") : say("tablet.outside"), [
    art("closed"),
    h("p", { role: "alert" }, say("tablet.no-names")),
    h(".row.options", {}, ways),
  ]);
  focusMain();
}
