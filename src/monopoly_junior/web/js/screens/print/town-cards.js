// The pictures on the cards that only the town has. They lie between 5 and 42 across, and 4 and 37 down.
import { box } from "../../model/box.js";
import { range } from "../../model/numbers.js";
import { money, say } from "../../model/words.js";
import { band, disc, group, inRow, noteOf, picture, words } from "./pen.js";

/** @typedef {import("./pen.js").Area} Area */
/** @typedef {import("./pen.js").Drawn} Drawn */

const TOKEN = "car-red";

/** The places that may be had for free, with a row for each colour. @param {Space[]} places */
function gifts(places) {
  const colours = [...new Set(places.flatMap(({ colour }) => colour ?? []))];
  const rows = colours.flatMap((colour, row) => {
    const pictures = places.flatMap((place) => (place.colour === colour ? place.picture : []));
    const top = 13.5 + row * 12;
    return colours.length === 1
      ? [...inRow(pictures, [5, top, 37, 17.5]), band(colour, [7, 32, 33, 5])]
      : [...inRow(pictures, [17, top, 25, 11.5]), band(colour, [5.5, top + 3.5, 11, 5])];
  });
  return [...inRow([TOKEN, "hop", "gift"], [5, 4, 37, 9]), ...rows];
}

/** Numbered steps, side by side. @type {(count: number, area: Area) => SVGElement[]} */
function stones(count, [x, y, width, height]) {
  const side = Math.min(width / count, height / 1.5);
  return range(count).flatMap((n) => [
    picture("stepping-stone", [x + n * side, y, side, side * 1.5]),
    words(`${n + 1}`, [x + n * side, y + side * 0.6, side, side * 0.86], side * 0.62),
  ]);
}

/** @type {Partial<Record<Card["kind"], (card: Card, places: Space[]) => Drawn[]>>} */
export const TOWN_MEANINGS = {
  free: (_, places) => gifts(places),
  colour: (_, places) => gifts(places),
  "up-to": ({ amount }) => [
    picture(TOKEN, [15, 4.5, 17, 17]),
    ...stones(amount, [7.5, 23, 34.5, 14]),
  ],
  "step-or-card": () => [
    picture(TOKEN, [10, 4.5, 14, 14]),
    ...stones(1, [27, 5, 10, 13.5]),
    words(say("printing.or"), [14, 19, 19, 4.5], 3.6),
    picture("deck", [14, 23.5, 19, 14]),
  ],
  birthday: ({ amount }) => [
    picture("party-cake", [14, 4.5, 19, 16.5]),
    ...box.cars
      .slice(1)
      .flatMap((car, n) => [
        picture(`car-${car}`, [6 + n * 12.2, 21.5, 10, 10]),
        noteOf(`+${money(amount)}`, [5.7 + n * 12.2, 32, 10.4, 4.6]),
      ]),
  ],
  "jail-free": () => [
    picture("open-jail", [5.5, 7, 27, 27]),
    picture("jail-key", [28, 20, 15, 15]),
  ],
  token: ({ car }) => [
    group(`car-${car}`, disc("paper-pale", 15.5, 20, 11), picture(`car-${car}`, [6, 10.5, 19, 19])),
    picture("hop", [24, 7, 8, 8]),
    picture("anywhere", [27.5, 14, 15, 15]),
  ],
};
