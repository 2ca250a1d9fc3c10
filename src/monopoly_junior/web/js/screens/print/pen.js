// What sheets are drawn with: SVG in millimetres, whose fills print though backgrounds do not.
import { PATTERNS } from "../../model/print/patterns.js";
import { heightOf, LINE_HEIGHT, setIn } from "../../model/print/wrapping.js";
import { ruleset } from "../../model/words.js";
import { art, spaceArt } from "../../ui/art.js";
import { svg } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { measurer } from "../../ui/fitted.js";

/** Left, top, width and height. @typedef {[number, number, number, number]} Area */
/** @typedef {SVGElement | false | null | undefined | "" | 0} Drawn */

/** Large, because paper does not round letters' widths to pixels. */
const MEASURED_AT_PX = 200;
/** Letters of about 8 points. */
const READABLE = 2.8;

/** Where on a booth, or a sold sign, its owner's symbol is. @type {Record<string, number[]>} */
const SYMBOL_AT = { park: [0.26, 0.43], town: [0.34, 0.32] };

/** @type {(transform: string, kind: string, ...parts: (Drawn | Drawn[])[]) => SVGElement} */
const grouped = (transform, kind, ...parts) =>
  svg("g", { transform, class: kind }, ...parts.flat().flatMap((part) => part || []));

/** @type {(kind: string, ...parts: (Drawn | Drawn[])[]) => SVGElement} */
export const group = (kind, ...parts) => grouped("scale(1)", kind, ...parts);

/** @type {(x: number, y: number, turn: number, ...parts: (Drawn | Drawn[])[]) => SVGElement} */
export const at = (x, y, turn, ...parts) =>
  grouped(`translate(${x} ${y}) rotate(${turn})`, "", ...parts);

/** Made smaller, towards a point. @type {(x: number, y: number, by: number, parts: Drawn[]) => SVGElement} */
export const shrunk = (x, y, by, parts) =>
  grouped(`translate(${x} ${y}) scale(${by}) translate(${-x} ${-y})`, "", parts);

/** @type {(kind: string, area: Area, rx?: number) => SVGElement} */
export const rect = (kind, [x, y, width, height], rx = 0) =>
  svg("rect", { class: kind, x, y, width, height, rx });

/** @type {(kind: string, cx: number, cy: number, r: number) => SVGElement} */
export const disc = (kind, cx, cy, r) => svg("circle", { class: kind, cx, cy, r });

/** @type {(kind: string, d: string) => SVGElement} */
export const path = (kind, d) => svg("path", { class: kind, d });

/** Shows only what lies in the area. @type {(area: Area, ...parts: SVGElement[]) => SVGElement} */
export const cropped = ([x, y, width, height], ...parts) =>
  svg("svg", { x, y, width, height, viewBox: [x, y, width, height].join(" ") }, ...parts);

/** @type {(drawing: SVGElement, area: Area) => SVGElement} */
export function placed(drawing, [x, y, width, height]) {
  return svg("svg", { class: "paper-picture", x, y, width, height }, drawing);
}

/**
 * @param {string} name A drawing, a space's picture, or `booth:CAR`.
 * @param {Area} area
 * @returns {SVGElement}
 */
export function picture(name, area) {
  if (name.startsWith("car-")) return placed(carArt(name.slice(4), null), area);
  if (!name.startsWith("booth:")) {
    const drawing = spaceArt(name);
    drawing.dataset.picture = name;
    return placed(drawing, area);
  }
  const [car, [x, y, width, height]] = [name.slice(6), area];
  const side = Math.min(width, height);
  const [left, top] = [x + (width - side) / 2, y + (height - side) / 2];
  const [across, down] = SYMBOL_AT[ruleset];
  const symbol = art(`symbol-${car}`);
  return group(
    `car-${car}`,
    picture("booth", area),
    placed(symbol, [left + side * across, top + side * down, side * 0.48, side * 0.48]),
  );
}

/**
 * Pictures side by side in the middle of an area, as large as they can be.
 * @param {string[]} names
 * @param {Area} area
 */
export function inRow(names, [x, y, width, height]) {
  const shares = names.map((name) => (name === "hop" ? 0.5 : 1));
  const whole = shares.reduce((total, share) => total + share + 0.08, 0);
  const unit = Math.min(height, width / whole);
  let left = x + (width - unit * (whole - 0.08)) / 2;
  return names.map((name, index) => {
    const drawn = picture(name, [left, y, unit * shares[index], height]);
    left += unit * (shares[index] + 0.08);
    return drawn;
  });
}

/**
 * Text in the middle of an area, wrapped and made smaller until it fits.
 * @param {string} text
 * @param {Area} area
 * @param {number} most The size of its letters, if there is room.
 * @param {{kind?: string, left?: boolean}} [how]
 */
export function words(text, [x, y, width, height], most, { kind = "", left = false } = {}) {
  const { size, lines } = setIn(text, { width, height }, most, measurer(MEASURED_AT_PX));
  const first = y + (height - (lines.length - 1) * size * LINE_HEIGHT) / 2 + size * 0.36;
  const style = { "font-size": size, "text-anchor": left ? "start" : "middle" };
  const rows = lines.map((line, index) =>
    svg("text", { x: left ? x : x + width / 2, y: first + index * size * LINE_HEIGHT }, line),
  );
  return svg("g", { class: `paper-words ${kind}`, ...style, "stroke-width": size / 6 }, ...rows);
}

/**
 * How much height to give a text. A long one takes it from its picture before it gets small.
 * @type {(text: string, width: number, range: [usual: number, most: number]) => number}
 */
export const heightFor = (text, width, [usual, most]) =>
  Math.min(most, Math.max(usual, heightOf(text, width, READABLE, measurer(MEASURED_AT_PX))));

/** A pair's colour and pattern. @type {(colour: string, area: Area) => SVGElement} */
export function band(colour, area) {
  const [x, y, width, height] = area;
  const count = Math.round(width / (height * 0.72));
  const side = width / count;
  const shapes = Array.from({ length: PATTERNS[colour] ? count : 0 }, (_, index) => {
    const place = `translate(${x + index * side} ${y + (height - side) / 2}) scale(${side / 10})`;
    return grouped(place, "", path("paper-pattern", PATTERNS[colour]));
  });
  return group(`colour-${colour}`, rect("paper-band", area), shapes);
}

/**
 * An amount that is handed out is on a note, so that it never looks like a price.
 * @param {string} amount
 * @param {Area} area
 */
export function noteOf(amount, area) {
  const [x, y, width, height] = area;
  const under = rect("pink", [x + 0.8, y + 0.8, width, height], 1.2);
  return group("", under, rect("lime", area, 1.2), words(amount, area, height * 0.68));
}

/** An amount that is simply spent. @type {(amount: string, area: Area) => SVGElement} */
export function ticketOf(amount, area) {
  const [x, y, width, height] = area;
  const inside = /** @type {Area} */ ([x + width * 0.2, y, width * 0.6, height]);
  const figure = words(`−${amount}`, inside, height * 0.58, { kind: "on-dark" });
  return group("", picture("ticket", area), figure);
}
