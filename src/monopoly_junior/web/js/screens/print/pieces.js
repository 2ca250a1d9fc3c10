// What is folded: booths and cars, which stand as tents on a glued floor, and the die.
import { box } from "../../model/box.js";
import { dealsFor } from "../../model/print/deals.js";
import { NET, pipsOf } from "../../model/print/die.js";
import { FRAME, HEADING } from "../../model/print/paper.js";
import { say } from "../../model/words.js";
import { carArt } from "../../ui/driver.js";
import { at, disc, group, path, picture, placed, rect, words } from "./pen.js";
import { heading, sheetsOf } from "./sheet.js";

/** @typedef {{width: number, side: number, floor: number}} Tent */

const BOOTH = { width: 23.5, side: 24, floor: 15 };
const CAR = { width: 34, side: 33, floor: 19 };
const DIE = { side: 28, tab: 8 };
const TURNS = { top: 0, right: 90, bottom: 180, left: 270 };

/** @param {Tent} tent */
const unfolded = ({ width, side, floor }) => ({ width, height: 2 * (side + floor) });

/**
 * Two sides that meet at the ridge, and two floors, of which one is glued over the other.
 * @param {Tent} tent
 * @param {string} car
 * @param {(area: import("./pen.js").Area) => SVGElement} draw
 */
function tentOf({ width, side, floor }, car, draw) {
  const left = -width / 2;
  /** @param {boolean} glued */
  const half = (glued) => [
    rect("paper-pale bare", [left, 0, width, side]),
    draw([left + 1.5, 1.5, width - 3, side - 3]),
    rect(glued ? "paper-glue" : "tint bare", [left, side, width, floor]),
    !glued && rect("white bare", [left + 2, side + floor / 2 - 3, width - 4, 6], 3),
    words(
      glued ? say("printing.glue") : say(`car.${car}`),
      [left + 3, side, width - 6, floor],
      3.4,
    ),
    path("paper-fold", `M${left} ${side}h${width}`),
  ];
  const ridge = path("paper-fold", `M${left} 0h${width}`);
  const both = [at(0, 0, 180, half(true)), ...half(false), ridge];
  return group(`car-${car}`, at(width / 2, side + floor, 0, both));
}

/** @param {import("./set.js").Printable} park */
export function boothSheets({ board }) {
  const each = Math.max(...dealsFor(board).map(({ pieces }) => pieces));
  const booths = box.cars.flatMap((car) => Array(each).fill(car));
  /** @param {string} car */
  const draw = (car) => [tentOf(BOOTH, car, (area) => picture(`booth:${car}`, area))];
  return sheetsOf(booths, unfolded(BOOTH), draw, [
    say("printing.booths"),
    say("printing.tent-how"),
  ]);
}

function dieNet() {
  const { side, tab } = DIE;
  const half = side / 2;
  const squares = NET.map(({ face, column, row, tabs }) => {
    const edges = Object.entries(TURNS).map(([edge, turn]) => {
      const [across, down] = [Math.sin, Math.cos].map((part) =>
        Math.round(part((turn * Math.PI) / 180)),
      );
      const joined = NET.some(
        (other) => other.column === column + across && other.row === row - down,
      );
      const tabbed = tabs.some((each) => each === edge);
      const outline = `M${-half} ${-half}l${tab} ${-tab}h${side - 2 * tab}l${tab} ${tab}`;
      return at(
        0,
        0,
        turn,
        tabbed && [
          path("paper-glue paper-cut", outline),
          words(say("printing.glue"), [tab - half, -half - tab, side - 2 * tab, tab], 2.8),
        ],
        // Two squares share a fold, and only one of them draws it.
        !(joined && turn >= 180) &&
          path(joined || tabbed ? "paper-fold" : "paper-cut", `M${-half} ${-half}h${side}`),
      );
    });
    const pips = pipsOf(face).map(([x, y]) =>
      disc("ink", x * side * 0.24, y * side * 0.24, side * 0.08),
    );
    const ground = rect("cream", [1.5 - half, 1.5 - half, side - 3, side - 3], 4);
    return at(column * side + half, row * side + half, 0, ground, pips, edges);
  });
  return at((FRAME.width - 4 * side - tab) / 2, HEADING + 4, 0, squares);
}

export function carAndDieSheets() {
  const { width, height } = unfolded(CAR);
  const step = FRAME.width / box.cars.length;
  const cars = box.cars.map((car, seat) =>
    at(
      seat * step + (step - width) / 2,
      HEADING + 2,
      0,
      tentOf(CAR, car, (area) => placed(carArt(car, box.drivers[seat]), area)),
      rect("paper-cut", [0, 0, width, height]),
    ),
  );
  const die = at(
    0,
    HEADING + height + 14,
    0,
    heading(say("printing.die"), say("printing.die-how")),
    dieNet(),
  );
  return [group("", heading(say("printing.cars"), say("printing.tent-how")), cars, die)];
}
