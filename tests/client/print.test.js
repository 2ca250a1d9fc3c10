import assert from "node:assert/strict";
import { test } from "node:test";
import {
  marksOf,
  OVERLAP,
  piecesOf,
  plotsOf,
  RIM,
  SPACE,
  sizeOf,
} from "../../src/monopoly_junior/web/js/model/print/board-plan.js";
import { NET, pipsOf } from "../../src/monopoly_junior/web/js/model/print/die.js";
import { MOST_EXTRA_NOTES, notesFor } from "../../src/monopoly_junior/web/js/model/print/money.js";
import {
  FRAME,
  HEADING,
  onSheets,
  paperFor,
} from "../../src/monopoly_junior/web/js/model/print/paper.js";
import { traceDrawing, tracePhoto } from "../../src/monopoly_junior/web/js/model/print/tracing.js";
import { LINE_HEIGHT, setIn } from "../../src/monopoly_junior/web/js/model/print/wrapping.js";

const upTo = (count) => [...Array(count).keys()];
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function ring(columns, rows) {
  const [right, bottom] = [columns - 1, rows - 1];
  const cells = [
    ...upTo(right).map((n) => [right - n, bottom]),
    ...upTo(bottom).map((n) => [0, bottom - n]),
    ...upTo(right).map((n) => [n, 0]),
    ...upTo(bottom).map((n) => [right, n]),
  ];
  return { columns, rows, cells };
}

test("the paper is that of the first region among the device's languages", () => {
  const letter = [["en-US"], ["fr-CA"], ["es-MX", "es-ES"], ["en", "en-us"], ["zh-Hant-US"]];
  const a4 = [["en-GB", "en-US"], ["de"], ["es-419"], ["en"], ["ca"], []];
  for (const tags of letter) assert.equal(paperFor(tags), "letter", `${tags}`);
  for (const tags of a4) assert.equal(paperFor(tags), "a4", `${tags}`);
});

test("pieces keep their order, inside the frame and under the heading", () => {
  const sheets = onSheets(upTo(25), { width: 94, height: 59 });
  assert.deepEqual(
    sheets.map((sheet) => sheet.length),
    [8, 8, 8, 1],
  );
  assert.deepEqual(
    sheets.flat().map(({ piece }) => piece),
    upTo(25),
  );
  for (const { x, y } of sheets.flat()) {
    assert.ok(x >= 0 && x + 94 <= FRAME.width && y >= HEADING && y + 59 <= FRAME.height);
  }
});

for (const [columns, rows] of [
  [11, 7],
  [7, 7],
]) {
  const board = ring(columns, rows);
  const { width, height } = sizeOf(board);

  test(`the spaces of a ring of ${columns} by ${rows} touch, with their feet on the rim`, () => {
    const plots = plotsOf(board);
    for (const [number, plot] of plots.entries()) {
      const next = plots[(number + 1) % plots.length];
      assert.equal(Math.hypot(next.x - plot.x, next.y - plot.y), (plot.width + next.width) / 2);
      const toEdge = { 0: height - plot.y, 90: plot.x, 180: plot.y, 270: width - plot.x };
      assert.equal(toEdge[plot.turn], RIM + SPACE.depth / 2);
    }
    assert.equal(plots[0].turn, 0);
  });

  test(`a board of ${columns} by ${rows} takes four sheets, with two marks on each seam`, () => {
    const pieces = piecesOf(board);
    assert.deepEqual(
      pieces.map(({ right, below }) => [right, below]),
      [
        [2, 3],
        [null, 4],
        [4, null],
        [null, null],
      ],
    );
    assert.equal(sum(pieces.map((piece) => piece.width * piece.height)), width * height);
    for (const piece of pieces) {
      assert.ok(piece.width + OVERLAP <= FRAME.height);
      assert.ok(piece.height + OVERLAP <= FRAME.width - HEADING);
      const touches = ({ x, y }) =>
        x >= piece.x && x <= piece.x + piece.width && y >= piece.y && y <= piece.y + piece.height;
      assert.equal(marksOf(board).filter(touches).length, 4);
    }
  });
}

