// Paper, and how pieces share a sheet. All lengths in print are millimetres.

/** @typedef {"a4" | "letter"} Paper */
/** @typedef {{width: number, height: number}} Size */

/** What is printed on. It fits both papers, 10 mm from the sides and 14 mm from either end. */
export const FRAME = { width: 190, height: 250 };
/** The top of the frame says what the sheet is, and what to do with it. */
export const HEADING = 12;

/** Where Unicode's locale data gives Letter as the paper size. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE".split(" ");

/**
 * A language with no region, such as "en", says nothing about paper.
 * @param {readonly string[]} tags The device's languages, the most wanted first.
 * @returns {Paper}
 */
export function paperFor(tags) {
  const regions = tags.flatMap((tag) => tag.match(/^\w+(?:-\w{4})?-([a-z]{2})\b/i)?.[1] ?? []);
  return LETTER_REGIONS.includes(regions[0]?.toUpperCase()) ? "letter" : "a4";
}

/** @param {Size} piece */
function gridFor({ width, height }) {
  const [columns, rows] = [FRAME.width / width, (FRAME.height - HEADING) / height].map(Math.floor);
  return { columns, rows };
}

/** @param {Size} piece */
export function perSheet(piece) {
  const { columns, rows } = gridFor(piece);
  return columns * rows;
}

/**
 * Pieces lie edge to edge, so that one cut serves two.
 * @template T
 * @param {T[]} pieces
 * @param {Size} size
 * @returns {{piece: T, x: number, y: number}[][]} Each sheet's pieces, with their top left corners.
 */
export function onSheets(pieces, size) {
  const [{ columns }, each] = [gridFor(size), perSheet(size)];
  const left = (FRAME.width - columns * size.width) / 2;
  return Array.from({ length: Math.ceil(pieces.length / each) }, (_, sheet) =>
    pieces.slice(sheet * each, (sheet + 1) * each).map((piece, index) => ({
      piece,
      x: left + (index % columns) * size.width,
      y: HEADING + Math.floor(index / columns) * size.height,
    })),
  );
}
