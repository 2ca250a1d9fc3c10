// Try it: robots play the park, and its maker is told how that went.
import { backend } from "../../backend/backend.js";
import { box } from "../../model/box.js";
import { preferences } from "../../model/preferences.js";
import { Refusal } from "../../model/refusal.js";
import { playing } from "../../model/setup.js";
import { say } from "../../model/words.js";
import { findings, playTrial } from "../../model/workshop/trial.js";
import { rulesLine, trialRules } from "../../model/workshop/trial-rules.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button, oneOf } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { findingsView } from "./trial-findings.js";

/** A robot's car, which drives along as the games are played. */
function progressRoad() {
  const car = h(".trial-car", {}, carArt(box.cars[0], `bot-${box.stand_in}`));
  const props = { role: "progressbar", "aria-label": say("trial.playing") };
  const road = h(".trial-road", props, car, art("finish"));
  /** @param {number} share */
  const show = (share) => {
    car.style.setProperty("--done", `${share}`);
    road.setAttribute("aria-valuenow", `${Math.round(100 * share)}`);
  };
  return { element: h(".trial-waiting", {}, road, h("p", {}, say("trial.playing"))), show };
}

/** @type {(chosen: number, onChoose: (players: number) => unknown) => HTMLElement} */
function playerChooser(chosen, onChoose) {
  const counts = box.cars.map((_, seat) => seat + 1).filter((n) => n >= box.least_players);
  const options = counts.map((count) => ({
    value: count,
    picture: h(
      "span.trial-cars",
      {},
      box.cars.slice(0, count).map((car) => carArt(car, null)),
    ),
    label: say("trial.players", { count }),
  }));
  return oneOf(say("trial.how-many"), options, chosen, onChoose);
}

/**
 * Resolves when its dialog is closed.
 * @param {import("../../model/workshop/editor.js").Editor} editor One with no problems.
 */
export async function tryIt(editor) {
  const { edition, board } = editor;
  const stage = h(".trial-stage", { "aria-live": "polite" });
  let latest = new AbortController();

  /** @param {number} players */
  async function run(players) {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    const rules = trialRules(preferences.setup, board.ruleset, players);
    const road = progressRoad();
    fill(stage, road.element);
    try {
      const play = (/** @type {number} */ first) =>
        backend.tryPark(edition, players, first, rules, signal);
      const batches = await playTrial(play, road.show);
      fill(stage, findingsView(findings(batches, board, !editor.may("deck")), board, rules));
      playEffect("tip");
      const answers = [...stage.querySelectorAll("h3")].map((line) => `${line.textContent}.`);
      speak([rulesLine(rules), ...answers].join(" ").trim());
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      const again = button("again", say("trial.again"), () => run(players));
      fill(stage, h(".trial-waiting", {}, art("help"), h("p", {}, error.message), again));
    }
  }

  const usual = playing(preferences.setup).length;
  const dialog = openDialog(say("trial.open"), [stage, playerChooser(usual, run)], "broad.trial");
  run(usual);
  await dialog.closed;
  latest.abort();
}
