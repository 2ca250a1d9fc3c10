// The Backend that is this device: the same Python engine, in a worker, with the browser's storage.
import { box } from "../../model/box.js";
import { ignoreRefusal, Refusal } from "../../model/refusal.js";
import { say } from "../../model/words.js";
import { backupFile, inBase64, parkFile, recordFile, savedPark, staticFiles } from "../files.js";
import { troubleListeners } from "../troubles.js";
import { Engine } from "./engine.js";
import {
  doubtAboutStorage,
  loadPreferences,
  savePreferences,
  storedGames,
  storedParks,
  storedPicture,
  storedProfiles,
} from "./keeping.js";
import { HOME } from "./storage.js";
import { holdUpdates, install, installed, reloadIfReplaced, takeUpdate } from "./updates.js";

const engine = new Engine();
// Once installed there is no download for the first screen to compete with.
if (installed() === "yes") engine.start();
const otherTabs = new BroadcastChannel(`changes ${HOME.pathname}`);
// Not before, or the page and the service worker would each download the engine.
engine.addEventListener("ready", install, { once: true });
engine.addEventListener("changed", () => otherTabs.postMessage(null));

// A page that the browser freezes for its Back button must not be holding the storage, or the next
// page would wait for ever. Ending the worker lets go of it.
addEventListener("pagehide", () => engine.unsaved || engine.stop());
addEventListener("pageshow", ({ persisted }) => persisted && engine.start());
// One of the page's own files may be missing because the host has moved on.
troubleListeners.add((trouble) => trouble && !trouble.reason && reloadIfReplaced());

const needsServer = async () => {
  throw new Refusal({ code: "needs_server", message: say("site.together") });
};

/**
 * @param {string} id
 * @param {import("../interface.js").Listener} listener
 * @param {AbortSignal} signal
 * @returns {import("../interface.js").Connection}
 */
function follow(id, listener, signal) {
  async function look() {
    // A hidden tab may be frozen at any moment, and must not be holding the storage then.
    if (document.hidden) return;
    const standing = await engine.ask("standing", id).catch(ignoreRefusal);
    if (signal.aborted) return;
    if (!standing) return listener.shutOut();
    listener.people(standing.people);
    listener.standsAt(standing.version);
  }
  holdUpdates(new Promise((resolve) => signal.addEventListener("abort", resolve)));
  engine.addEventListener("changed", look, { signal });
  otherTabs.addEventListener("message", look, { signal });
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", look, { signal });
  look();
  return {
    act: (since, action) =>
      engine.ask("act", id, since, action).then(
        (played) => signal.aborted || listener.played({ ...played, type: "played", since }),
        ({ code }) => signal.aborted || listener.refused(since, code, false),
      ),
    honk() {},
  };
}

/** @type {import("../interface.js").Backend["room"]} */
function room(id, signal) {
  /** @type {(name: string, ...given: unknown[]) => Promise<any>} */
  const ask = (name, ...given) =>
    engine.ask(name, id, ...given).finally(() => signal.throwIfAborted());
  return {
    scene: (recap, resume) => ask("scene", Boolean(recap), Boolean(resume)),
    follow: (listener, signal) => follow(id, listener, signal),
    async playedSince(since) {
      const missed = await ask("missed", since);
      return missed && { ...missed, type: "played", since };
    },
    story: (until) => ask("story", until),
    reel: (version) => ask("reel", version),
    finish: (version) => ask("act", version, { close: true }),
    callLastRound: () => ask("call_last_round"),
    wallets: async (payments) => (await ask("wallets", payments)).seats,
    payment: (number) => ask("payment", number),
    reportExercise: (exercise) => ask("exercise", exercise),
    setLevel: (seat, level) => ask("set_level", seat, level),
    setBanker: (seat) => ask("set_banker", seat),
    profiles: () => ask("profiles_on_offer"),
    setProfile: (seat, profile) => ask("set_profile", seat, profile),
    meet: (seat, tip) => engine.ask("meet", id, seat, tip),
    summary: () => ask("summary"),
    record: async () => recordFile(await ask("record"), id),
    again: (latest) => ask("again", latest),
    resume: () => ask("resume"),
    coverSeat: (seat, cover) => ask("cover", seat, cover),
    followHost: needsServer,
    invite: needsServer,
    answerKnock: needsServer,
    removeGuest: needsServer,
    askForSeat: needsServer,
    stopAsking: needsServer,
    freeSeat: needsServer,
  };
}

