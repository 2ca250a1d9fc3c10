// Between games: children find their faces, or see the group that is set, and tap Play.
import { atSchool } from "../../model/at-school.js";
import { box } from "../../model/box.js";
import { doing } from "../../model/doing.js";
import { Pace } from "../../model/pace.js";
import { Refusal } from "../../model/refusal.js";
import { afterTap, inOrder, whereIs } from "../../model/tablet.js";
import { atHandSpeed } from "../../model/tapping.js";
import { language, listOf, nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { art, backdropArt } from "../../ui/art.js";
import { classClock } from "../../ui/class-clock.js";
import { button, enable } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { setMood } from "../../ui/driver.js";
import { fitted } from "../../ui/fitted.js";
import { move } from "../../ui/motion.js";
import { pupilArt } from "../../ui/pupil.js";
import { goToGame, mount } from "../../ui/route.js";
import { focusMain } from "../../ui/taps.js";
import { openAlbum } from "../album/open.js";
import { faceName } from "../faces/picker.js";
import { groupCars, robotCar } from "./group.js";
import { grownUpsButton } from "./grown-ups.js";
import { askYoungest, mustAskYoungest } from "./youngest.js";

/** @typedef {import("./attendance.js").Attendance} Attendance */
/** @typedef {import("../../model/tablet.js").Classmate} Classmate */
/** @typedef {import("../../model/tablet.js").InClass} InClass */

/** Quicker taps on one face are one tap, or a hammering hand would undo its own choice. */
const SAME_TAP_MS = 600;
const SHAKE = [0, -6, 6, -4, 0].map((degrees) => ({ transform: `rotate(${degrees}deg)` }));
/** The news tells all that these do, and without words. */
const OVERTAKEN = ["pupil_seated", "group_fixed", "lesson_over", "lesson_paused"];

/** By way of `nameOf`, so that no name goes to an online voice. @param {Classmate | InClass["group"][number]} pupil */
const spokenName = (pupil, car = box.cars[0]) => nameOf({ car, name: faceName(pupil) });

/**
 * @param {Attendance} attendance
 * @param {string | null} underWay The group's game, if it is not over.
 * @param {() => unknown} leave
 * @param {AbortSignal} signal
 */
export function showFaces(attendance, underWay, leave, signal) {
  const classroom = () => /** @type {InClass} */ (attendance.view.classroom);
  // With a game under way the faces are put away, since a stray tap on one would end it.
  let wantsFaces = !underWay;
  const isChoosing = () => wantsFaces && !classroom().fixed;
  /** One request at a time, each from the group that the last one left. @type {Promise<unknown>} */
  let queue = Promise.resolve();
  const inTurn = (/** @type {() => Promise<unknown>} */ work) => {
    queue = queue.then(() => attendance.view.classroom && work()).catch(refused);
    return queue;
  };

  /** @param {unknown} error */
  async function refused(error) {
    if (error instanceof Refusal && OVERTAKEN.includes(error.code)) return;
    if (!signal.aborted) complain(error);
  }

  /** The teacher may regroup the tablet, or rename a child, while a question is open. */
  let sitting = new AbortController();
  signal.addEventListener("abort", () => sitting.abort());

  const start = () =>
    inTurn(async () => {
      if (!classroom().group.length) return;
      const asks = !underWay && mustAskYoungest(classroom());
      const youngest = asks ? await askYoungest(classroom(), sitting.signal) : null;
      if (asks && !youngest) return;
      const game = underWay ?? (await attendance.calls.play(youngest));
      goToGame(game, { replace: true });
    });
  const label = underWay ? say("home.continue") : say("home.play");
  const play = button("play", label, start, { kind: "big.go" });
  const seats = h(".group-seats");
  const title = h("h1");
  const body = h(".tablet-body");
  const corner = grownUpsButton(attendance.view, leave);
  const head = h(".tablet-head", {}, title, classClock, corner);
  const page = h(".tablet-page", {}, head, h(".tablet-group", {}, seats, play), body);

  function drawPage() {
    const { faces, fixed } = classroom();
    const choosing = isChoosing();
    page.classList.toggle("choosing", choosing);
    title.textContent = choosing ? say("tablet.find") : say("tablet.ready");
    const others = () => {
      wantsFaces = true;
      attendance.dispatchEvent(new Event("change"));
    };
    if (!choosing) {
      fill(body, !fixed && !atSchool.isOver && button("person", say("tablet.others"), others));
    } else if (faces.length) fill(body, faceGrid(attendance, inTurn, signal));
    else fill(body, h("p.no-faces", {}, art("class"), say("tablet.no-pupils")));
    const names = classroom().group.map((pupil, seat) => spokenName(pupil, box.cars[seat]));
    speak(choosing || !names.length ? title.textContent : `${listOf(names)}. ${title.textContent}`);
  }

  /** @param {InClass["group"][number]} pupil */
  function getOutButton(pupil) {
    const others = () => classroom().group.flatMap(({ id }) => (id === pupil.id ? [] : [id]));
    const getOut = async () => {
      speak(say("tablet.got-out", { player: spokenName(pupil) }));
      await attendance.hear(await attendance.calls.pick(others()));
    };
    const label = say("tablet.not-me", { player: faceName(pupil) });
    return button("close", label, () => inTurn(getOut), { kind: "round" });
  }

  function drawGroup() {
    const { group } = classroom();
    sitting.abort();
    sitting = new AbortController();
    // An album opens only for a settled group, or a child could leaf through the whole class's.
    const extra = isChoosing() ? getOutButton : albumButton;
    const cards = [...groupCars(classroom(), extra), robotCar(classroom())].filter(Boolean);
    const empty = box.cars.slice(cards.length).map(() => h(".group-seat.empty"));
    fill(seats, cards, isChoosing() ? empty : []);
    enable(play, group.length > 0);
    play.toggleAttribute("data-main", group.length > 0);
    body.querySelector(".classmate:not(.taken)")?.setAttribute("data-main", "");
    if (!document.activeElement?.matches(".classmate:not([data-main])")) focusMain();
  }

  mount(h(".home", {}, backdropArt(), page));
  const looks = () => classroom().faces.map(({ id, name, driver }) => [id, name, driver]);
  /** @type {(select: () => unknown, draw: () => void) => void} */
  const watch = (select, draw) =>
    attendance.watch(
      () => classroom() && select(),
      () => classroom() && draw(),
      signal,
    );
  watch(() => [isChoosing(), classroom().fixed, looks()], drawPage);
  watch(() => [isChoosing(), classroom().group, classroom().lesson.robot, looks()], drawGroup);
  if (atSchool.wantsGame && !underWay) start();
  atSchool.wantsGame = false;
}

/** @type {NonNullable<Parameters<typeof groupCars>[1]>} */
function albumButton(pupil, car) {
  const owner = { ...pupil, name: faceName(pupil), car };
  const label = say("album.of", { player: owner.name });
  return button("album", label, () => openAlbum(owner), { kind: "round" });
}

/**
 * A face keeps its button and its place while others come and go, so a tap never misses.
 * @param {Attendance} attendance
 * @param {(work: () => Promise<unknown>) => unknown} inTurn
 * @param {AbortSignal} signal
 */
function faceGrid(attendance, inTurn, signal) {
  const faces = () => attendance.view.classroom?.faces ?? [];
  const cards = inOrder(faces(), language).map(({ id }) => {
    const face = () => faces().find((each) => each.id === id);
    const pupil = /** @type {Classmate} */ (face());
    let lastTap = -Infinity;

    /** @param {string} line */
    function refuse(line) {
      speak(line);
      move(new Pace(signal), card, SHAKE, 400);
    }

    async function choose() {
      const [{ view }, now] = [attendance, face()];
      if (!now || !view.classroom) return;
      const seated = view.classroom.group.map((each) => each.id);
      const player = spokenName(now, box.cars[seated.length] ?? box.cars[0]);
      if (whereIs(now, view) === "taken") return refuse(say("tablet.taken", { player }));
      const group = afterTap(seated, id, box.cars.length);
      if (!group) return refuse(say("tablet.full"));
      playEffect("tap");
      speak(group.includes(id) ? player : say("tablet.got-out", { player }));
      doing.begin("choosing");
      await attendance.hear(await attendance.calls.pick(group));
    }

    const onclick = () => {
      const since = performance.now() - lastTap;
      lastTap = performance.now();
      if (since > atHandSpeed(SAME_TAP_MS)) inTurn(choose);
    };
    const elsewhere = h("span.elsewhere");
    const name = h("span.pupil-name", {}, fitted(faceName(pupil)));
    const props = { type: "button", onclick, "data-pupil": id };
    const card = h("button.button.classmate", props, pupilArt(pupil), name, elsewhere);

    function draw() {
      const now = face();
      if (!now) return;
      const place = whereIs(now, attendance.view);
      card.classList.toggle("taken", place === "taken");
      card.setAttribute("aria-pressed", `${place === "here"}`);
      setMood(card, place === "here" ? "glad" : "calm");
      const where = say("tablet.number", { number: now.tablet ?? 0 });
      const badge = [
        art("device"),
        h("span", { "aria-hidden": "true" }, `${now.tablet}`),
        h("span.unseen", {}, where),
      ];
      fill(elsewhere, place === "taken" ? badge : []);
    }
    attendance.watch(() => face()?.tablet, draw, signal);
    return card;
  });
  const props = {
    role: "group",
    "aria-label": say("faces.who"),
    "--side": Math.sqrt(cards.length),
  };
  return h(".classmates.scroller", props, cards);
}
