import assert from "node:assert/strict";
import { test } from "node:test";
import { narrowest, withBreaks } from "../../src/monopoly_junior/web/js/model/lettering.js";

const shown = (text) => withBreaks(text).replaceAll("\u00ad", "|");
const letters = (line) => line.replaceAll("\u00ad", "").length;

test("a long word may break once, between syllables near its middle", () => {
  const names = [
    "Süßigkeiten|laden",
    "Spielzeug|laden",
    "Bonbon|laden",
    "Strand|promenade",
    "Kasperle|theater",
    "Kinder|karussell",
    "Die Wasser|rutsche",
    "Schiff|schaukel",
    "Donaudampfschiff|fahrtsgesellschaft",
    "WWWWWWW|WWWWWWW",
  ];
  for (const name of names) assert.equal(shown(name.replace("|", "")), name);
});

test("short words and other scripts stay whole", () => {
  for (const name of ["Alexander", "Anne-Marie Charlotte", "小明的动物园".repeat(4), ""]) {
    assert.equal(withBreaks(name), name);
  }
});

test("a name is as narrow as its longest line", () => {
  const widths = [
    ["Bumper Cars", 2, 6],
    ["Merry-Go-Round", 2, 8],
    ["Merry-Go-Round", 3, 6],
    ["Kinder\u00adkarussell", 2, 9],
    ["Süßigkeiten\u00adladen", 2, 12],
    ["小明的动物园", 2, 3],
    ["", 2, 0],
  ];
  for (const [name, lines, width] of widths) {
    assert.equal(Math.floor(narrowest(name, lines, letters)), width, name);
  }
});
