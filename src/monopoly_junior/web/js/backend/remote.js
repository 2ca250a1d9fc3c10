// The Backend that is a server.

import { box } from "../model/box.js";
import { classes } from "./classes.js";
import {
  backupFile,
  build,
  inBase64,
  parkFile,
  recordFile,
  savedPark,
  staticFiles,
} from "./files.js";
import { followGame } from "./follow.js";
import { call, newName } from "./http.js";
import { troubleListeners } from "./troubles.js";

const PRIVATE = "/api/private";

// A large file takes a while to send, and its games to replay.
const LARGE = { patienceMs: 120_000 };
// A backup may hold hundreds of photos.
const LARGEST = { patienceMs: 900_000 };

/** @type {(route: string, file: File, mostBytes: number) => Promise<any>} */
const upload = async (route, file, mostBytes) =>
  call(
    "POST",
    `${PRIVATE}/${route}`,
    { base64: await inBase64(file, mostBytes), name: file.name },
    LARGE,
  );

/** A whole profile may be given. @param {import("./interface.js").ProfilePick} profile */
const settable = ({ id, driver, name, level }) => ({ id, driver, name, level });

/** @type {import("./interface.js").Backend["door"]} */
function door(code, signal) {
  /** @type {(route: string, more?: object) => Promise<any>} */
  const post = (route, more) => call("POST", `${PRIVATE}/${route}`, { code, ...more }, { signal });
  return {
    look: () => post("doorstep"),
    knock: (car) => post("knock", { car }),
    withdraw: () => post("withdraw"),
  };
}

/** @type {import("./interface.js").Backend["room"]} */
function room(id, signal) {
  const publicUrl = `/api/games/${encodeURIComponent(id)}`;
  const privateUrl = `${PRIVATE}/games/${encodeURIComponent(id)}`;
  /** @type {(method: string) => (route: string, body?: object) => Promise<any>} */
  const using = (method) => (route, body) =>
    call(method, `${privateUrl}/${route}`, body, { signal });
  const [get, post, remove] = ["GET", "POST", "DELETE"].map(using);
  return {
    scene: (recap, resume) => get(`scene?recap=${Boolean(recap)}&resume=${Boolean(resume)}`),
    follow(listener, signal) {
      const socketUrl = `${location.origin.replace("http", "ws")}${privateUrl}/socket`;
      const [newsUrl, honkUrl] = [`${privateUrl}/news`, `${privateUrl}/honk`];
      const server = { socketUrl, newsUrl, honkUrl, actionsUrl: `${publicUrl}/actions` };
      return followGame({ ...server, build: build() }, listener, signal);
    },
    async playedSince(since) {
      const missed = await get(`missed?since=${since}`);
      return missed && { ...missed, type: "played", since };
    },
    story: (until) => get(`story?until=${until}`),
    reel: (version) => get(`reel?version=${version}`),
    finish: (version) =>
      call("POST", `${publicUrl}/actions`, { version, action: { close: true } }, { signal }),
    callLastRound: () => post("last-round"),
    wallets: async (payments) => (await get(`wallets?payments=${payments}`)).seats,
    payment: (number) => get(`payments/${number}`),
    reportExercise: (exercise) =>
      call("POST", `${privateUrl}/practice`, exercise, { signal, minor: true }),
    setLevel: (seat, level) => post("level", { seat, level }),
    setBanker: (seat) => post("banker", { seat }),
    profiles: () => get("profiles"),
    setProfile: (seat, profile) => post("profile", { seat, profile: profile && settable(profile) }),
    meet: (seat, tip) => call("POST", `${privateUrl}/meet`, { seat, tip }, { minor: true }),
    summary: () => get("summary"),
    async record() {
      const blob = await call("GET", `${publicUrl}/record`, undefined, {
        ...LARGE,
        signal,
        asBlob: true,
      });
      return recordFile(blob, id);
    },
    again: async (latest) => (await post("again", { latest })).id,
    resume: () => post("resume"),
    followHost: async () => (await post("follow")).id,
    invite: () => post("invite"),
    answerKnock: (guest, seat, welcome) => post("welcome", { guest, seat, welcome }),
    removeGuest: (guest) => remove(`guests/${guest}`),
    askForSeat: (seat) => post("wish", { seat }),
    stopAsking: () => remove("wish"),
    freeSeat: (seat) => post("free", { seat }),
    coverSeat: (seat, cover) => post("cover", { seat, cover }),
  };
}

