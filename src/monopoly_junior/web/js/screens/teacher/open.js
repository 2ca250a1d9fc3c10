// The ways to a teacher's screens, which the first load does without.
import { backend } from "../../backend/backend.js";
import { preferences } from "../../model/preferences.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { complain } from "../../ui/dialog.js";
import { loadLater } from "../../ui/later.js";
import { go } from "../../ui/route.js";
import { openClassLink } from "../home/class-link.js";

/** @type {(value: string, signal: AbortSignal) => Promise<void>} */
export const showTeacher = async (value, signal) =>
  (await loadLater((again) => import(`./shell.js${again}`))).showTeacher(value, signal);

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export const showWhiteboard = async (id, signal) =>
  (await loadLater((again) => import(`./live/whiteboard.js${again}`))).showWhiteboard(id, signal);

/** With no server, a link is all that a class can have. */
export const openForAClass = () =>
  backend.classes
    ? loadLater((again) => import(`./classes.js${again}`)).then((s) => s.openClasses(), complain)
    : openClassLink();

/** Only a browser that has opened a class has it on its first screen. */
export function myClassButton() {
  if (!backend.classes || !preferences.teaching) return null;
  const open = () => go(`teach=${preferences.teaching}`);
  return button("class", say("class.mine"), open, { kind: "round" });
}
