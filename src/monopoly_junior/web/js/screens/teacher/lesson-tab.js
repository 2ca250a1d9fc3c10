// The Lesson tab: getting tablets in, and what they will play.
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { linkCard } from "../../ui/link-card.js";
import { focusMain } from "../../ui/taps.js";
import { openGroups } from "./groups.js";
import { openLessonSetup } from "./lesson-setup.js";
import { liveGrid } from "./live/grid.js";
import { whiteboardLink } from "./live/whiteboard.js";

/** @typedef {import("./desk.js").Desk} Desk */

/** @param {Desk} desk */
function joinCard(desk) {
  const card = h("div");
  desk.teacher.invite().then((link) => fill(card, linkCard(link)), complain);
  return [h("p", {}, say("teach.join-how")), card];
}

/**
 * @param {Desk} desk
 * @param {AbortSignal} [signal]
 */
function knocks(desk, signal) {
  const place = h(".knocks", { role: "status" });
  const { teacher } = desk;
  const letIn = (/** @type {number[]} */ numbers) => desk.change(teacher.letIn(numbers));
  /** @param {number} number */
  const knock = (number) =>
    h(
      "li",
      {},
      art("device"),
      h("b", {}, `${number}`),
      button("check", say("teach.let-in", { number }), () => letIn([number]), { kind: "round" }),
      button(
        "close",
        say("teach.turn-away", { number }),
        () => desk.change(teacher.removeTablet(number)),
        { kind: "round" },
      ),
    );
  /** @param {number[]} numbers */
  function draw(numbers) {
    const count = numbers.length;
    const focused = place.contains(document.activeElement);
    const all = button("check", say("teach.let-all-in", { count }), () => letIn(numbers), {
      kind: "go",
    });
    const head = h(".teacher-tools", {}, h("h2", {}, say("teach.knocking", { count })), all);
    const hint = h("p.hint", {}, say("teach.knock-hint"));
    fill(place, count ? [head, h("ul", {}, numbers.map(knock)), hint] : []);
    // Not back to "Let all in": a second Enter must not admit a tablet that she has not seen.
    if (focused) focusMain();
  }
  desk.follow(
    ({ tablets }) => tablets.filter(({ admitted }) => !admitted).map(({ number }) => number),
    draw,
    signal,
  );
  return place;
}

/** @param {Desk} desk */
async function openJoining(desk) {
  const open = new AbortController();
  const content = [...joinCard(desk), knocks(desk, open.signal)];
  await openDialog(say("teach.join"), content, "broad.joining").closed;
  open.abort();
}

/**
 * A class with no tablets opens on its code. It stays until she puts it away, since others are
 * still scanning it when the first is let in.
 * @param {Desk} desk
 */
function firstCode(desk) {
  const begun = () => desk.view.tablets.some(({ admitted }) => admitted);
  if (begun()) return null;
  const putAway = () => {
    card.remove();
    focusMain();
  };
  const done = button("close", say("teach.hide-code"), putAway);
  const head = h(".teacher-tools", {}, h("h2", {}, say("teach.join")));
  const card = h("section.teacher-card.joining", {}, head, joinCard(desk));
  desk.follow(begun, (now) => now && head.append(done));
  return card;
}

/** @param {Desk} desk */
export function lessonTab(desk) {
  const tools = h(
    ".teacher-tools",
    {},
    button("invite", say("teach.join"), () => openJoining(desk)),
    button("person", say("teach.groups"), () => openGroups(desk)),
    button("grown-ups", say("teach.setup"), () => openLessonSetup(desk)),
    whiteboardLink(desk.view.id),
  );
  const welcome = firstCode(desk);
  return h(".teacher-tab", {}, tools, h(".doorway", {}, welcome, knocks(desk)), liveGrid(desk));
}
