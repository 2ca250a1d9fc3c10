// Watching a game again. It only reads: it joins nobody at the table, and stores nothing.

import { backend } from "../../backend/backend.js";
import { Feed } from "../../model/feed.js";
import { NextGame } from "../../model/next-game.js";
import { Pace } from "../../model/pace.js";
import { Refusal } from "../../model/refusal.js";
import { Replay } from "../../model/replay.js";
import { say } from "../../model/words.js";
import { playMusicUntil } from "../../sound/music.js";
import { hush, interject } from "../../sound/speech.js";
import { complain, confirm, dialogsClosed } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { go, goToGame, mount } from "../../ui/route.js";
import { useRuleset } from "../../ui/ruleset.js";
import { keepAwake } from "../../ui/wake-lock.js";
import { fetchCardPictures } from "../table/cards.js";
import { showGone } from "../table/gone.js";
import { loadManner } from "../table/manner.js";
import { fetchRides } from "../table/rides.js";
import { oweEnding } from "../table/visit.js";
import { keepPlace, placeKept } from "./place.js";
import { remote } from "./remote.js";
import { showing } from "./showing.js";

/** How often a device that plays with others looks whether they have begun another game. */
const LOOK_MS = 3000;

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function watchGame(id, signal) {
  const room = backend.room(id, signal);
  const replay = new Replay(room.reel, placeKept());
  /** @type {People | undefined} */
  let people;
  try {
    const reel = await room.reel(replay.at);
    const { board } = reel.scene;
    people = reel.scene.people;
    const [manner] = await Promise.all([loadManner(board), useRuleset(board.ruleset, signal)]);
    const next = await new Pace(signal).unless(
      (pace) => watch({ room, replay, manner }, reel, pace),
      (pace) => nextGame(reel.scene, room, pace),
    );
    if (next) goToGame(next, { replace: true });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_game")) throw error;
    await showGone(id, people, new Pace(signal));
  }
}

/**
 * @param {Parts<"room" | "manner"> & {replay: Replay}} parts
 * @param {import("../../../messages.js").Reel} first
 * @param {Pace} pace
 */
function watch({ room, replay, manner }, first, pace) {
  const { signal } = pace;
  const { scene } = first;
  signal.throwIfAborted();
  const savePlace = keepPlace(replay, signal);
  async function playOn() {
    // Back to the start of a move that is half shown, so that "here" is what the board shows.
    replay.jumpTo(replay.at);
    replay.pause();
    const question = say("replay.really-play-on");
    interject(question);
    if (!(await confirm(question, "die", say("replay.play-on"), { leadsToYes: true, signal })))
      return;
    savePlace();
    const key = `${Date.now()} ${Math.random()}`;
    await backend.playOn(scene.id, replay.at, key).then((id) => {
      if (signal.aborted) return;
      // Robots move at once, so the new game may be over before it is on the screen.
      oweEnding(id);
      goToGame(id);
    }, complain);
  }
  const controls = remote(replay, scene, { leave: () => go(""), playOn }, signal);
  const holder = h(".replay-table");
  // One for all the tables, since a screen reader misses what a region says as it arrives.
  const liveRegion = h(".unseen", { role: "log", "aria-live": "polite" });
  mount(h(".replay", {}, h("h1.unseen", {}, say("replay.title")), controls, holder, liveRegion));
  fetchRides(scene.board);
  fetchCardPictures(scene.board);
  keepAwake(replay, signal);
  soundWhileRunning(replay, signal);
  document.addEventListener("visibilitychange", () => document.hidden && replay.pause(), {
    signal,
  });
  const parts = { room, replay, manner, holder, liveRegion };
  return replay.run(pace, (scene, pace) => showing({ ...parts, scene, pace }), first);
}

/**
 * @param {Replay} replay
 * @param {AbortSignal} signal
 */
function soundWhileRunning(replay, signal) {
  /** @type {AbortController | null} */
  let music = null;
  function follow() {
    if (replay.mode === "playing") {
      if (music) return;
      music = new AbortController();
      playMusicUntil(music.signal);
    } else if (music) {
      music.abort();
      music = null;
      hush();
    }
  }
  replay.addEventListener("change", follow, { signal });
  signal.addEventListener("abort", () => music?.abort());
}

/**
 * As at the ending, whoever plays with others goes on with them, or they would wait for her turn.
 * It asks, where a table would listen, so that nobody takes this device to be at the table.
 * @param {Scene} scene
 * @param {Room} room
 * @param {Pace} pace
 */
async function nextGame(scene, room, pace) {
  const { host, guests } = scene.people;
  if (host && !guests.length) return pace.forever();
  const feed = new Feed(scene, room);
  const next = new NextGame(scene.id, feed, () => backend.games(pace.signal));
  async function keepLooking(/** @type {Pace} */ pace) {
    for (;;) {
      await pace.pause(LOOK_MS);
      if (!document.hidden) feed.restart(await room.scene());
    }
  }
  const begun = await pace.unless(keepLooking, (pace) => next.begun(pace));
  await pace.until((resolve) => dialogsClosed().then(resolve));
  return begun;
}
