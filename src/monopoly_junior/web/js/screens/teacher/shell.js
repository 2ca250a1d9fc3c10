// A teacher's page, `#teach=CLASS/TAB`: the class's name, and its tabs.
import { Refusal } from "../../model/refusal.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { go, mount } from "../../ui/route.js";
import { reportsTab } from "../reports/class-report.js";
import { classes, forgetClass, openClasses, rememberClass } from "./classes.js";
import { Desk } from "./desk.js";
import { lessonTab } from "./lesson-tab.js";
import { pupilsTab } from "./pupils-tab.js";

/** @type {() => {path: string, picture: string, label: string, draw: (desk: Desk) => Element | Promise<Element>}[]} */
const tabs = () => [
  { path: "", picture: "device", label: say("teach.lesson"), draw: lessonTab },
  { path: "pupils", picture: "person", label: say("teach.pupils"), draw: pupilsTab },
  { path: "reports", picture: "chart", label: say("report.tab"), draw: reportsTab },
];

/**
 * @param {string} value
 * @param {AbortSignal} signal
 */
export async function showTeacher(value, signal) {
  const [id, path] = value.split("/");
  const teacher = classes.teacher(id || "-", signal);
  const view = await teacher.look().catch((error) => {
    if (error instanceof Refusal && error.code === "no_class") forgetClass(id);
    throw error;
  });
  rememberClass(id);
  const desk = new Desk(teacher, view, signal);
  addEventListener("focus", () => desk.refresh(), { signal });

  const all = tabs();
  const open = all.find((tab) => tab.path === path) ?? all[0];
  const links = all.map((tab) =>
    button(tab.picture, tab.label, () => go(`teach=${id}${tab.path && `/${tab.path}`}`), {
      "aria-current": tab === open && "page",
      "data-main": tab === open,
    }),
  );
  const name = h("h1");
  desk.follow(
    (now) => now.name,
    (text) => fill(name, text),
  );
  const head = h(
    "header.teacher-head",
    {},
    button("home", say("teach.home"), () => go(""), { kind: "round" }),
    button("class", say("teach.classes"), openClasses, { kind: "round" }),
    name,
    h("nav", {}, links),
  );
  const body = h(".teacher-body.scroller", {}, await open.draw(desk));
  signal.throwIfAborted();
  mount(h(".teacher", {}, head, body));
  links[all.indexOf(open)].focus();
}
