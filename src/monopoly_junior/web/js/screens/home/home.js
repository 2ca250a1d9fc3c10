// The first screen.

import { backend } from "../../backend/backend.js";
import { afterStarting, isWaiting, minutesLeft } from "../../model/lesson.js";
import { ownDriver } from "../../model/people.js";
import { preferences } from "../../model/preferences.js";
import { giveProfiles } from "../../model/profiles.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { dropGuests, isHomeMade, newGame, rulesetOf } from "../../model/setup.js";
import { say } from "../../model/words.js";
import { backdropArt } from "../../ui/art.js";
import { button, enable } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carArt, seatDriver } from "../../ui/driver.js";
import { loadLater } from "../../ui/later.js";
import { remember } from "../../ui/remember.js";
import { go, goToGame, mount } from "../../ui/route.js";
import { loadRuleset, useRuleset } from "../../ui/ruleset.js";
import { focusMain } from "../../ui/taps.js";
import { noVoiceNote } from "../../ui/voice-settings.js";
import { myClassButton } from "../teacher/open.js";
import { openGrownUps } from "./grown-ups.js";
import { lengths } from "./lengths.js";
import { lessonClock } from "./lesson-time.js";
import { keepingCaret, lineUp } from "./line-up.js";
import { rulesetPicker, youngestButton } from "./rulesets.js";

/** @returns {Promise<typeof import("../workshop/chosen.js")>} */
const chosenPark = () => loadLater((again) => import(`../workshop/chosen.js${again}`));

/** @param {Setup} setup */
const parkSign = async (setup) => (isHomeMade(setup) ? (await chosenPark()).parkSign(setup) : null);

/** @param {AbortSignal} signal */
export async function showHome(signal) {
  const signed = parkSign(preferences.setup).catch(ignoreRefusal);
  const [games, park] = await Promise.all([backend.games(signal), signed]);
  const unfinished = games.find((game) => !game.over || game.id === preferences.unended);
  await Promise.all([
    useRuleset(rulesetOf(preferences.setup), signal),
    unfinished && loadRuleset(unfinished.ruleset),
  ]).catch(ignoreRefusal);
  signal.throwIfAborted();
  // A class link or a backup may have come from a game with a server.
  if (backend.device) dropGuests(preferences.setup);
  const corner = [
    !backend.device && button("invite", say("join.title"), () => go("join"), { kind: "round" }),
    button("workshop", say("park.workshop"), () => go("workshop"), { kind: "round.to-workshop" }),
    myClassButton(),
    button("grown-ups", say("grown-ups.title"), openGrownUps, { kind: "round" }),
  ];
  const title = park?.sign ?? h("h1", {}, h("span", {}, "Monopoly "), h("span", {}, "Junior"));
  // After a class link, the lesson's game comes before any that was left on the tablet.
  const buttons =
    unfinished && !isWaiting(preferences.lesson, Date.now())
      ? [continueButton(unfinished, true, signal), playButton(false, park?.picture)]
      : [playButton(true, park?.picture), unfinished && continueButton(unfinished, false, signal)];
  // A calm screen has room for one note.
  const note = lessonClock(signal) ?? noVoiceNote(signal);
  const starts = h(".way-in", {}, rulesetPicker(preferences.setup), h(".starts", {}, buttons));
  const parts = [title, starts, ...playersAndKinds(), note, h(".corner", {}, corner)];
  keepingCaret(() => {
    mount(h(".home", {}, backdropArt(), h(".home-parts", {}, parts)));
    focusMain();
  });
}

/** Who is youngest stands beside the kinds of game, and follows the line-up. */
function playersAndKinds() {
  const { setup } = preferences;
  const youngest = h(".row.options");
  const answered = () => {
    line.draw();
    focusMain();
  };
  const line = lineUp(() => fill(youngest, youngestButton(setup, answered)));
  return [line.element, h(".lengths", {}, lengths(setup, remember), youngest)];
}

/** @param {boolean} first */
const startProps = (first) => ({ kind: first ? "big.go" : "big", "data-main": first });

/**
 * @param {Listed} game
 * @param {boolean} first
 * @param {AbortSignal} signal
 */
function continueButton(game, first, signal) {
  const pieces = game.players.map(({ car }) => carArt(car, null, game.ruleset));
  const cars = h("span.convoy", {}, pieces);
  // The list of games does not say who drives, so the drivers climb in when the scene has come.
  const climbIn = (/** @type {Scene} */ { people }) => {
    for (const [seat, each] of people.seats.entries())
      seatDriver(cars.children[seat], ownDriver(each));
  };
  backend.room(game.id, signal).scene().then(climbIn, ignoreRefusal);
  return button(cars, say("home.continue"), () => goToGame(game.id), startProps(first));
}

/**
 * @param {boolean} first
 * @param {string | Element} picture
 */
function playButton(first, picture = "play") {
  const start = async () => {
    enable(control, false);
    try {
      const { setup, lesson } = preferences;
      giveProfiles(setup);
      const asked = isHomeMade(setup) ? await (await chosenPark()).playable(setup) : setup;
      if (!asked) return enable(control, true);
      const now = Date.now();
      const game = await backend.startGame(newGame(asked, minutesLeft(lesson, now)));
      // Whoever tired of waiting, and tapped Continue, stays in that game.
      if (!location.hash) goToGame(game);
      preferences.lesson = afterStarting(lesson, now);
      remember();
    } catch (error) {
      enable(control, true);
      complain(error);
    }
  };
  const label = say(first ? "home.play" : "home.new-game");
  const control = button(picture, label, start, startProps(first));
  return control;
}
