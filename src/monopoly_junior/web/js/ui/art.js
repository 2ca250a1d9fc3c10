import { backend } from "../backend/backend.js";
import { ruleset, say } from "../model/words.js";
import { h, svg } from "./dom.js";

/** What a ruleset has in place of the park's drawings. @type {Record<string, Record<string, string>>} */
const PIECES = {
  town: {
    "car-red": "token-red",
    "car-blue": "token-blue",
    "car-green": "token-green",
    "car-yellow": "token-yellow",
    booth: "sold-sign",
    park: "town",
  },
};

/** @type {Record<string, string>} */
const drawings = {};
/** @type {Map<string, Promise<unknown>>} */
const later = new Map();
/** Own pictures, by id. @type {Map<string, Picture>} */
const contents = new Map();
/** @type {Set<Promise<boolean>>} */
const awaited = new Set();
/** @type {typeof import("./awaited-art.js") | null} */
let filler = null;
let fillerFailures = 0;

export async function loadArt() {
  Object.assign(drawings, await backend.art("art"));
}

/** Pictures that the first screen does without. @param {"later" | "rides" | "everyday" | "town"} folder Under art/. */
export async function loadLaterArt(folder = "later") {
  if (!later.has(folder)) {
    const loading = backend.art(folder).then((more) => Object.assign(drawings, more));
    later.set(folder, loading);
    loading.catch(() => later.delete(folder));
  }
  await later.get(folder);
}

/** @param {string} name */
export const hasArt = (name) => name in drawings;

/**
 * One of our own files under art/. A car, the booth or the park is that of the page's ruleset.
 * @param {string} name
 */
export const art = (name) => artIn(ruleset, name);

/**
 * @param {string} of A ruleset. Until its pictures are here, the park's stand in.
 * @param {string} name
 */
export function artIn(of, name) {
  const own = PIECES[of]?.[name];
  const piece = own && hasArt(own) ? own : name;
  const holder = document.createElement("template");
  holder.innerHTML = drawings[piece];
  const picture = /** @type {SVGSVGElement} */ (holder.content.querySelector("svg"));
  picture.classList.add("art", `art-${name}`, `art-${piece}`);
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

/** @param {string} name A picture of everyday life or of the town, or `own:ID`. */
function awaitedArt(name) {
  const kind = name.split(":")[0];
  const frame = svg("svg", {
    class: `art art-${kind}`,
    viewBox: "0 0 100 100",
    "aria-hidden": "true",
  });
  const filling = fillIn(frame, name);
  awaited.add(filling);
  filling.finally(() => awaited.delete(filling));
  return /** @type {SVGSVGElement} */ (frame);
}

/** @type {(frame: Element, name: string) => Promise<boolean>} */
async function fillIn(frame, name) {
  try {
    filler ??= await import(`./awaited-art.js${fillerFailures ? `?${fillerFailures}` : ""}`);
  } catch {
    fillerFailures += 1;
    setTimeout(() => frame.isConnected && fillIn(frame, name), 3000);
  }
  return filler?.fillIn(frame, name) ?? false;
}

/** Waits for the pictures that are on their way, and says whether they all came. */
export const picturesReady = async () => (await Promise.all(awaited)).every(Boolean);

/** Lets a picture be shown before it is saved. @type {(id: string, picture: Picture) => unknown} */
export const holdPicture = (id, picture) => contents.set(id, picture);

/** @param {string} id Of an own picture that is held, or has been shown. */
export const contentOf = (id) => contents.get(id);

/**
 * One that is not in the first load is given at once too, and fills itself when it has come.
 * @param {string} picture A space's picture, as an edition names it.
 */
export function spaceArt(picture) {
  const name = drawingOf(picture);
  if (!drawings[name]) return awaitedArt(name);
  const drawing = art(name);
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
