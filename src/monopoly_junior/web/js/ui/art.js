import { backend } from "../backend/backend.js";
import { say } from "../model/words.js";
import { h } from "./dom.js";

/** @type {Record<string, string>} */
const drawings = {};
/** @type {Map<string, Promise<unknown>>} */
const later = new Map();

export async function loadArt() {
  Object.assign(drawings, await backend.art("art"));
}

/** Pictures that the first screen does without. @param {"later" | "rides"} folder Under art/. */
export async function loadLaterArt(folder = "later") {
  if (!later.has(folder)) {
    const loading = backend.art(folder).then((more) => Object.assign(drawings, more));
    later.set(folder, loading);
    loading.catch(() => later.delete(folder));
  }
  await later.get(folder);
}

/** @param {string} name One of our own files under art/. */
export function art(name) {
  const holder = document.createElement("template");
  holder.innerHTML = drawings[name];
  const picture = /** @type {SVGSVGElement} */ (holder.content.querySelector("svg"));
  picture.classList.add("art", `art-${name}`);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/**
 * The four railroads share one drawing and one sound, and the French board has a café.
 * @param {string} picture
 */
export function drawingOf(picture) {
  if (picture.endsWith("-train")) return "train";
  return picture.replace("rest-rooms", say("language.rest-rooms-picture"));
}

/** @param {string} picture A space's picture, as an edition names it. */
export function spaceArt(picture) {
  const drawing = art(drawingOf(picture));
  if (picture.endsWith("-train")) drawing.classList.add(`car-${picture.split("-")[0]}`);
  return drawing;
}

/** @param {string} car */
export const boothArt = (car) => h(`span.booth.car-${car}`, {}, art("booth"), art(`symbol-${car}`));

export function backdropArt() {
  const park = art("park");
  park.setAttribute("preserveAspectRatio", "xMidYMax slice");
  const sky = [art("cloud"), art("cloud"), art("sun")];
  return h(".backdrop", {}, h(".dusk"), sky, park);
}
