// The real table and its animations, with nobody to ask.

import { Feed } from "../../model/feed.js";
import { Playback } from "../../model/playback.js";
import { castOf } from "../../model/replay.js";
import { introduce, listOf, nameOf, say, sentence } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { confetti } from "../../ui/confetti.js";
import { languageField } from "../../ui/device-settings.js";
import { dialogsClosed, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { actOut, ownCar } from "../../ui/driver.js";
import { focusMainIfLost } from "../../ui/taps.js";
import { voiceField } from "../../ui/voice-settings.js";
import { speedAndSound } from "../menu/menu.js";
import { animate, deal } from "../table/animations.js";
import { openSpace, openWallet } from "../table/close-ups.js";
import { showDieChosen, withWays } from "../table/dice-choice.js";
import { resumingLine } from "../table/director.js";
import { layTable } from "../table/table.js";

/** @typedef {import("../table/animations.js").Stage} Stage */

/** Nothing waits for a child once a game's end is wanted, and so it is all through a replay. */
const UNATTENDED = /** @type {Stage["finishing"]} */ ({ reason: "wish" });
/** At the table these are left to the podium. Here they are simply told. */
const TOLD = { "ran-out": undefined, "tie-broken": undefined, "game-over": undefined };

/**
 * @param {Parts<"scene" | "room" | "manner" | "pace"> & {
 *   replay: import("../../model/replay.js").Replay, holder: HTMLElement, liveRegion: HTMLElement,
 * }} parts
 * @returns {import("../../model/replay.js").Showing}
 */
export function showing({ scene, room, manner: usual, pace, replay, holder, liveRegion }) {
  const { players } = scene;
  const manner = { ...usual, animations: { ...usual.animations, ...TOLD } };
  const feed = new Feed({ ...scene, people: castOf(scene) }, room);
  const playback = new Playback(scene, feed);
  introduce(players);
  const table = layTable({ scene, feed, pace, manner }, playback.shown, {
    space: (space) => replay.mode === "paused" && openSpace(board, space),
    panel: (seat) => replay.mode === "paused" && openWallet(stage, playback.shown, seat),
    menu: () => openDialog(say("menu.title"), [speedAndSound(), languageField(), voiceField()]),
  });
  const game = { scene, players, feed, room, playback, pace, manner };
  /** @type {Stage} */
  const stage = { ...game, ...table, finishing: UNATTENDED };
  const { board, caption, die, drivers } = table;
  caption.liveRegion.remove();
  caption.liveRegion = liveRegion;
  board.element.querySelector("h1")?.remove();
  // A child who sees a die will tap it. The step's own button is there for everyone else.
  die.element.inert = true;
  die.element.parentElement?.addEventListener("click", () => {
    if (replay.mode === "paused") replay.forward();
  });
  if (scene.rules.two_dice && scene.started) die.showPair(scene.dice);
  fill(holder, board.element);
  board.fit();
  focusMainIfLost();
  caption.text.textContent = standing(stage);
  let dealt = scene.version > 0 || scene.state.turns > 0;
  /** What is still to be said of how the game stands, if the replay rests here. */
  let untold = standing(stage);
  /** Ends once the cards of a choice that it rested at have been taken up. @type {unknown} */
  let choiceShown;

  return {
    queue: feed.queue,

    async showUntil(version) {
      await choiceShown;
      board.glow([]);
      if (!dealt && replay.mode === "playing") {
        const wallets = await room.wallets(0);
        await pace.wait(0);
        await deal(stage, playback.shown, wallets);
      }
      dealt = true;
      while (feed.queue[0]?.version <= version) {
        await pace.until((resolve) => dialogsClosed().then(resolve));
        await playback.showNext(async (change) => {
          await (manner.showChosen ?? showDieChosen)(stage, change);
          drivers.react(change.event);
          await animate(stage, change);
          // At the table a question is told as it is put, and here it is put to nobody.
          untold = change.after.asks ? sentence(change.event.screen.line, scene) : "";
        });
      }
    },

    rest() {
      const { asks, choices, over } = playback.shown;
      if (replay.atEnd) untold = over ? standing(stage) : say("replay.so-far");
      board.glow(choices);
      const withChoice = asks === "die" ? withWays : asks && manner.withChoice;
      if (withChoice) {
        choiceShown = withChoice(stage, playback.shown, (_cards, question) => {
          if (!replay.atEnd) untold = question;
          return untilResumed(replay, pace);
        });
      }
      if (untold) caption.show(untold);
      untold = "";
      if (over) crown(stage);
    },
  };
}

/**
 * Or until a jump, after which nothing awaits this table's choice.
 * @param {import("../../model/replay.js").Replay} replay
 * @param {Pace} pace
 */
async function untilResumed(replay, pace) {
  try {
    await replay.until(() => replay.mode !== "paused", pace);
  } catch (error) {
    if (!pace.signal.aborted) throw error;
  }
}

/** @param {Stage} stage */
function standing({ scene, players, playback: { shown } }) {
  if (!shown.over) return sentence(resumingLine(shown), scene);
  const winners = listOf(shown.winners.map((seat) => nameOf(players[seat])));
  return say(shown.winners.length > 1 ? "end.tie" : "end.win", { players: winners });
}

/** The winners take the die's place, so that the board stays in view. @param {Stage} stage */
function crown({ players, feed, playback, die, lawn }) {
  const cars = playback.shown.winners.map((seat) =>
    h(`span.car-${players[seat].car}`, {}, art("crown"), ownCar(players, feed.people, seat)),
  );
  const winners = h(".stand-in.crowned.winner", { "aria-hidden": "true" }, cars);
  die.element.after(winners);
  actOut(winners, "glad");
  lawn.backdrop.append(confetti());
  playEffect("win");
}