test("the net folds into a cube whose opposite faces make 7, with one tab at each open edge", () => {
  const minus = (vector) => vector.map((part) => -part || 0);
  // Going over an edge, the way that one went becomes the way that the next square faces.
  const over = {
    right: ({ out, right, top }) => [1, 0, { out: right, right: minus(out), top }],
    left: ({ out, right, top }) => [-1, 0, { out: minus(right), right: out, top }],
    top: ({ out, right, top }) => [0, -1, { out: top, right, top: minus(out) }],
    bottom: ({ out, right, top }) => [0, 1, { out: minus(top), right, top: out }],
  };
  const folded = new Map([[NET[0], { out: [0, 0, 1], right: [1, 0, 0], top: [0, 1, 0] }]]);
  const openEdges = new Map();
  for (const [square, pose] of folded) {
    for (const [edge, cross] of Object.entries(over)) {
      const [across, down, next] = cross(pose);
      const neighbour = NET.find(
        ({ column, row }) => column === square.column + across && row === square.row + down,
      );
      if (neighbour && !folded.has(neighbour)) folded.set(neighbour, next);
      if (neighbour) continue;
      const between = `${[`${pose.out}`, `${next.out}`].sort()}`;
      openEdges.set(between, (openEdges.get(between) ?? 0) + square.tabs.includes(edge));
    }
  }
  const faces = new Map([...folded].map(([{ face }, { out }]) => [`${out}`, pipsOf(face).length]));
  assert.deepEqual([...faces.values()].sort(), [1, 2, 3, 4, 5, 6]);
  for (const { out } of folded.values())
    assert.equal(faces.get(`${out}`) + faces.get(`${minus(out)}`), 7);
  assert.deepEqual([...openEdges.values()], Array(7).fill(1));
});

const HAND = [5, 4, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1];
const park = (price, gifts = []) => ({
  spaces: [{ price: 2 }, { price }],
  deck: [{ kind: "pay", amount: 50 }, ...gifts.map((amount) => ({ kind: "collect", amount }))],
});

test("the bank has more notes where gifts are high, none for prices, and never a ream", () => {
  const inBank = (board) => sum(notesFor(4, HAND, board, 1)) - 4 * 31;
  assert.equal(inBank(park(5)), 62 + 10);
  assert.equal(inBank(park(99)), 62 + 10);
  assert.equal(inBank(park(5, [20, 30])), 62 + 10 + 150);
  assert.equal(inBank(park(99, Array(99).fill(99))), 62 + 5 * MOST_EXTRA_NOTES);
});

test("a box with only notes of 1 gets only those, in whole sheets", () => {
  assert.deepEqual(notesFor(4, Array(20).fill(1), park(5), 18), Array(144).fill(1));
});

test("any words are set whole inside their box, as large as they may be", () => {
  const emsOf = (line) => [...line.replaceAll("\u00ad", "")].length / 2;
  const room = { width: 37, height: 9 };
  assert.deepEqual(setIn("Pony Ride", room, 4, emsOf), { size: 4, lines: ["Pony Ride"] });
  assert.deepEqual(setIn("Yellow Line Railroad", room, 3.8, emsOf).lines, [
    "Yellow Line",
    "Railroad",
  ]);
  assert.deepEqual(
    setIn("La banque donne 2\u00a0€", room, 4, emsOf).lines.at(-1).slice(-3),
    "2\u00a0€",
  );
  for (const text of [
    "W".repeat(100),
    "я".repeat(100),
    "家".repeat(60),
    "🐶".repeat(50),
    "a ".repeat(50),
    "",
  ]) {
    const { size, lines } = setIn(text, room, 4, emsOf);
    assert.equal(lines.join("").replace(/[ -]/g, ""), text.replaceAll(" ", ""));
    assert.ok(lines.every((line) => emsOf(line) * size <= room.width && line.isWellFormed()));
    assert.ok(size > 1.8 && lines.length * size * LINE_HEIGHT <= room.height);
  }
});

const SIDE = 200;
const halves = (left, right) =>
  Uint8ClampedArray.from(
    upTo(SIDE * SIDE).flatMap((at) => [...(at % SIDE < 100 ? left : right), 255]),
  );
const across = (darkness) => [50, 99, 150].map((x) => Math.round(darkness[100 * SIDE + x]));

test("a drawing keeps its black, and has a line where two crayons meet", () => {
  assert.deepEqual(across(traceDrawing(halves([232, 69, 60], [47, 168, 90]), SIDE)), [0, 1, 0]);
  assert.deepEqual(across(traceDrawing(halves([59, 42, 63], [255, 255, 255]), SIDE)), [1, 1, 0]);
});

test("a photo becomes pale, even where it is black, with lines at its edges", () => {
  assert.deepEqual(across(tracePhoto(halves([0, 0, 0], [200, 200, 200]), SIDE)), [0, 1, 0]);
});
