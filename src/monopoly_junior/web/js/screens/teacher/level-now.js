// A pupil on Automatic is at some level too, and her teacher wants to know which.
import { say } from "../../model/words.js";

/** @param {import("./desk.js").Pupil} pupil */
export function levelInWords({ level, level_now: now }) {
  const name = say(`level.${now}`);
  return level === "auto" ? say("teach.auto-at", { level: name }) : name;
}