/** @type {import("../interface.js").Device} */
const device = {
  shown(firstScreen) {
    engine.start();
    // Reloading would lose what is held only in memory, or close what somebody has opened.
    const undisturbed = () =>
      !engine.unsaved && !location.hash && !document.querySelector("dialog[open]");
    if (firstScreen) takeUpdate(undisturbed);
  },
  async watchSaving(listener) {
    const doubt = await doubtAboutStorage();
    const tell = () => listener(engine.unsaved ?? (doubt === "private" ? doubt : undefined));
    engine.addEventListener("unsaved", tell);
    listener(engine.unsaved ?? doubt);
  },
  async standing() {
    const lasting = await navigator.storage?.persisted?.().catch(() => false);
    return { installed: installed(), lasting: Boolean(lasting) };
  },
};

/** For a request that makes something worth keeping. @type {Engine["ask"]} */
function keep(name, ...given) {
  // Or the browser may clear it when it is short of room.
  navigator.storage?.persist?.().catch(() => {});
  const kept = engine.ask(name, ...given);
  holdUpdates(kept);
  return kept;
}

/** @type {import("../interface.js").Shelf} */
const shelf = {
  parks: () => engine.ask("parks"),
  park: (id) => engine.ask("park", id),
  parkDrafts: () => (engine.ready ? shelf.parks() : storedParks()),
  parkDraft: async (id) =>
    (await shelf.parkDrafts()).find((park) => park.id === id)?.edition ?? null,
  parkKit: () => engine.ask("park_kit"),
  savePark: async (...given) => savedPark(await keep("save_park", ...given)),
  deletePark: (id) => engine.ask("delete_park", id),
  parkFile: async (id) => parkFile(await engine.ask("park_file", id)),
  openPark: async (file) => keep("open_park", file.name, await inBase64(file, box.most_park_bytes)),
  tryPark: (edition, players, first, rules, signal) =>
    engine.ask("trial", edition, players, first, rules).finally(() => signal.throwIfAborted()),
  picture: async (id) => (await storedPicture(id)) ?? engine.ask("picture", id),
};

let profileSent = false;

/** @type {import("../interface.js").Backend} */
export const localBackend = {
  ...staticFiles,
  ...shelf,
  device,
  watchTrouble: (listener) => void troubleListeners.add(listener),
  preferences: loadPreferences,
  savePreferences,
  async linkTo(fragment) {
    const link = `${HOME}#${fragment}`;
    return { link, fragment, qr: await engine.ask("qr", link), reach: "site" };
  },
  games: () => (engine.ready ? engine.ask("games") : storedGames()),
  startGame: (game) => keep("start", game),
  playOn: (id, version, key) => keep("play_on", id, version, key),
  deleteGame: (id) => engine.ask("delete", id),
  // Storage is behind while a change to a profile waits for the engine to start.
  profiles: () => (engine.ready || profileSent ? engine.ask("profiles") : storedProfiles()),
  saveProfile(profile) {
    profileSent = true;
    return engine.ask("save_profile", profile);
  },
  async deleteProfile(id) {
    // The engine may take a while to start, and settings read before that would be stale.
    await engine.ask("profiles");
    // The settings first: while the profile is there, a deletion that was cut short can be redone.
    await savePreferences(await engine.ask("preferences_without", id, await loadPreferences()));
    await engine.ask("delete_profile", id);
  },
  report: (id, edges) => engine.ask("report", id, edges),
  backup: async (preferences) => backupFile(await engine.ask("backup", preferences)),
  openGames: async (file) =>
    engine.ask("open", file.name, await inBase64(file, box.most_upload_bytes)),
  room,
  share: needsServer,
  command: needsServer,
  restoreHost: needsServer,
  door: () => ({ look: needsServer, knock: needsServer, withdraw: needsServer }),
};
