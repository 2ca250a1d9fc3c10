import assert from "node:assert/strict";
import { test } from "node:test";
import { Crop } from "../../src/monopoly_junior/web/js/model/pictures/crop.js";
import { Hands } from "../../src/monopoly_junior/web/js/model/pictures/hands.js";
import { Sketch } from "../../src/monopoly_junior/web/js/model/pictures/sketch.js";
import { pathThrough, Trace } from "../../src/monopoly_junior/web/js/model/pictures/strokes.js";

/** Plays lines such as `down 1 100 100`, `move 1 300 100`, `up 1` and `wait 400`, 10 ms apart. */
function strokesOf(script) {
  const strokes = [];
  const hands = new Hands((points) => strokes.push(points));
  let time = 0;
  for (const line of script.split(",")) {
    const [what, id, x, y, kind] = line.trim().split(" ");
    time += what === "wait" ? Number(id) : 10;
    if (what !== "wait") hands[what](Number(id), { x: Number(x), y: Number(y) }, time, kind);
  }
  assert.equal(hands.live, null);
  return strokes;
}

const LINE = [100, 100, 400, 100];
const DRAW = "down 1 100 100, move 1 250 100, move 1 400 100";
const HANDS = {
  "a dot is a stroke": ["down 1 7 9, up 1", [[7, 9]]],
  "a tiny line is kept whole": ["down 1 7 9, move 1 27 9, up 1", [[7, 9, 27, 9]]],
  "a second finger is ignored": [`${DRAW}, down 2 800 800, move 2 500 800, up 2, up 1`, [LINE]],
  "a palm that stays after the finger is ignored": [
    `${DRAW}, down 2 800 800, up 1, move 2 500 800, up 2`,
    [LINE],
  ],
  "a palm that lands first lets the finger draw": [
    `down 2 800 800, move 2 810 790, ${DRAW}, move 2 600 800, up 1, up 2`,
    [LINE],
  ],
  "a palm that slides as it settles leaves no mark": [
    `down 2 800 800, move 2 720 800, wait 600, ${DRAW}, up 1, up 2`,
    [LINE],
  ],
  "a finger can make dots beside a resting palm": [
    "down 2 800 800, wait 400, down 1 7 9, up 1, down 3 50 9, up 3, up 2",
    [
      [7, 9],
      [50, 9],
    ],
  ],
  "a hand that is put down and lifted leaves nothing": [
    "down 1 800 800, down 2 850 800, down 3 900 820, up 1, up 2, up 3",
    [],
  ],
  "a broad touch leaves no dot": ["down 1 800 800 palm, up 1", []],
  "a broad finger can still draw": ["down 1 100 100 palm, move 1 400 100, up 1", [LINE]],
  "a pen takes over from a palm at once": [
    "down 2 800 800, move 2 720 800, down 1 7 9 tool, move 2 500 800, up 1, up 2",
    [[7, 9]],
  ],
  "a line is kept when another finger takes over": [
    `${DRAW}, wait 600, down 2 0 0, move 2 0 300, up 2, up 1`,
    [LINE, [0, 0, 0, 300]],
  ],
  "a line that the device breaks off is kept": [`${DRAW}, cancel 1`, [LINE]],
  "a touch that the device disowns is not": ["down 1 7 9, cancel 1", []],
  "a line that leaves the paper does not run along its edge": [
    "down 1 900 100, move 1 1100 100, move 1 1100 500, move 1 900 500, up 1",
    [
      [900, 100, 1000, 100],
      [1000, 500, 900, 500],
    ],
  ],
};
for (const [name, [script, strokes]] of Object.entries(HANDS)) {
  test(name, () => assert.deepEqual(strokesOf(script), strokes));
}

test("thinning keeps the turn of a line that runs back over itself", () => {
  const trace = new Trace({ x: 0, y: 5 });
  for (const x of [100, 200, 300, 200, 100]) trace.add({ x, y: 5 });
  assert.deepEqual(trace.points, [0, 5, 300, 5, 100, 5]);
});