const parkUrl = (/** @type {string} */ id) => `${PRIVATE}/parks/${encodeURIComponent(id)}`;

/** @type {import("./interface.js").Shelf} */
const shelf = {
  parks: () => call("GET", `${PRIVATE}/parks`),
  park: (id) => call("GET", parkUrl(id)),
  parkDrafts: () => shelf.parks(),
  parkDraft: (id) =>
    shelf.park(id).then(
      ({ edition }) => edition,
      (error) => (error.code === "no_park" ? null : Promise.reject(error)),
    ),
  parkKit: () => call("GET", `${PRIVATE}/park-kit`),
  async savePark(id, revision, edition, pictures) {
    const patience = Object.keys(pictures).length ? LARGE : {};
    return savedPark(await call("PUT", parkUrl(id), { revision, edition, pictures }, patience));
  },
  deletePark: (id) => call("DELETE", parkUrl(id)),
  parkFile: async (id) =>
    parkFile(await call("GET", `${parkUrl(id)}/file`, undefined, { ...LARGE, asBlob: true })),
  tryPark: (edition, players, first, rules, signal) =>
    call("POST", `${PRIVATE}/trial`, { edition, players, first, rules }, { signal, minor: true }),
  openPark: (file) => upload("parks/open", file, box.most_park_bytes),
  // A whole class may be asking for the same photos at once.
  picture: (id) => call("GET", `${PRIVATE}/pictures/${encodeURIComponent(id)}`, undefined, LARGE),
};

/** @type {import("./interface.js").Backend & {classes: typeof classes}} */
export const remoteBackend = {
  watchTrouble: (listener) => void troubleListeners.add(listener),
  ...staticFiles,
  ...shelf,
  device: null,
  async openGames(file) {
    // Read first, since a file that cannot be read would pass for a server that cannot be reached.
    const content = new Blob([await file.slice(0, box.most_upload_bytes + 1).arrayBuffer()]);
    const route = `open?${new URLSearchParams({ name: file.name })}`;
    return call(
      "POST",
      `${PRIVATE}/${route}`,
      content,
      content.size > box.most_record_bytes ? LARGEST : LARGE,
    );
  },
  backup: async (preferences) =>
    backupFile(await call("POST", `${PRIVATE}/backup`, preferences, { ...LARGEST, asBlob: true })),
  preferences: () => call("GET", `${PRIVATE}/preferences`),
  savePreferences: (preferences) =>
    call("PUT", `${PRIVATE}/preferences`, preferences, { minor: true }),
  linkTo: (fragment) => call("POST", `${PRIVATE}/link`, { fragment }),
  share: ({ fragment }, on, address) =>
    call("POST", `${PRIVATE}/sharing`, { fragment, on, address }),
  command: async () => (await call("POST", `${PRIVATE}/command`)).command,
  games: (signal) => call("GET", `${PRIVATE}/games`, undefined, { signal }),
  startGame: async (game) => (await call("POST", "/api/games", game, { key: newName() })).id,
  playOn: async (id, version, key) =>
    (await call("POST", `${PRIVATE}/games/${encodeURIComponent(id)}/play-on`, { version, key })).id,
  deleteGame: (id) => call("DELETE", `${PRIVATE}/games/${encodeURIComponent(id)}`),
  profiles: () => call("GET", `${PRIVATE}/profiles`),
  saveProfile: (profile) => call("POST", `${PRIVATE}/profiles`, settable(profile)),
  deleteProfile: (id) => call("DELETE", `${PRIVATE}/profiles/${encodeURIComponent(id)}`),
  report: (id, edges) =>
    call("POST", `${PRIVATE}/profiles/${encodeURIComponent(id)}/report`, { edges }),
  restoreHost: (code, signal) => call("POST", `${PRIVATE}/restore`, { code }, { signal }),
  classes,
  door,
  room,
};
