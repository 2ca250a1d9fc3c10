// What the rest of the client needs to know while this screen is a class's tablet.
import { preferences } from "./preferences.js";

/** @typedef {Pick<typeof preferences, "language" | "effects" | "music" | "speech">} Settings */

export const atSchool = {
  /** The lesson's settings. They are never saved, so the device keeps its own. @type {Settings | null} */
  settings: null,
  /** Whether the lesson has ended, so that no game can be begun. */
  isOver: false,
  /** Whether Again has led back to the class's page, to ask who is youngest. */
  wantsGame: false,
};

export const inClass = () => atSchool.settings !== null;

/** @returns {Settings} */
export const settings = () => atSchool.settings ?? preferences;
