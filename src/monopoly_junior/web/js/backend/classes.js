// Classrooms, which only a server keeps. Every change answers with the class as it then is.

import { inBase64, named } from "./files.js";
import { call, newName } from "./http.js";

/** @typedef {import("../../messages.js").ClassView} ClassView */
/** @typedef {import("../../messages.js").ClassKey} ClassKey */
/** @typedef {import("../../messages.js").NewPupil} NewPupil */
/** @typedef {import("../../messages.js").TabletView} TabletView */

const CLASSES = "/api/private/classes";
/** What reading/names/cells.py takes. */
const MOST_LIST_BYTES = 90_000;

/**
 * A class, for its teacher. Anyone else is refused with `no_class`.
 * @param {string} id
 * @param {AbortSignal} [signal]
 */
function teacher(id, signal) {
  const url = `${CLASSES}/${encodeURIComponent(id)}`;
  /** @type {(method: string, route: string, body?: object) => Promise<ClassView>} */
  const send = (method, route, body) => call(method, url + route, body, { signal, key: newName() });
  /** @type {(route: string, name: string) => Promise<File>} */
  const file = async (route, name) =>
    named(
      await call("GET", `${url}${route}/export`, undefined, { signal, asBlob: true }),
      `monopoly-junior-${name}-${new Date().toLocaleDateString("sv")}.json`,
    );
  return {
    look: () => send("GET", ""),
    /** @param {string} name */
    rename: (name) => send("POST", "/name", { name }),
    /** The old key stops working, and other browsers must give the new one. @returns {Promise<ClassKey>} */
    newKey: () => call("POST", `${url}/key`, undefined, { signal }),
    /** A link and QR code to the page `#tablet=CODE`. @returns {Promise<Link>} */
    invite: () => call("POST", `${url}/invite`, undefined, { signal }),
    /** @param {NewPupil[]} pupils */
    addPupils: (pupils) => send("POST", "/pupils", { pupils }),
    /** Her game under way changes too. @type {(pupil: string, change: import("../../messages.js").PupilChange) => Promise<ClassView>} */
    changePupil: (pupil, change) => send("POST", `/pupils/${pupil}`, change),
    /** @param {LevelChoice} level */
    levelAll: (level) => send("POST", "/level", { level }),
    /** @param {string} pupil */
    deletePupil: (pupil) => send("DELETE", `/pupils/${pupil}`),
    /** For games that are begun from now on. @param {import("../../messages.js").LessonChange} change */
    setLesson: (change) => send("POST", "/lesson", change),
    /** @param {number[]} tablets The knocks that she has seen. */
    letIn: (tablets) => send("POST", "/welcome", { tablets }),
    /** Turns a knock away, or ends all of a tablet's access. @param {number} tablet */
    removeTablet: (tablet) => send("DELETE", `/tablets/${tablet}`),
    /** Takes them from other tablets, and leaves this one's game. With none, the children pick. @type {(tablet: number, pupils: string[]) => Promise<ClassView>} */
    setGroup: (tablet, pupils) => send("POST", `/tablets/${tablet}/group`, { pupils }),
    clearGroups: () => send("POST", "/ungroup"),
    /** The game goes on, and what was done in it becomes `right`'s. If she sits elsewhere, the two swap. @type {(tablet: number, wrong: string, right: string) => Promise<ClassView>} */
    async mendTap(tablet, wrong, right) {
      const { tablets } = await send("GET", "");
      const place = tablets.find(({ number }) => number === tablet)?.group.indexOf(wrong) ?? 0;
      return send("POST", `/tablets/${tablet}/mend`, { place: Math.max(place, 0), wrong, right });
    },
    /** @param {string} pupil */
    exportPupil: (pupil) => file(`/pupils/${pupil}`, "pupil"),
    exportClass: () => file("", "class"),
    /** @type {(edges: number[]) => Promise<import("../../messages.js").ClassReport>} */
    report: (edges) => call("POST", `${url}/report`, { edges }, { signal, patienceMs: 60_000 }),
    /** This browser stops being its teacher. The key brings it back. @returns {Promise<unknown>} */
    signOut: () => send("POST", "/sign-out"),
    /** @returns {Promise<unknown>} */
    deleteClass: () => send("DELETE", ""),
  };
}

/**
 * A class, for a tablet. A wrong code is refused with `no_class_code`.
 * @param {string} code
 * @param {AbortSignal} [signal]
 */
function tablet(code, signal) {
  /** @type {(route: string, more?: object) => Promise<any>} */
  const post = (route, more) =>
    call("POST", `/api/private/tablet/${route}`, { code, ...more }, { signal });
  return {
    /** @returns {Promise<TabletView>} */
    look: () => post("look"),
    /** Changes nothing if it is in already. @returns {Promise<TabletView>} */
    knock: () => post("knock"),
    /** Takes a knock back, or leaves the class. @returns {Promise<TabletView>} */
    leave: () => post("leave"),
    /** The whole group, up to four. Refused with `pupil_seated` or `group_fixed`. @type {(pupils: string[]) => Promise<TabletView>} */
    pick: (pupils) => post("group", { pupils }),
    /** Gives the group's game under way, or else begins one from the lesson. @type {(youngest?: string | null) => Promise<string>} */
    play: async (youngest) => (await post("play", { youngest })).id,
  };
}

export const classes = {
  /** @type {(signal?: AbortSignal) => Promise<import("../../messages.js").MyClasses>} */
  mine: (signal) => call("GET", CLASSES, undefined, { signal }),
  /** @type {(made: import("../../messages.js").NewClass) => Promise<ClassKey>} */
  create: (made) => call("POST", CLASSES, made, { key: newName() }),
  /** Makes this browser a teacher of the key's class, and gives its id. @type {(key: string) => Promise<string>} */
  restore: async (key) => (await call("POST", `${CLASSES}/restore`, { key })).id,
  /** Keeps nothing. @type {(file: File) => Promise<import("../../messages.js").NameList>} */
  readNames: async (file) =>
    call("POST", "/api/private/names", {
      base64: await inBase64(file, MOST_LIST_BYTES),
      name: file.name,
    }),
  teacher,
  tablet,
};

/** @typedef {ReturnType<typeof teacher>} Teacher */
/** @typedef {ReturnType<typeof tablet>} Tablet */
