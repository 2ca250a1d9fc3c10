// Opens a game, and lays the table afresh whenever the screen must skip ahead.

import { backend } from "../../backend/backend.js";
import { Feed } from "../../model/feed.js";
import { Finishing } from "../../model/finishing.js";
import { NextGame } from "../../model/next-game.js";
import { Notices } from "../../model/notices.js";
import { Pace } from "../../model/pace.js";
import { Playback } from "../../model/playback.js";
import { preferences } from "../../model/preferences.js";
import { ignoreRefusal, Refusal } from "../../model/refusal.js";
import { introduce } from "../../model/words.js";
import { playMusicUntil } from "../../sound/music.js";
import { dialogsClosed } from "../../ui/dialog.js";
import { remember } from "../../ui/remember.js";
import { goToGame, mount } from "../../ui/route.js";
import { useRuleset } from "../../ui/ruleset.js";
import { keepAwake } from "../../ui/wake-lock.js";
import { welcomeGuest } from "../faces/guest.js";
import { openMenu } from "../menu/menu.js";
import { noticeBanner } from "../people/banner.js";
import { fetchCardPictures } from "./cards.js";
import { openSpace, openWallet } from "./close-ups.js";
import { Director } from "./director.js";
import { showEnding } from "./ending.js";
import { showGone } from "./gone.js";
import { watchLessonTime } from "./lesson.js";
import { loadManner } from "./manner.js";
import { fetchRides } from "./rides.js";
import { layTable } from "./table.js";

/**
 * What lasts for as long as the game is open.
 * @typedef {object} Visit
 * @property {Room} room
 * @property {Feed} feed
 * @property {Notices} notices
 * @property {Finishing} finishing
 * @property {NextGame} nextGame
 * @property {import("./manner.js").Manner} manner
 */

/**
 * The rest lasts until the next skip. A function names those that it needs, with `Parts`.
 * @typedef {Visit & ReturnType<typeof layTable> & {
 *   scene: Scene, players: Player[], created: Date, playback: Playback, pace: Pace,
 * }} AllParts
 */

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export async function visitGame(id, signal) {
  const room = backend.room(id, signal);
  /** @type {Feed | undefined} */
  let feed;
  try {
    const scene = await sceneOf(id, room, true);
    feed = new Feed(scene, room);
    goToGame(await follow(scene, feed, room, signal), { replace: true });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_game")) throw error;
    await showGone(id, feed?.people, new Pace(signal));
  }
}

/**
 * A device that missed the end sees the last turn first.
 * @param {string} id
 * @param {Room} room
 * @param {boolean} [resume] Whether to go back to an exercise that was left unfinished.
 */
const sceneOf = (id, room, resume = false) => room.scene(preferences.unended === id, resume);

/**
 * Gives the game to move on to.
 * @param {Scene} scene
 * @param {Feed} feed
 * @param {Room} room
 * @param {AbortSignal} signal
 */
async function follow(scene, feed, room, signal) {
  const { id, status } = scene;
  const { board } = scene;
  const [manner] = await Promise.all([loadManner(board), useRuleset(board.ruleset, signal)]);
  signal.throwIfAborted();
  const nextGame = new NextGame(id, feed, () => backend.games(signal));
  const finishing = new Finishing(feed, room);
  const visit = { room, feed, nextGame, finishing, manner, notices: new Notices(feed, finishing) };
  if (status !== "over") {
    oweEnding(id);
    keepLatest(feed, room, signal);
  }
  for (;;) {
    const next = await new Pace(signal).unless(
      (pace) => feed.until(() => feed.mustSkip, pace),
      (pace) => playFrom(scene, visit, pace),
    );
    if (next) return next;
    scene = await sceneOf(id, room);
    feed.restart(scene);
  }
}

/**
 * Shows the game to its end, and gives the game to move on to, once there is one.
 * @param {Scene} scene
 * @param {Visit} visit
 * @param {Pace} pace
 */
async function playFrom(scene, visit, pace) {
  const { feed, nextGame, manner } = visit;
  const { players } = scene;
  introduce(players);
  const playback = new Playback(scene, feed);
  // While something moves, taps on the board do nothing.
  const table = layTable({ scene, feed, pace, manner }, playback.shown, {
    space: (space) => director.busy || openSpace(parts.board, space),
    panel: (seat) => director.busy || openWallet(parts, playback.shown, seat),
    menu: () => openMenu(parts),
  });
  // The device's clock may be set to any time, so the backend gives the game's age.
  const created = new Date(Date.now() - scene.age * 1000);
  /** @type {AllParts} */
  const parts = { ...visit, ...table, scene, players, created, playback, pace };
  /** @type {Director} */
  const director = new Director(parts);
  table.lawn.hang(noticeBanner(parts, pace.signal, { aloud: true }));
  mount(table.board.element);
  table.board.fit();
  feed.follow(pace.signal, (seat) => table.cars.honk(seat));
  watchLessonTime(parts);
  welcomeGuest(parts, pace.signal);
  fetchRides(scene.board);
  fetchCardPictures(scene.board);
  const playing = new AbortController();
  pace.signal.addEventListener("abort", () => playing.abort());
  if (!scene.state.over) {
    keepAwake(feed, playing.signal);
    playMusicUntil(playing.signal);
  }
  await director.playToTheEnd();
  return showEnding(parts, {
    crowned() {
      playing.abort();
      if (preferences.unended === scene.id) oweEnding("");
    },
    async stay() {
      const next = await nextGame.begun(pace);
      await pace.until((resolve) => dialogsClosed().then(resolve));
      return next;
    },
  });
}

/** However that game ends, this device will be shown how. @param {string} id */
export function oweEnding(id) {
  if (preferences.unended === id) return;
  preferences.unended = id;
  remember();
}

/**
 * The household's link leads to the game that its host is playing, whatever other tabs have opened.
 * @param {Feed} feed
 * @param {Room} room
 * @param {AbortSignal} signal
 */
function keepLatest(feed, room, signal) {
  const claim = () => {
    const { host, status, latest } = feed.people;
    const due = host && status !== "over" && latest !== feed.id;
    if (due && !document.hidden) room.resume().catch(ignoreRefusal);
  };
  for (const sign of ["click", "focus", "visibilitychange"])
    addEventListener(sign, claim, { signal });
  claim();
}
