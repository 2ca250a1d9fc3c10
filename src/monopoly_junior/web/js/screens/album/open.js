// The way into the album, which the first load does without.
import { Refusal } from "../../model/refusal.js";
import { say } from "../../model/words.js";
import { loadLaterArt } from "../../ui/art.js";
import { complain } from "../../ui/dialog.js";

/**
 * @typedef {object} Owner Whose album it is.
 * @property {string} name
 * @property {string} driver
 * @property {string} car
 * @property {readonly string[]} stickers
 * @property {readonly string[]} [earned] Those that are new, and are stuck in as she watches.
 */

let failures = 0;

async function load() {
  // A browser remembers an address whose import failed, so another try needs another address.
  const again = failures ? `?${failures}` : "";
  try {
    return (await Promise.all([import(`./album.js${again}`), loadLaterArt()]))[0];
  } catch {
    failures += 1;
    throw new Refusal({ code: "unloaded", message: say("album.unloaded") });
  }
}

/** @param {Owner | Promise<Owner>} owner */
export async function openAlbum(owner) {
  const page = location.hash;
  try {
    const [{ showAlbum }, whose] = await Promise.all([load(), owner]);
    // Whoever tired of waiting has gone on to something else.
    if (location.hash === page && !document.querySelector("dialog[open]")) showAlbum(whose);
  } catch (error) {
    complain(error);
  }
}
