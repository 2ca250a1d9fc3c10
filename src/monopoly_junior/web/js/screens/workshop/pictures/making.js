// Makes a new own picture, from the pad or from a file, and gives its name: `own:ID`.
import { Refusal } from "../../../model/refusal.js";
import { newParkId as newId } from "../../../model/shelf.js";
import { say } from "../../../model/words.js";
import { ownPictures, same } from "../../../model/workshop/draft.js";
import { contentOf, holdPicture } from "../../../ui/art.js";
import { ownName } from "../../../ui/awaited-art.js";
import { cropPhoto } from "./cropping.js";
import { openPad } from "./pad.js";
import { readPhoto, release } from "./photo.js";
import { forgetOldest, forgetUnfinished, keepUnfinished, noteOnThePad } from "./unfinished.js";

/** @typedef {import("../../../model/workshop/editor.js").Editor} Editor */

/**
 * Refuses here what the park could not be saved with.
 * @param {Picture} picture
 * @param {Editor} editor
 */
function held(picture, { edition, kit }) {
  const all = [picture, ...ownPictures(edition).map(contentOf)];
  const bytes = all.reduce((sum, each) => sum + JSON.stringify(each ?? "").length, 0);
  if (bytes > kit.most.picture_bytes) {
    throw new Refusal({ code: "park_full", message: say("pictures.park-full") });
  }
  const id = newId();
  holdPicture(id, picture);
  return ownName(id);
}

/**
 * @param {Editor} editor
 * @param {import("./choose.js").Place} place
 * @param {{id?: string, strokes?: Stroke[], name?: string}} [start] An unfinished drawing has an
 *   `id`, and one that is in the park a `name`.
 */
export async function draw(editor, place, { id = newId(), strokes = [], name } = {}) {
  const isNew = (/** @type {Stroke[]} */ now) => now.length > 0 && !(name && same(now, strokes));
  noteOnThePad({ id, place, page: location.hash });
  const drawn = await openPad(strokes, editor.kit, (now) =>
    isNew(now) ? keepUnfinished(id, editor.id, now) : forgetUnfinished(id),
  );
  noteOnThePad(null);
  forgetOldest();
  if (!drawn) return null;
  const made = isNew(drawn) ? held({ strokes: drawn }, editor) : name;
  forgetUnfinished(id);
  return made ?? null;
}

/**
 * @param {Editor} editor
 * @param {File} file
 * @param {() => boolean} isWanted Asked once the file is read, which can take seconds.
 */
export async function takePhoto(editor, file, isWanted) {
  const upright = await readPhoto(file);
  try {
    const photo = isWanted() && (await cropPhoto(upright));
    return photo ? held({ photo }, editor) : null;
  } finally {
    release(upright);
  }
}