test("ten minutes of circles with no pause, two a second, take under 25,000 points", () => {
  const strokes = [];
  const hands = new Hands((points) => strokes.push(points));
  const at = (ms) => {
    const angle = (ms / 500) * 2 * Math.PI;
    return { x: 500 + 150 * Math.cos(angle), y: 500 + 150 * Math.sin(angle) };
  };
  hands.down(1, at(0), 0);
  for (let ms = 0; ms < 600_000; ms += 1000 / 120) hands.move(1, at(ms), ms);
  hands.up(1);
  assert.ok(strokes.flat().length / 2 < 25_000, `${strokes.flat().length / 2}`);
  for (const [n, piece] of strokes.slice(1).entries()) {
    assert.deepEqual(piece.slice(0, 2), strokes[n].slice(-2));
  }
});

test("a path rounds a bend, keeps a corner, and shows a dot", () => {
  assert.equal(pathThrough([5, 6]), "M5 6h.1");
  assert.equal(pathThrough([0, 0, 90, 0, 90, 90]), "M0 0L90 0L90 90");
  assert.equal(pathThrough([0, 40, 90, 0, 180, 40]), "M0 40C0 40 57 0 90 0C123 0 180 40 180 40");
  assert.equal(pathThrough([5, 6, 5, 6, 5, 6]), "M5 6L5 6L5 6");
});

const stroke = (...points) => ({ crayon: "red", width: 55, points });

test("strokes and clearing are undone and redone in order", () => {
  const sketch = new Sketch([stroke(1, 1)], { strokes: 9, points: 9 });
  const page = () => sketch.strokes.map(({ points }) => points[0]).join("");
  const after = (steps) =>
    steps.map((step) => {
      sketch[step]();
      return page();
    });
  sketch.add(stroke(2, 2));
  sketch.clear();
  sketch.add(stroke(3, 3));
  assert.deepEqual(after(Array(5).fill("undo")), ["", "12", "1", "", ""]);
  assert.equal(sketch.canUndo, false);
  assert.deepEqual(after(Array(5).fill("redo")), ["1", "12", "", "3", "3"]);
  assert.deepEqual(after(["undo", "undo"]), ["", "12"]);
  sketch.add(stroke(4, 4));
  assert.equal(sketch.canRedo, false);
});

test("a full page takes what fits, and has room again after undo", () => {
  const sketch = new Sketch([stroke(1, 1)], { strokes: 3, points: 3 });
  sketch.add(stroke(2, 2, 3, 3, 4, 4));
  sketch.add(stroke(5, 5));
  assert.deepEqual([sketch.strokes, sketch.isFull], [[stroke(1, 1), stroke(2, 2, 3, 3)], true]);
  sketch.undo();
  assert.equal(sketch.isFull, false);
  assert.equal(new Sketch([stroke(1, 1)], { strokes: 1, points: 9 }).isFull, true);
});

const square = ({ x, y, side }) => [x - side / 2, y - side / 2, side].map(Math.round);

test("a crop starts as large as it can, and never leaves the photo", () => {
  assert.deepEqual(square(new Crop(300, 400)), [0, 30, 300]);
  const crop = new Crop(400, 300);
  assert.deepEqual(square(crop), [50, 0, 300]);
  assert.deepEqual(
    [crop.canMove(1, 0), crop.canMove(0, 1), crop.canZoom(0.5)],
    [true, false, false],
  );
  crop.zoomBy(99);
  crop.moveBy(99, -99);
  assert.deepEqual(square(crop), [340, 0, 60]);
  crop.zoomBy(0);
  assert.deepEqual(square(crop), [100, 0, 300]);
});

test("turning keeps the same part of the photo", () => {
  const crop = new Crop(400, 300);
  crop.zoomBy(3);
  crop.moveBy(99, -99);
  crop.turn();
  assert.deepEqual(square(crop), [200, 300, 100]);
  for (let n = 0; n < 3; n++) crop.turn();
  assert.deepEqual([square(crop), crop.turns], [[300, 0, 100], 0]);
});
