// What a class's tablet makes of all that it is told.

/** @typedef {import("../../messages.js").TabletView} TabletView */
/** @typedef {import("../../messages.js").InClass} InClass */
/** @typedef {InClass["faces"][number]} Classmate */

/**
 * A room full of tablets needs no music, and one that is still knocking keeps quiet.
 * @param {TabletView} view
 */
export const settingsOf = ({ language, classroom }) => ({
  language,
  effects: classroom?.lesson.effects ?? false,
  speech: classroom?.lesson.speech ?? false,
  music: false,
});

/** @type {(face: Classmate, view: TabletView) => "here" | "taken" | "free"} */
export const whereIs = ({ tablet }, { number }) =>
  tablet === null ? "free" : tablet === number ? "here" : "taken";

/**
 * The group once a face has been tapped, or null if there is no car left for her.
 * @param {string[]} group
 * @param {string} pupil
 * @param {number} cars
 */
export function afterTap(group, pupil, cars) {
  if (group.includes(pupil)) return group.filter((id) => id !== pupil);
  return group.length < cars ? [...group, pupil] : null;
}

/**
 * The same on every tablet and in every week, so a child learns where to look.
 * @param {readonly Classmate[]} faces
 * @param {string} language
 */
export const inOrder = (faces, language) =>
  [...faces].sort((a, b) => a.name.localeCompare(b.name, language) || (a.id < b.id ? -1 : 1));
