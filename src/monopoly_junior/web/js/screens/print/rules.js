// The rules in pictures, on one sheet.
import { dealsFor } from "../../model/print/deals.js";
import { tally } from "../../model/print/money.js";
import { FRAME } from "../../model/print/paper.js";
import { paperRules, settingUp, smallPrint } from "../../model/print/rules.js";
import { money, say } from "../../model/words.js";
import { at, disc, group, heightFor, inRow, picture, rect, words } from "./pen.js";
import { GAME } from "./sheet.js";

const COLUMNS = 3;
const GAP = 2;
/** Where the steps of setting up begin and end, and where the rules end. */
const [STEPS_TOP, RULES_TOP, RULES_END] = [19, 67, FRAME.height - 11];

/**
 * Boxes in rows that fill the sheet's width.
 * @template T
 * @param {T[]} items
 * @param {[columns: number, top: number, height: number]} grid
 * @param {(item: T, width: number, height: number, index: number) => SVGElement[]} draw
 */
function boxes(items, [columns, top, height], draw) {
  const width = (FRAME.width - 1 + GAP) / columns;
  return items.map((item, index) => {
    const row = Math.floor(index / columns);
    const missing = Math.max(0, (row + 1) * columns - items.length);
    const x = 0.5 + ((index % columns) + missing / 2) * width;
    return at(x, top + row * height, 0, draw(item, width - GAP, height - GAP, index));
  });
}

/** One player's notes. @type {(notes: readonly number[], width: number) => SVGElement[]} */
function hand(notes, width) {
  const piles = tally(notes);
  const step = width / piles.length;
  return piles.flatMap(({ value, count }, index) => [
    words(`${count} ×`, [index * step, 0, step * 0.34, 9], 4.4),
    picture(`note-${value}`, [(index + 0.36) * step, 0, step * 0.56, 9]),
  ]);
}

/** What each player gets. In the town that depends on how many play. @param {Board} board */
function dealt(board) {
  const deals = dealsFor(board);
  const [{ cash, notes }] = deals;
  const width = FRAME.width - 60;
  /** @type {(line: string, ...hands: SVGElement[][]) => SVGElement[]} */
  const told = (line, ...hands) => [words(line, [3, 1, 52, 10], 3.4), at(57, 1.5, 0, ...hands)];
  if (deals.every((deal) => deal.cash === cash)) {
    return told(say("printing.deal", { amount: money(cash) }), hand(notes, width));
  }
  const step = width / deals.length;
  const hands = deals.map((deal, index) =>
    at(
      index * step,
      0,
      0,
      rect("white", [0, 0, step - 1.5, 9], 2),
      words(say("printing.for-players", { count: deal.players }), [1, 0, step * 0.38, 9], 3, {
        kind: "faint",
      }),
      at(step * 0.44, 0, 0, hand(deal.notes, step * 0.54)),
    ),
  );
  return told(say("printing.deal-by-players"), hands);
}

/** @param {import("./set.js").Printable} park */
export function rulesSheets({ name, board }) {
  const steps = settingUp(board);
  const before = boxes(
    steps,
    [steps.length, STEPS_TOP, 34],
    ({ pictures, line }, width, height, index) => [
      rect("cream", [0, 0, width, height], 3),
      ...inRow(pictures, [8, 2, width - 11, 13]),
      disc("yellow", 4.5, 4.5, 3),
      words(`${index + 1}`, [1.5, 1.5, 6, 6], 4),
      words(line, [2, 16, width - 4, height - 17], 3.1),
    ],
  );
  const wallet = [rect("cream", [0, 0, FRAME.width - 1, 12], 3), ...dealt(board)];
  const strips = paperRules(board);
  const tall = Math.min(40, (RULES_END - RULES_TOP) / Math.ceil(strips.length / COLUMNS));
  const rules = boxes(
    strips,
    [COLUMNS, RULES_TOP, tall],
    ({ cause, effect, line }, width, height) => {
      const told = heightFor(line, width - 4, [height * 0.54 - 3, height - 9]);
      return [
        rect("", [0, 0, width, height], 3),
        ...inRow([...cause, "hop", ...effect], [2, 1.5, width - 4, height - 3 - told]),
        words(line, [2, height - 1 - told, width - 4, told], 3.2),
      ];
    },
  );
  const top = [
    rect("yellow", [0.5, 0.5, FRAME.width - 1, STEPS_TOP - GAP - 0.5], 3),
    words(name || GAME, [5, 2, 112, 13.5], 9, { left: true }),
    words(say("guide.title"), [120, 2, 66, 13.5], 6),
  ];
  const foot = words(smallPrint(board), [1, RULES_END - 1, FRAME.width - 2, 11.5], 2.8);
  return [group("", top, before, at(0.5, STEPS_TOP + 34, 0, wallet), rules, foot)];
}
