// Draws a park's own picture in a frame, to the scale of ours.
import { PAGE, pathThrough } from "../model/pictures/strokes.js";
import { svg } from "./dom.js";

const SQUARE = { x: 3, y: 3, width: 94, height: 94 };

/** @param {Stroke} stroke */
export const strokeArt = ({ crayon, width, points }) =>
  svg("path", { class: `line-${crayon}`, "stroke-width": width, d: pathThrough(points) });

/** Its corners are just round enough to cover those of what it frames. @param {Element[]} content */
const framed = (...content) =>
  svg(
    "g",
    {},
    svg("rect", { ...SQUARE, class: "white bare" }),
    ...content,
    svg("rect", { ...SQUARE, rx: 4 }),
  );

export const emptyFrame = () => framed();

/** @param {Stroke[]} strokes */
export const framedDrawing = (strokes) =>
  framed(svg("svg", { ...SQUARE, viewBox: `0 0 ${PAGE} ${PAGE}` }, ...strokes.map(strokeArt)));

/** All copies share one address, so the photo is decoded once. @param {string} base64 */
export function framedPhoto(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return framedImage(URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" })));
}

/** @param {string} href */
export const framedImage = (href) =>
  framed(svg("image", { ...SQUARE, href, preserveAspectRatio: "xMidYMid slice" }));
