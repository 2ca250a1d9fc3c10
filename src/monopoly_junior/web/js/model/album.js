// Where each sticker belongs in the album, which has a page for each ruleset, and how full that is.
import { box } from "./box.js";
import * as town from "./town/album.js";

/** The size of a page's two pictures, and of an ordinary sticker on each. */
export const SHAPES = {
  wide: { width: 1600, height: 1000, sticker: 184 },
  tall: { width: 1000, height: 1600, sticker: 200 },
};

/** @typedef {keyof typeof SHAPES} Shape */

/**
 * A sticker's middle, and its size if it is not the ordinary one. They are listed from the sky down
 * to the gate, which is the order for a keyboard.
 * @type {Record<string, Record<Shape, number[]>>}
 */
const SPOTS = {
  fireworks: { wide: [440, 120], tall: [225, 125] },
  "helicopter-ride": { wide: [1140, 115], tall: [820, 115] },
  "roller-coaster": { wide: [360, 335, 200], tall: [150, 370, 230] },
  "loop-the-loop": { wide: [575, 320, 200], tall: [850, 370, 230] },
  "ferris-wheel": { wide: [810, 270, 250], tall: [500, 260, 270] },
  "haunted-house": { wide: [135, 355], tall: [130, 615] },
  "balloon-stand": { wide: [1040, 335], tall: [870, 615] },
  "puppet-show": { wide: [140, 580], tall: [375, 570] },
  "magic-show": { wide: [350, 565], tall: [625, 570] },
  "merry-go-round": { wide: [565, 555, 200], tall: [140, 855, 220] },
  "bumper-cars": { wide: [785, 555], tall: [385, 820] },
  "water-slide": { wide: [1255, 380], tall: [635, 795] },
  "water-show": { wide: [1460, 520], tall: [865, 885] },
  "paddle-boats": { wide: [1235, 590], tall: [680, 1015] },
  "cotton-candy": { wide: [1000, 570], tall: [135, 1095] },
  "video-arcade": { wide: [590, 800], tall: [385, 1060] },
  "pony-ride": { wide: [150, 810], tall: [125, 1325] },
  "miniature-golf": { wide: [370, 800], tall: [345, 1280] },
  "loose-change": { wide: [1020, 810], tall: [645, 1275] },
  "rest-rooms": { wide: [1235, 810], tall: [880, 1200] },
  train: { wide: [1450, 880], tall: [830, 1465] },
};

/** Where the album's owner parks, at the gate. */
const PARKED = { wide: [805, 865, 200], tall: [475, 1480, 210] };

/**
 * A page is drawn by art/later/PICTURE-SHAPE.svg, or by the same in its ruleset's folder.
 * @type {Record<string, {picture: string, spots: typeof SPOTS, parked: typeof PARKED}>}
 */
export const PAGES = {
  park: { picture: "album", spots: SPOTS, parked: PARKED },
  town: { picture: "album-town", spots: town.SPOTS, parked: town.PARKED },
};

/**
 * A spot in percentages of its picture.
 * @param {Shape} shape
 * @param {number[]} spot
 */
export function placed(shape, [x, y, size = SHAPES[shape].sticker]) {
  const { width, height } = SHAPES[shape];
  return { x: (100 * x) / width, y: (100 * y) / height, size: (100 * size) / width };
}

/**
 * @param {readonly string[]} stickers
 * @param {string} page A ruleset.
 */
export function progress(stickers, page) {
  const { rides } = box.rulesets[page];
  const count = rides.filter((ride) => stickers.includes(ride)).length;
  return { count, all: rides.length, full: count === rides.length };
}
