// The way into the album, which the first load does without.
import { ruleset } from "../../model/words.js";
import { complain } from "../../ui/dialog.js";
import { loadLater } from "../../ui/later.js";
import { loadRuleset } from "../../ui/ruleset.js";
import { pageOf } from "./sticker.js";

/**
 * @typedef {object} Owner Whose album it is.
 * @property {string} name
 * @property {string} driver
 * @property {string} car
 * @property {readonly string[]} stickers
 * @property {readonly string[]} [earned] Those that are new, and are stuck in as she watches.
 */

const load = () => loadLater((again) => import(`./album.js${again}`));

/** @param {Owner | Promise<Owner>} owner */
export async function openAlbum(owner) {
  const from = location.hash;
  try {
    const [{ showAlbum }, whose] = await Promise.all([load(), owner]);
    const page = whose.earned?.length ? pageOf(whose.earned[0]) : ruleset || "park";
    await loadRuleset(page);
    // Whoever tired of waiting has gone on to something else.
    if (location.hash === from && !document.querySelector("dialog[open]")) showAlbum(whose, page);
  } catch (error) {
    complain(error);
  }
}
