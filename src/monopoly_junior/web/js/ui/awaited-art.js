// Fills in the pictures that are not in the first load: everyday ones, the town's, and a park's own.
import { backend } from "../backend/backend.js";
import { Refusal } from "../model/refusal.js";
import { art, contentOf, hasArt, holdPicture, loadLaterArt } from "./art.js";
import { emptyFrame, framedDrawing, framedPhoto } from "./own-art.js";
import { loadTown } from "./ruleset.js";

const OWN = "own:";
const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 60_000;

/** @type {Map<string, Promise<Picture>>} */
const fetching = new Map();
/** Each picture is drawn once, and then copied. @type {WeakMap<Picture, {shapes: Element, decoded: Promise<unknown>}>} */
const drawn = new WeakMap();

/** The id in `own:ID`. @param {string | null | undefined} name */
export const ownId = (name) => (name?.startsWith(OWN) ? name.slice(OWN.length) : null);

/** @param {string} id */
export const ownName = (id) => OWN + id;

/** An own picture's content, which is asked for once however many show it. @param {string} id */
const fetchPicture = async (id) => contentOf(id) ?? fetching.get(id) ?? ask(id);

/** @param {string} id */
function ask(id) {
  const coming = backend
    .picture(id)
    .then((picture) => {
      holdPicture(id, picture);
      return picture;
    })
    .finally(() => fetching.delete(id));
  fetching.set(id, coming);
  return coming;
}

/** @param {Picture} picture */
function draw({ strokes = [], photo }) {
  if (!photo) return { shapes: framedDrawing(strokes), decoded: Promise.resolve() };
  const shapes = framedPhoto(photo);
  const image = new Image();
  image.src = shapes.querySelector("image")?.getAttribute("href") ?? "";
  // One that is damaged within stays an empty frame. Keeping the image keeps it in the cache.
  const done = () => image;
  return { shapes, decoded: image.decode().then(done, done) };
}

/** @type {(frame: Element, id: string) => Promise<unknown>} */
async function fillOwn(frame, id) {
  // With no wait when the content is here, so that a redrawn tile never blinks.
  let picture = contentOf(id);
  if (!picture) {
    frame.replaceChildren(emptyFrame());
    picture = await fetchPicture(id);
  }
  const original = drawn.get(picture) ?? draw(picture);
  drawn.set(picture, original);
  frame.replaceChildren(original.shapes.cloneNode(true));
  return original.decoded;
}

/** @type {(frame: Element, name: string) => Promise<void>} */
async function fillOurs(frame, name) {
  await loadLaterArt("everyday");
  if (!hasArt(name)) await loadTown();
  frame.replaceChildren(...art(name).childNodes);
}

/**
 * Says whether the picture came. If not, it is asked for again for as long as it is on the page.
 * @param {Element} frame
 * @param {string} name
 */
export async function fillIn(frame, name, retryMs = FIRST_RETRY_MS) {
  const id = ownId(name);
  try {
    await (id ? fillOwn(frame, id) : fillOurs(frame, name));
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const again = () => fillIn(frame, name, Math.min(2 * retryMs, LAST_RETRY_MS));
    setTimeout(() => frame.isConnected && again(), retryMs);
    return false;
  }
}
