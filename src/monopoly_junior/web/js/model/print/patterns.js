// A pair's pattern on paper: one shape in a square of 10, repeated along the band. They follow
// css/bands.css, but where two differ there only in colour, here they differ in shape.

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0Z`;

/** @type {Record<string, string>} */
export const PATTERNS = {
  purple: disc(5, 5, 2.6),
  "light-blue": "M1 3.6H9V6.4H1Z",
  magenta: "M0.5 1H4L9.5 9H6Z",
  orange: "M3.4 1H6.6V9H3.4Z",
  red: "M0 0H5V10H10V5H0Z",
  yellow: "M5 1.5 9 8.5H1Z",
  green: disc(5, 5, 4) + disc(5, 5, 2),
  "dark-blue": "",
  brown: "M3.7 1H6.3V3.7H9V6.3H6.3V9H3.7V6.3H1V3.7H3.7Z",
  pink: disc(2.5, 2.5, 1.4) + disc(7.5, 7.5, 1.4),
  turquoise: "M1 1H5L9 5 5 9H1L5 5Z",
  lime: "M5 0.5 9 5 5 9.5 1 5Z",
  grey: "M1.5 1.5H8.5V8.5H1.5ZM3.6 3.6H6.4V6.4H3.6Z",
  black: "M1 3H9A4 5 0 0 1 1 3Z",
  white: "M5 0.8 6.3 3.6 9.3 3.9 7.1 6 7.7 9 5 7.5 2.3 9 2.9 6 0.7 3.9 3.7 3.6Z",
};
