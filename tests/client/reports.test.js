import assert from "node:assert/strict";
import { test } from "node:test";
import { csvName, toCsv } from "../../src/monopoly_junior/web/js/model/report-csv.js";
import {
  columnsOf,
  inNameOrder,
  tally,
} from "../../src/monopoly_junior/web/js/model/report-tallies.js";
import {
  between,
  edgesOf,
  isoDay,
  recent,
} from "../../src/monopoly_junior/web/js/model/report-weeks.js";
import { setWords } from "../../src/monopoly_junior/web/js/model/words.js";

// Each line is the last part of its key.
setWords("de", new Proxy({}, { get: (_, key) => (/@/.test(key) ? "" : key.split(".")[1]) }));

const child = (name, weeks = {}, driver = "fox") => ({ id: "", name, driver, weeks, missed: [] });
const hoursApart = (edges) => edges.slice(1).map((edge, n) => (edge - edges[n]) / 3600_000);

test("weeks begin at the reader's midnight on Monday, though the clocks change", () => {
  process.env.TZ = "Europe/Berlin";
  const edges = edgesOf(between("2026-04-07", "2026-03-18"));
  const days = "2026-03-18 2026-03-23 2026-03-30 2026-04-06 2026-04-08";
  assert.equal(edges.map(isoDay).join(" "), days);
  assert.deepEqual(hoursApart(edges), [120, 167, 168, 48]);
  process.env.TZ = "Asia/Kathmandu";
  assert.equal(
    edgesOf(between("2026-03-23", "2026-03-23"))[0].toJSON(),
    "2026-03-22T18:15:00.000Z",
  );
});

test("a Sunday night is still in its week, and a Monday has a week of its own", () => {
  const days = (weeks, now) => edgesOf(recent(weeks, new Date(now))).map(isoDay);
  assert.deepEqual(days(1, "2026-01-04T23:59"), ["2025-12-29", "2026-01-05"]);
  assert.deepEqual(days(2, "2026-01-05T00:00"), ["2025-12-29", "2026-01-05", "2026-01-06"]);
});

test("however many columns fit, every attempt is in exactly one", () => {
  for (let weeks = 1; weeks < 60; weeks++) {
    const ada = child("Ada", { hop: Array.from({ length: weeks }, (_, n) => [n + 3, 3, 2, 1]) });
    for (let most = 1; most <= 12; most++) {
      const all = columnsOf(ada, most).columns.map(({ from, to }) => tally([ada], "hop", from, to));
      assert.ok(all.length <= most);
      assert.equal(
        all.reduce((sum, each) => sum + each.all, 0),
        weeks * 6,
      );
    }
  }
});

test("children are in the alphabet's order, and namesakes are told apart", () => {
  const names = ["Zoë", "émile", "Ada", "Felix", "Ada", "", ""];
  const children = [...names.map((name) => child(name)), child("ada", {}, "lion")];
  assert.deepEqual(
    inNameOrder(children).map(({ called }) => called),
    ["Ada (1)", "Ada (2)", "ada (3)", "émile", "Felix", "fox (1)", "fox (2)", "Zoë"],
  );
});

const csvFor = (called, locale = "en", weeks = { pay: [[0, 1, 0, 0]] }) =>
  toCsv([{ called, weeks }], edgesOf(between("2026-03-18", "2026-03-24")), locale);

test("a CSV has its mark, a row for each week and skill, and dates that need no guessing", () => {
  assert.deepEqual(
    csvFor("Zoë", "de", { hop: [[1, 4, 2, 1]], pay: [[0, 0, 1, 0]] }).split("\r\n"),
    [
      '\ufeff"name";"from";"to";"skill";"attempts";"unaided";"helped";"done"',
      '"Zoë";2026-03-18;2026-03-22;"pay";1;0;1;0',
      '"Zoë";2026-03-23;2026-03-24;"hop";7;4;2;1',
      "",
    ],
  );
});

test("the separator is the one that the country's spreadsheets expect", () => {
  const locales = ["en", "en-GB", "es-MX", "de", "fr", "fr-CA", "es", "de-CH", "es-AR"];
  assert.equal(locales.map((locale) => csvFor("Ada", locale)[7]).join(""), ",,,;;;;;;");
});

test("no cell begins as a formula, wherever the row is split", () => {
  const cell = (name) => csvFor(name).split("\r\n")[1].split(",2026")[0];
  for (const name of ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "＝1"]) {
    assert.equal(cell(name), `"'${name}"`);
  }
  assert.equal(cell("\t=1\r\n"), `"' =1  "`);
  assert.equal(cell('A;=1,"=2'), `"A;'=1,""'=2"`);
  assert.equal(cell(`Anne-Zoë "Jo" O'Neil`), `"Anne-Zoë ""Jo"" O'Neil"`);
});

test("a file's name keeps letters, and nothing that a system could take amiss", () => {
  const span = between("2026-03-18", "2026-03-24");
  const middle = (title) => csvName(title, span).replace(/^monopoly-junior-|2026-03-18.*/g, "");
  assert.equal(csvName("2b", span), "monopoly-junior-2b-2026-03-18-2026-03-24.csv");
  assert.equal(middle('../Bären: "1/2"\u202e.exe'), "Bären-1-2-exe-");
  assert.equal(middle("?*"), "");
  assert.equal(middle("𠀀".repeat(99)), `${"𠀀".repeat(40)}-`);
});
