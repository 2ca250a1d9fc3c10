// A pupil's picture. A class has more children than there are drivers, so each driver stands before
// a coloured shape, like the label on a coat peg. It needs css/later/.
import { svg } from "./dom.js";
import { driverArt } from "./driver.js";

/** Each colour has its own shape, for a child who confuses colours and for a page printed in grey. */
const PEGS = Object.entries({
  red: "M50 96C-24 52 2-18 50 14C98-18 124 52 50 96Z",
  blue: "M17 5H83Q95 5 95 17V83Q95 95 83 95H17Q5 95 5 83V17Q5 5 17 5Z",
  yellow:
    "M50 2 65 15 85 15 85 35 98 50 85 65 85 85 65 85 50 98 35 85 15 85 15 65 2 50 15 35 15 15 35 15Z",
  green: "M50 2 98 36 88 95H12L2 36Z",
  purple: "M50 14A26 26 0 1 1 86 50A26 26 0 1 1 50 86A26 26 0 1 1 14 50A26 26 0 1 1 50 14Z",
  orange: "M50 3A47 47 0 1 1 50 97A47 47 0 1 1 50 3Z",
  teal: "M5 5H95V52Q95 84 50 98Q5 84 5 52Z",
  pink: "M3 8 27 22 50 2 73 22 97 8 90 94H10Z",
});

/**
 * The first digit of her id chooses the shape, so it never changes. The server deals ids so that
 * pupils with one driver differ in it.
 * @param {{id: string, driver: string}} pupil
 * @param {import("../model/moods.js").Mood} [mood]
 */
export function pupilArt({ id, driver }, mood = "calm") {
  const [colour, outline] = PEGS[(Number.parseInt(id[0], 16) || 0) % PEGS.length];
  const bust = svg(
    "g",
    { class: `driver-art driver-${driver}`, transform: "translate(14 17) scale(.72)" },
    ...driverArt(driver, mood).children,
  );
  const frame = { class: `art pupil-art peg-${colour}`, viewBox: "0 0 100 100" };
  const shape = svg("path", { class: colour, d: outline, "stroke-width": 2.5 });
  return svg("svg", { ...frame, "aria-hidden": "true" }, shape, bust);
}
