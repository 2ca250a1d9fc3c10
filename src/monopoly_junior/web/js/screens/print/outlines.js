// Redraws the pictures on a sheet as lines to colour in.
import { PAGE, pathThrough } from "../../model/pictures/strokes.js";
import { traceDrawing, tracePhoto } from "../../model/print/tracing.js";
import { contentOf } from "../../ui/art.js";
import { ownId } from "../../ui/awaited-art.js";
import { framedImage } from "../../ui/own-art.js";

const SHAPES = ".paper-picture .art:not(.art-own) :is(path, rect, circle, ellipse, polygon, line)";
const [INK, PAPER] = ["var(--ink)", "var(--white)"];
/** In a picture's own units: a stroke this thick is a shape to colour, and gets a line round it. */
const THICK = 4;
const LINE = 1.3;
/** Our outlines are made thinner, to leave room for a crayon. */
const THINNER = 0.6;
const TRACED_PX = 512;

/** @type {WeakMap<Picture, Promise<string>>} */
const tracings = new WeakMap();

/** A rope or a roof is one path twice: wide in ink, and narrower in colour. @param {Element} shape */
const liesOnItsOutline = (shape) =>
  shape.hasAttribute("d") &&
  shape.getAttribute("d") === shape.previousElementSibling?.getAttribute("d");

/**
 * @param {Element} shape
 * @param {{fill: string, stroke: string, width: number, faint: boolean}} look
 * @param {string} ink As the browser writes that colour.
 */
function outline(shape, { fill, stroke, width, faint }, ink) {
  const { style } = /** @type {SVGElement} */ (shape);
  const filled = fill !== "none";
  // Shadows, tints and gleams have no shape of their own.
  if (faint) return shape.remove();
  if (filled && fill !== ink) style.fill = PAPER;
  if (stroke === "none") {
    if (fill !== ink) Object.assign(style, { stroke: INK, strokeWidth: LINE });
  } else if (stroke === ink) {
    if (width <= THICK || filled) style.strokeWidth = `${width * THINNER}`;
  } else if (liesOnItsOutline(shape)) {
    style.stroke = PAPER;
  } else if (width < THICK) {
    const isGlint = shape.matches(".line-white") && width < 2.5;
    if (!isGlint) Object.assign(style, { stroke: INK, strokeWidth: LINE });
  } else {
    const edge = /** @type {SVGElement} */ (shape.cloneNode());
    Object.assign(edge.style, { stroke: INK, strokeWidth: width + 2 * LINE });
    shape.before(edge);
    style.stroke = PAPER;
  }
}

/** @type {(picture: Picture, frame: Element) => Promise<string>} */
async function trace(picture, frame) {
  const canvas = Object.assign(document.createElement("canvas"), {
    width: TRACED_PX,
    height: TRACED_PX,
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(pen, { fillStyle: "white", lineCap: "round", lineJoin: "round" });
  pen.fillRect(0, 0, TRACED_PX, TRACED_PX);
  if (picture.strokes) {
    const palette = getComputedStyle(document.documentElement);
    pen.scale(TRACED_PX / PAGE, TRACED_PX / PAGE);
    for (const { crayon, width, points } of picture.strokes) {
      Object.assign(pen, {
        strokeStyle: palette.getPropertyValue(`--${crayon}`),
        lineWidth: width,
      });
      pen.stroke(new Path2D(pathThrough(points)));
    }
  } else {
    const photo = await decoded(frame.querySelector("image")?.getAttribute("href") ?? "");
    const side = Math.min(photo.naturalWidth, photo.naturalHeight);
    const [left, top] = [(photo.naturalWidth - side) / 2, (photo.naturalHeight - side) / 2];
    if (side) pen.drawImage(photo, left, top, side, side, 0, 0, TRACED_PX, TRACED_PX);
  }
  const pixels = pen.getImageData(0, 0, TRACED_PX, TRACED_PX);
  const darkness = (picture.strokes ? traceDrawing : tracePhoto)(pixels.data, TRACED_PX);
  for (const [at, dark] of darkness.entries())
    pixels.data.fill(255 - 205 * dark, 4 * at, 4 * at + 3);
  pen.putImageData(pixels, 0, 0);
  const address = URL.createObjectURL(
    await new Promise((done) => canvas.toBlob(/** @type {BlobCallback} */ (done))),
  );
  await decoded(address);
  return address;
}

/** A photo that is damaged within has no size, and its frame stays empty. @param {string} src */
async function decoded(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(() => {});
  return image;
}

/** @param {Element} frame */
async function outlineOwn(frame) {
  const picture = contentOf(ownId(frame.getAttribute("data-picture")) ?? "");
  if (!picture) return;
  const tracing = tracings.get(picture) ?? trace(picture, frame);
  tracings.set(picture, tracing);
  frame.replaceChildren(framedImage(await tracing));
  const image = /** @type {SVGImageElement} */ (frame.querySelector("image"));
  await new Promise((done) => Object.assign(image, { onload: done, onerror: done }));
}

/** @param {Element} holder It is in the page, where shapes have colours, and its pictures have come. */
export async function toOutlines(holder) {
  const ink = getComputedStyle(document.documentElement).color;
  // All is read before anything is changed, so that styles are worked out once.
  const looks = [...holder.querySelectorAll(SHAPES)].map((shape) => {
    const { fill, stroke, strokeWidth, opacity } = getComputedStyle(shape);
    const look = { fill, stroke, width: Number.parseFloat(strokeWidth), faint: opacity !== "1" };
    return { shape, look };
  });
  for (const { shape, look } of looks) outline(shape, look, ink);
  for (const sheet of holder.querySelectorAll(".on-paper")) sheet.classList.add("outlines");
  await Promise.all([...holder.querySelectorAll(".art-own")].map(outlineOwn));
}
