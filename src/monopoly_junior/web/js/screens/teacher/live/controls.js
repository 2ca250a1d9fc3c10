// What the teacher tells the whole class at once.

import { lessonControls } from "../../../backend/class-news.js";
import { LessonClock, minutesAndSeconds } from "../../../model/lesson-clock.js";
import { language, say } from "../../../model/words.js";
import { art } from "../../../ui/art.js";
import { button } from "../../../ui/controls.js";
import { confirm } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { openEndTime } from "./end-time.js";

const TICK_MS = 250;

/** @type {(control: HTMLElement, picture: string, label: string) => void} */
function relabel(control, picture, label) {
  if (control.textContent !== label) fill(control, art(picture), h("span", {}, label));
}

/** @param {import("../desk.js").Desk} desk */
export function classControls(desk) {
  const [calls, clock] = [lessonControls(desk.view.id, desk.signal), new LessonClock()];
  let endTime = "";

  async function endOrReopen() {
    if (clock.isOver) return desk.change(calls.lastRound(false));
    const agreed = await confirm(say("live.last-round-ask"), "finish", say("live.last-round"));
    if (agreed) await desk.change(calls.lastRound(true));
  }

  const endIn = (/** @type {number | null} */ minutes) => desk.change(calls.endIn(minutes));
  const pause = button("watch", "", () => desk.change(calls.pause(!desk.view.lesson.paused)), {
    kind: "live-pause",
  });
  const last = button("finish", "", endOrReopen, { kind: "live-last" });
  const end = button("clock", "", () => openEndTime(clock, endIn), { kind: "live-end-time" });
  const left = h("p.live-left", { role: "timer", "aria-label": say("live.left") });

  function draw() {
    const isPaused = desk.view.lesson.paused;
    relabel(pause, isPaused ? "play" : "watch", say(isPaused ? "live.resume" : "live.pause"));
    pause.classList.toggle("go", isPaused);
    const { isOver, left: seconds } = clock;
    relabel(last, isOver ? "again" : "finish", say(isOver ? "live.reopen" : "live.last-round"));
    relabel(end, "clock", endTime ? say("live.ends-at", { time: endTime }) : say("live.end-time"));
    left.hidden = !isOver && seconds === null;
    left.textContent = timeLeft(clock);
  }

  /** @param {number} now The server's. */
  function setClock(now) {
    const ends = desk.view.lesson.ends_at;
    clock.set(now, desk.view.lesson);
    // By her own clock, as she typed it, and to the nearest minute.
    const at = ends && Math.round((Date.now() / 1000 + ends - now) / 60) * 60_000;
    endTime = at ? new Date(at).toLocaleTimeString(language, { timeStyle: "short" }) : "";
    draw();
  }

  const timer = setInterval(draw, TICK_MS);
  desk.signal.addEventListener("abort", () => clearInterval(timer));
  desk.addEventListener("change", () => setClock(desk.view.now), { signal: desk.signal });
  setClock(desk.view.now);
  const group = { role: "group", "aria-label": say("live.controls") };
  return { element: h(".live-controls", group, pause, last, end, left), setClock };
}

/** @param {LessonClock} clock */
export function timeLeft({ isOver, left }) {
  if (isOver) return say(left === 0 ? "live.time-up" : "table.last-round");
  return left === null ? "" : minutesAndSeconds(left);
}
