// From the workshop to the first screen, where the drivers are picked.
import { preferences } from "../../model/preferences.js";
import { chooseEdition, fromShelf } from "../../model/setup.js";
import { remember } from "../../ui/remember.js";
import { go } from "../../ui/route.js";

/**
 * Makes it the one that Play starts.
 * @param {string} edition As the set-up names it.
 * @param {Board} board
 */
export function playEdition(edition, { ruleset }) {
  chooseEdition(preferences.setup, edition, ruleset);
  remember();
  go("");
}

/** One on the shelf. @type {(id: string, board: Board) => void} */
export const playPark = (id, board) => playEdition(fromShelf(id), board);
