// What every tablet of a class plays: the park, the house rules, the length, language and sound.
import { backend } from "../../backend/backend.js";
import { box } from "../../model/box.js";
import { lessonChange, lessonSetup } from "../../model/lesson-setup.js";
import { preferences } from "../../model/preferences.js";
import { Refusal } from "../../model/refusal.js";
import {
  chooseRuleset,
  kindOf,
  rulesetOf,
  shelfId,
  switchesOf,
  termsOf,
  withPark,
} from "../../model/setup.js";
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button, oneOf, toggle } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { checkField, numberField, selectField } from "../../ui/fields.js";
import { languages } from "../../ui/language.js";
import { editionSettings } from "../home/edition.js";
import { lengths } from "../home/lengths.js";
import { rulesetOptions } from "../home/rulesets.js";

/** @type {<T, K extends keyof T>(target: T, key: K) => (value: T[K]) => void} */
const setting = (target, key) => (value) => {
  target[key] = value;
};

/** It is sent as the dialog closes, so no game begins with half of it. @param {import("./desk.js").Desk} desk */
export async function openLessonSetup(desk) {
  const before = desk.view.lesson;
  const lesson = lessonSetup(before, preferences.setup.park);
  const { setup } = lesson;
  const rounds = h(".stacked-fields");
  function drawRounds() {
    const dice = kindOf(setup) === "two-dice";
    const terms = termsOf(setup);
    const label = dice ? say("grown-ups.dice-rounds") : say("house-rule.closing_round");
    const set = dice ? setting(setup, "diceRounds") : setting(terms, "rounds");
    const field = numberField(
      label,
      dice ? setup.diceRounds : terms.rounds,
      [1, box.most_rounds],
      set,
    );
    fill(rounds, kindOf(setup) !== "box" && field);
  }
  const [kinds, switches] = [h("div"), h(".stacked-fields")];
  /** The park and the town each have their own. */
  function drawTerms() {
    const { rules } = termsOf(setup);
    const field = (/** @type {string} */ rule) =>
      checkField(say(`house-rule.${rule}`), rules[rule], setting(rules, rule));
    fill(kinds, lengths(setup, drawRounds));
    fill(
      switches,
      switchesOf(setup)
        .filter((rule) => rule !== "two_dice")
        .map(field),
    );
    drawRounds();
  }
  const robots = box.bots.map((bot) => [bot, say(`driver.${bot}`)]);
  const inUse = before.park === null ? undefined : say("shelf.in-use", { name: before.park });
  // Park or town comes first, since the lengths and the house rules follow from it.
  const [places, editions] = [h("div"), h("div")];
  function drawPlaces() {
    const choose = (/** @type {string} */ name) => {
      if (name === rulesetOf(setup)) return;
      chooseRuleset(setup, name);
      drawTerms();
      drawEditions();
    };
    fill(places, oneOf(say("home.where"), rulesetOptions(), rulesetOf(setup), choose));
    drawTerms();
  }
  const drawEditions = () => fill(editions, editionSettings(setup, drawPlaces, inUse));
  drawPlaces();
  drawEditions();
  const content = [
    h("p.hint", {}, say("teach.setup-about")),
    places,
    kinds,
    rounds,
    selectField(
      [art("globe"), say("teach.language")],
      Object.entries(languages),
      lesson.language,
      setting(lesson, "language"),
    ),
    selectField(
      [art("bot-gentle"), say("teach.robot")],
      robots,
      lesson.robot,
      setting(lesson, "robot"),
    ),
    h(
      ".row.options",
      {},
      toggle("sound", say("menu.effects"), lesson.effects, setting(lesson, "effects")),
      toggle("speech", say("menu.speech"), lesson.speech, setting(lesson, "speech")),
    ),
    h("p.hint", {}, say("teach.voice-about")),
    editions,
    h("p.hint", {}, say("shelf.class-copy")),
    h("h3", {}, say("grown-ups.house-rules")),
    checkField(say("grown-ups.own-die"), setup.ownDie, setting(setup, "ownDie")),
    switches,
    h(
      ".row",
      {},
      button("check", say("teach.done"), () => dialog.close(), { kind: "go" }),
    ),
  ];
  const dialog = openDialog(say("teach.setup"), content, "lesson-setup");
  await dialog.closed;
  const withItsPark = await takenFromShelf(setup).catch((error) => {
    complain(error);
    // The rest of what she chose still counts.
    return { ...setup, edition: before.edition };
  });
  const change = lessonChange(before, { ...lesson, setup: withItsPark });
  if (Object.keys(change).length) await desk.change(desk.teacher.setLesson(change));
}

/** @param {Setup} setup */
async function takenFromShelf(setup) {
  if (!shelfId(setup)) return setup;
  const { edition, problems } = await backend.park(shelfId(setup));
  if (!problems.length) return withPark(setup, edition);
  throw new Refusal({ code: "unready", message: say("park.unready", { name: edition.name }) });
}
