// The lesson as it goes: what the teacher tells everyone, and a card for each tablet.

import { watchClass } from "../../../backend/class-news.js";
import { listOf, say } from "../../../model/words.js";
import { complain, openDialog } from "../../../ui/dialog.js";
import { fill, h } from "../../../ui/dom.js";
import { pupilArt } from "../../../ui/pupil.js";
import { go } from "../../../ui/route.js";
import { levelChooser } from "../../counting/levels.js";
import { openGroup } from "../groups.js";
import { levelInWords } from "../level-now.js";
import { concernOf, tabletCard } from "./card.js";
import { classControls } from "./controls.js";

/** @typedef {import("../desk.js").Desk} Desk */

/** @type {(desk: Desk, number: number) => import("../desk.js").Pupil[]} */
function pupilsAt({ view }, number) {
  const group = view.tablets.find((tablet) => tablet.number === number)?.group ?? [];
  return group.flatMap((id) => view.pupils.filter((pupil) => pupil.id === id));
}

/** @type {(desk: Desk, number: number) => Promise<void>} */
async function openLevels(desk, number) {
  const open = new AbortController();
  function reached(/** @type {string} */ id) {
    const words = h("small");
    desk.follow(
      ({ pupils }) => pupils.find((each) => each.id === id && each.level === "auto") ?? null,
      (pupil) => fill(words, pupil && levelInWords(pupil)),
      open.signal,
    );
    return words;
  }
  const rows = pupilsAt(desk, number).flatMap((pupil) => [
    h("h3.field", {}, pupilArt(pupil), h("span.grow", {}, pupil.name), reached(pupil.id)),
    levelChooser(pupil.name, pupil.level, (level) =>
      desk.change(desk.teacher.changePupil(pupil.id, { level })),
    ),
  ]);
  await openDialog(say("live.tablet", { number }), rows).closed;
  open.abort();
}

/** Dialogs give the focus to a page's main control as they close. She wants it where it was. */
function keepPlace(/** @type {HTMLElement} */ element) {
  element.addEventListener("focusin", ({ target }) => {
    for (const main of element.querySelectorAll("[data-main]")) main.removeAttribute("data-main");
    if (target instanceof HTMLElement) target.dataset.main = "first";
  });
}

/** It keeps the desk up to date too, for as long as the page is open. @param {Desk} desk */
export function liveGrid(desk) {
  const controls = classControls(desk);
  const list = h("ul.live-grid", { "aria-label": say("live.tablets") });
  const summary = h("p.unseen", { role: "status" });
  const element = h(".live", {}, controls.element, summary, list);
  /** @type {Map<number, ReturnType<typeof tabletCard>>} */
  const cards = new Map();
  /** @type {readonly import("../../../../messages.js").Activity[]} */
  let activities = [];

  /** A card that is there is never moved, since that would take the focus from it. */
  function cardFor(/** @type {number} */ number, /** @type {number} */ place) {
    let card = cards.get(number);
    if (!card) {
      const open = { group: () => openGroup(desk, number), levels: () => openLevels(desk, number) };
      card = tabletCard(number, open);
      cards.set(number, card);
      list.insertBefore(card.element, list.children[place] ?? null);
    }
    return card;
  }

  function draw() {
    const numbers = desk.view.tablets.filter((each) => each.admitted).map((each) => each.number);
    for (const [number, card] of cards) {
      if (!numbers.includes(number) && cards.delete(number)) card.element.remove();
    }
    const marked = numbers.flatMap((number, place) => {
      const [pupils, activity] = [
        pupilsAt(desk, number),
        activities.find((a) => a.tablet === number),
      ];
      cardFor(number, place).show(pupils, activity);
      return concernOf(pupils, activity) ? [String(number)] : [];
    });
    const advice = marked.length ? say("live.look-at", { tablets: listOf(marked) }) : "";
    if (summary.textContent !== advice) summary.textContent = advice;
    list.hidden = !numbers.length;
  }

  /** @param {import("../../../../messages.js").GridNews} news */
  function hear(news) {
    activities = news.activities;
    if (news.view) desk.take(news.view);
    controls.setClock(news.now);
    draw();
  }

  keepPlace(element);
  desk.addEventListener("change", draw, { signal: desk.signal });
  draw();
  watchClass(desk.view.id, hear, desk.signal).catch(async (error) => {
    await complain(error);
    go("", { replace: true });
  });
  return element;
}
