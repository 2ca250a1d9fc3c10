// From a chosen file to a small JPEG. Only pixels pass through a canvas, so no camera data can.
import { Refusal } from "../../../model/refusal.js";
import { say } from "../../../model/words.js";

/** @typedef {import("../../../model/pictures/crop.js").Crop} Crop */

const SIDE = 512;
/** So that a park has room for a photo on every space and on fifty cards. */
const AIM_BYTES = 60_000;
const QUALITIES = [0.85, 0.75, 0.65, 0.5, 0.35, 0.2, 0.1];
const MOST_MEGABYTES = 100;
const MOST_MEGAPIXELS = 250;
/** Enough to zoom in on a face, and well inside iOS's limit of 4096 by 4096 for a canvas. */
const WORKING = { pixels: 6_000_000, side: 4096 };

/** @type {(width: number, height: number) => HTMLCanvasElement} */
export const newCanvas = (width, height) =>
  Object.assign(document.createElement("canvas"), { width, height });

/** iOS has little memory for canvases, and is slow to take it back unasked. @param {HTMLCanvasElement} canvas */
export const release = (canvas) => Object.assign(canvas, { width: 0, height: 0 });

/** White, since a JPEG would make black of what is transparent. @param {HTMLCanvasElement} canvas */
function blank(canvas) {
  const context = canvas.getContext("2d");
  if (!context) throw unreadable();
  context.resetTransform();
  context.imageSmoothingQuality = "high";
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

const unreadable = () => new Refusal({ code: "unreadable", message: say("photo.unreadable") });

function tooBig() {
  const message = say("photo.too-big", { megabytes: MOST_MEGABYTES, megapixels: MOST_MEGAPIXELS });
  return new Refusal({ code: "too_big", message });
}

/**
 * An `img` is turned by its EXIF in every browser. It waits for `load`, which tells the size before
 * any pixel is decoded.
 * @param {string} src
 * @returns {Promise<HTMLImageElement>}
 */
const loaded = (src) =>
  new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(unreadable());
    image.src = src;
  });

/** @param {HTMLImageElement} image */
function workingCopy(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  if (!width || !height) throw unreadable();
  if (width * height > MOST_MEGAPIXELS * 1e6) throw tooBig();
  const fits = [
    Math.sqrt(WORKING.pixels / (width * height)),
    WORKING.side / Math.max(width, height),
  ];
  const scale = Math.min(1, ...fits);
  const canvas = newCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = blank(canvas);
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Some drawings can be shown and yet not be read back. That is better found out now.
  context.getImageData(0, 0, 1, 1);
  return canvas;
}

/** The photo upright, on a canvas to `release` afterwards. @param {Blob} file */
export async function readPhoto(file) {
  if (file.size > MOST_MEGABYTES * 1e6) throw tooBig();
  const address = URL.createObjectURL(file);
  try {
    return workingCopy(await loaded(address));
  } catch (error) {
    throw error instanceof DOMException ? unreadable() : error;
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @type {(square: HTMLCanvasElement, photo: HTMLCanvasElement, crop: Crop) => void} */
export function paintCrop(square, photo, crop) {
  const context = blank(square);
  context.translate(square.width / 2, square.height / 2);
  context.scale(square.width / crop.side, square.height / crop.side);
  context.translate(crop.width / 2 - crop.x, crop.height / 2 - crop.y);
  context.rotate((crop.turns * Math.PI) / 2);
  context.drawImage(photo, -photo.width / 2, -photo.height / 2);
}

/** The cropped square as a JPEG in base 64. @type {(photo: HTMLCanvasElement, crop: Crop) => string} */
export function encodeCrop(photo, crop) {
  // In two steps, since some browsers skip pixels when they shrink by much more than half.
  const [large, small] = [newCanvas(2 * SIDE, 2 * SIDE), newCanvas(SIDE, SIDE)];
  paintCrop(large, photo, crop);
  blank(small).drawImage(large, 0, 0, SIDE, SIDE);
  let base64 = "";
  for (const quality of QUALITIES) {
    base64 = small.toDataURL("image/jpeg", quality).split(",")[1];
    if (base64.length * 0.75 <= AIM_BYTES) break;
  }
  for (const canvas of [large, small]) release(canvas);
  return base64;
}
