// What is left to do in a park, in words for a child who is looking at the space or the card.
import { say } from "../words.js";

const TOLD = [
  "go_first",
  "only_one",
  "endless_railroad",
  "card_count",
  "go_to_chance",
  "unused_colour",
];

/** Any other problem is told as it would be of a file. @param {import("../../../messages.js").ParkProblem} problem */
export function problemText({ key, slots, spaces, text }) {
  if (key === "not_a_pair") return say(spaces.length === 1 ? "editor.lonely" : "editor.crowded");
  if (key === "needs_space") return say(`editor-needs.${slots.kind}`);
  return TOLD.includes(key) ? say(`editor-problem.${key}`) : text;
}
