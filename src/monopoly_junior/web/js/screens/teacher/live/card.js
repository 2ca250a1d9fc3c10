// One tablet on the grid. Its buttons are never made anew, so they keep the focus.

import { listOf, say } from "../../../model/words.js";
import { art } from "../../../ui/art.js";
import { fill, h } from "../../../ui/dom.js";
import { fitted } from "../../../ui/fitted.js";
import { pupilArt } from "../../../ui/pupil.js";
import { LEVEL_PICTURES } from "../../counting/levels.js";
import { levelInWords } from "../level-now.js";

/** @typedef {import("../../../../messages.js").Activity} Activity */
/** @typedef {import("../../../../messages.js").Pupil} Pupil */

const CONCERN_PICTURES = { stuck: "help", idle: "waiting", "cut-off": "offline" };

/** A longer name does not fit beside another. */
const SHORT_NAME = 10;

/** @param {Pupil} pupil */
function named(pupil) {
  const tag = pupil.name.length > SHORT_NAME ? "li.live-long" : "li";
  return h(tag, {}, pupilArt(pupil), h("span", {}, fitted(pupil.name)));
}

/** Gives a function that fills the element only when what it is to show has changed. */
function refilled(/** @type {Element} */ element) {
  let shown = "";
  return (/** @type {unknown} */ facts, /** @type {() => Child[]} */ draw) => {
    const now = JSON.stringify(facts);
    if (now !== shown) fill(element, draw());
    shown = now;
  };
}

/** @param {Activity | undefined} activity */
function status(activity) {
  if (!activity) return [art("offline"), h("span", {}, say("live.absent"))];
  const { doing, skill, concern } = activity;
  const what = say(skill ? `live-skill.${skill}` : `live-doing.${doing}`);
  if (!concern) return [h("span", {}, what)];
  const mark = doing === "hidden" ? what : say(`live-concern.${concern}`);
  return [
    art(CONCERN_PICTURES[concern]),
    h("b", {}, concern === "stuck" ? `${mark} · ${what}` : mark),
  ];
}

/**
 * @param {number} number
 * @param {{group: () => unknown, levels: () => unknown}} open
 */
export function tabletCard(number, open) {
  const asks = say("live.group-of", { number });
  const label = { type: "button", "aria-label": asks, title: asks };
  const group = h("button.live-number", { ...label, onclick: open.group }, String(number));
  const level = h("button.live-level", { type: "button", onclick: open.levels });
  const [who, state, round] = [h("ul.live-who"), h("p.live-status"), h("p.live-round")];
  const element = h(
    "li.live-card",
    { "data-tablet": number },
    h(".live-buttons", {}, group, level),
    h(".live-facts", {}, who, h(".live-now", {}, state, round)),
  );
  const [showWho, showState, showRound, showLevel] = [who, state, round, level].map(refilled);

  /**
   * @param {Pupil[]} pupils
   * @param {Activity | undefined} activity
   */
  function show(pupils, activity) {
    showWho(
      pupils.map(({ id, name, driver }) => [id, name, driver]),
      () => (pupils.length ? pupils.map(named) : [h("li.live-nobody", {}, say("live.nobody"))]),
    );
    who.dataset.pupils = String(pupils.length);
    for (const [index, { id }] of pupils.entries()) {
      const isUp = pupils.length > 1 && id === activity?.pupil;
      who.children[index].setAttribute("aria-current", `${isUp}`);
    }
    // A spare tablet that waits for children is nobody's worry.
    const concern = concernOf(pupils, activity);
    const shown = activity && { ...activity, concern, round: null, pupil: null };
    showState([shown], () =>
      status(activity?.concern === "cut-off" && !concern ? undefined : shown),
    );
    element.dataset.state = concern ?? (activity && activity.concern !== "cut-off" ? "" : "absent");
    const count = activity?.round;
    showRound(count, () => [count ? say("live.round", { count }) : null]);

    const levels = [...new Set(pupils.map((pupil) => pupil.level_now))];
    const names = listOf([...new Set(pupils.map(levelInWords))]);
    showLevel(levels, () => levels.map((each) => art(LEVEL_PICTURES[each])));
    level.hidden = !pupils.length;
    level.title = say("live.level-of", { number, level: names });
    level.setAttribute("aria-label", level.title);
  }

  return { element, show };
}

/** @type {(pupils: Pupil[], activity: Activity | undefined) => Activity["concern"]} */
export const concernOf = (pupils, activity) => (pupils.length && activity?.concern) || null;
