// Every page of a class's tablet comes through here, so that no way leads out of the class.
import { backend } from "../../backend/backend.js";
import { atSchool } from "../../model/at-school.js";
import { doing } from "../../model/doing.js";
import { isHeld } from "../../model/hold.js";
import { preferences } from "../../model/preferences.js";
import { ignoreRefusal, Refusal } from "../../model/refusal.js";
import { language } from "../../model/words.js";
import { loadWords } from "../../ui/language.js";
import { remember } from "../../ui/remember.js";
import { go, redraw } from "../../ui/route.js";
import { useRuleset } from "../../ui/ruleset.js";
import { visitGame } from "../table/visit.js";
import { Attendance } from "./attendance.js";
import { showFaces } from "./faces.js";
import { showGoodbye, showOutside, showWaiting } from "./signs.js";

/** @type {Attendance | null} */
let here = null;

async function stopAttending() {
  here?.end();
  here = null;
  await loadWords(preferences.language);
}

/** @param {string} code With none, the plain address leads to the first screen again. */
async function belongTo(code) {
  if (preferences.tablet === code) return;
  preferences.tablet = code;
  await remember();
}

async function goHome() {
  await belongTo("");
  await stopAttending();
  go("", { replace: true });
}

/** @param {string} code */
async function attend(code) {
  await stopAttending();
  const attendance = new Attendance(code);
  // A tablet that the teacher has sent away does not knock again at each reload.
  const isKnown = code === preferences.tablet;
  const view = await (isKnown ? attendance.calls.look() : attendance.calls.knock()).catch(
    (error) => {
      if (!isKnown || !(error instanceof Refusal && error.code === "no_class_code")) throw error;
      attendance.isGone = true;
      return attendance.view;
    },
  );
  await belongTo(code);
  // Another page may have been quicker.
  here?.end();
  here = attendance;
  await attendance.begin(view);
  return attendance;
}

/**
 * A teacher may try the tablet's side in her own browser, and must not be shut in.
 * @param {AbortSignal} signal
 */
const isTeachers = async (signal) =>
  Boolean((await backend.classes?.mine(signal))?.teaching.length);

/**
 * Shows the page that is asked for, or else the class's own. Gives false to leave it to the caller.
 * @param {string} page
 * @param {string} value
 * @param {AbortSignal} signal
 */
export async function showInClass(page, value, signal) {
  // A class link comes from a grown-up. Scanning the class's code brings the tablet back.
  if (page === "class") await belongTo("");
  const isWithin = page === "tablet" || (here && ["", "game"].includes(page));
  const isFree = page === "class" || (!isWithin && (await isTeachers(signal)));
  const stepOut = () => stopAttending().then(() => false);
  if (isFree && page !== "game") return stepOut();
  const code = (page === "tablet" && value) || here?.code || preferences.tablet;
  const attendance = here?.code === code ? here : await attend(code);
  const isOwnGame = () => attendance.view.classroom?.game === value;
  // A game that was begun a moment ago may not be in the news yet.
  if (page === "game" && !isOwnGame()) {
    await attendance.calls.look().then((view) => attendance.hear(view), ignoreRefusal);
  }
  signal.throwIfAborted();
  if (page === "game" && isOwnGame()) await play(attendance, value, signal);
  else if (isFree) return stepOut();
  else await showBetweenGames(attendance, signal);
  return true;
}

/**
 * Draws the page afresh once what `select` gives has changed.
 * @param {Attendance} attendance
 * @param {() => unknown} select
 * @param {AbortSignal} signal
 */
function redrawOnChange(attendance, select, signal) {
  const first = JSON.stringify(select());
  const drawnIn = language;
  const isStale = () => JSON.stringify(select()) !== first || (language !== drawnIn && !isHeld());
  attendance.watch(isStale, () => isStale() && redraw(), signal);
}

/**
 * @param {Attendance} attendance
 * @param {string} game
 * @param {AbortSignal} signal
 */
function play(attendance, game, signal) {
  // A mended tap or a deleted pupil must leave no old name, not even in a question that is open.
  const players = () => {
    const { game, group = [] } = attendance.view.classroom ?? {};
    return Boolean(game) && group.map(({ id, name, driver }) => [id, name, driver]);
  };
  redrawOnChange(attendance, players, signal);
  return visitGame(game, signal);
}

/**
 * @param {Attendance} attendance
 * @param {AbortSignal} signal
 */
async function showBetweenGames(attendance, signal) {
  history.replaceState(null, "", `#tablet=${attendance.code}`);
  const stage = () => {
    const { standing, number, classroom } = attendance.view;
    return [standing, number, attendance.isGone, atSchool.isOver, classroom?.lesson.ruleset];
  };
  redrawOnChange(attendance, stage, signal);
  const { standing, classroom } = attendance.view;
  const leave = () => {
    // Or the news that it has left would draw this page afresh, which knocks again.
    attendance.end();
    return attendance.calls.leave().catch(ignoreRefusal).then(goHome);
  };
  if (standing === "knocking") return showWaiting(attendance, leave);
  if (!classroom) return showOutside(attendance, goHome);
  const scene =
    classroom.game && (await backend.room(classroom.game, signal).scene().catch(ignoreRefusal));
  const underWay = scene && (scene.status !== "over" || preferences.unended === scene.id);
  await useRuleset(underWay ? scene.board.ruleset : classroom.lesson.ruleset, signal);
  if (underWay) redrawOnChange(attendance, () => attendance.view.classroom?.game, signal);
  const isDone = atSchool.isOver && !underWay;
  doing.begin(isDone ? "done" : "choosing");
  if (isDone) showGoodbye(attendance, leave, signal);
  else showFaces(attendance, underWay ? scene.id : null, leave, signal);
}
