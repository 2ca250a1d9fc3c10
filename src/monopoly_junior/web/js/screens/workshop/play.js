// From the workshop to the first screen, where the drivers are picked.
import { preferences } from "../../model/preferences.js";
import { chooseEdition, fromShelf } from "../../model/setup.js";
import { remember } from "../../ui/remember.js";
import { go } from "../../ui/route.js";

/** Makes it the one that Play starts. @param {string} edition As the set-up names it. */
export function playEdition(edition) {
  // The first screen reads one from the shelf, and so learns its ruleset.
  chooseEdition(preferences.setup, edition);
  remember();
  go("");
}

/** @param {string} id One on the shelf. */
export const playPark = (id) => playEdition(fromShelf(id));
