// What the whole room may see: how to join, and the time. It names no child.

import { watchClass } from "../../../backend/class-news.js";
import { LessonClock } from "../../../model/lesson-clock.js";
import { say } from "../../../model/words.js";
import { art } from "../../../ui/art.js";
import { h } from "../../../ui/dom.js";
import { linkCard } from "../../../ui/link-card.js";
import { mount } from "../../../ui/route.js";
import { classes } from "../classes.js";
import { timeLeft } from "./controls.js";

const TICK_MS = 250;

/** In a tab of its own, which she can move to the other screen. @param {string} id */
export const whiteboardLink = (id) =>
  h("a.button", { href: `#board=${id}`, target: "_blank" }, art("class"), say("live.whiteboard"));

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function showWhiteboard(id, signal) {
  const teacher = classes.teacher(id, signal);
  const link = await teacher.invite();
  let view = await teacher.look();
  const clock = new LessonClock();
  const title = h("h1");
  const time = h("p.whiteboard-left", { role: "timer", "aria-label": say("live.left") });
  const timePart = h("section.whiteboard-time", {}, art("clock"), time);
  const eyes = h("section.whiteboard-eyes", {}, art("watch"), h("p", {}, say("live.pause")));
  const join = h("section.whiteboard-join", {}, h("h2", {}, say("live.scan")), linkCard(link));

  function draw() {
    title.textContent = view.name;
    time.textContent = timeLeft(clock);
    time.classList.toggle("in-words", clock.isOver);
    timePart.hidden = !time.textContent;
    eyes.hidden = !view.lesson.paused;
    join.hidden = view.lesson.paused;
  }

  clock.set(view.now, view.lesson);
  draw();
  mount(h(".whiteboard", {}, title, h(".whiteboard-parts", {}, eyes, join, timePart)));
  const timer = setInterval(draw, TICK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  await watchClass(
    id,
    (news) => {
      view = news.view ?? view;
      clock.set(news.now, view.lesson);
      draw();
    },
    signal,
  );
}
