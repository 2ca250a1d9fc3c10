import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { pack, unpack } from "../../src/monopoly_junior/web/js/model/class-link.js";
import {
  preferences,
  restorePreferences,
} from "../../src/monopoly_junior/web/js/model/preferences.js";
import { defaultSetup, newGame } from "../../src/monopoly_junior/web/js/model/setup.js";
import { BOX } from "./made-up.js";

// Settings as the first release saved them, and the link that it made of them.
const released = JSON.parse(readFileSync(new URL("../formats/class-link-1.json", import.meta.url)));
const { language, effects, speech, setup } = released.preferences;
const lesson = { language, effects, speech, setup };
const editions = { classic: {}, "classic-24": {}, town: { ruleset: "town" } };
openBox({ ...BOX, bots: ["gentle", "sharp"], editions, most_starting_cash: 999 });
const open = (link, current = defaultSetup()) => unpack(link, current, ["en", "de"]);

test("a released link opens whole, and the same set-up still makes the same link", () => {
  assert.deepEqual(open(released.link), { ...lesson, setup: { ...defaultSetup(), ...setup } });
  assert.equal(pack(lesson), released.link);
});

test("released settings open whole, and a new device gets the box's", () => {
  restorePreferences(released.preferences);
  assert.deepEqual(preferences, {
    ...preferences,
    ...released.preferences,
    setup: { ...defaultSetup(), ...setup },
  });
  // That release left a link's minutes behind, where they cut every later game short.
  assert.deepEqual([preferences.lesson, newGame(preferences.setup).minutes], [null, null]);
  restorePreferences({ setup: { short: true } });
  assert.deepEqual(preferences.setup, { ...defaultSetup(), short: true });
});

test("two dice and their rounds travel in format 2, and a link without them turns them off", () => {
  const sample = JSON.parse(readFileSync(new URL("../formats/class-link-2.json", import.meta.url)));
  const withDice = { ...setup, rules: { ...setup.rules, two_dice: true }, diceRounds: 15 };
  assert.equal(pack({ ...lesson, setup: withDice }), sample.link);
  const opened = open(sample.link).setup;
  assert.deepEqual(opened, { ...defaultSetup(), ...withDice });
  assert.equal(newGame(opened).rules.closing_round, 15);
  assert.equal(newGame(open(released.link, opened).setup).rules.two_dice, undefined);
  assert.throws(() => open(pack({ ...lesson, setup: { ...withDice, diceRounds: 0 } })), RangeError);
});

test("the town travels in format 3, and neither ruleset's link touches the other's choices", () => {
  const sample = JSON.parse(readFileSync(new URL("../formats/class-link-3.json", import.meta.url)));
  const places = setup.places.map((place, seat) => ({ ...place, townCash: seat ? 0 : 7 }));
  const town = { short: true, rounds: 9, rules: { mixed_notes: true } };
  const inTown = { ...defaultSetup(), ...setup, edition: "town", places, town, youngest: "green" };
  assert.equal(pack({ ...lesson, setup: inTown }), sample.link);
  const inPark = open(released.link).setup;
  const opened = open(sample.link, inPark).setup;
  assert.deepEqual(opened, inTown);
  assert.deepEqual(inPark, open(released.link).setup);
  const { first, rules } = newGame(opened);
  assert.deepEqual([first, rules.closing_round, rules.starting_cash[0]], [2, 9, 7]);
  const back = open(released.link, opened).setup;
  assert.deepEqual([back.edition, back.town, back.places[0].townCash], ["classic-24", town, 7]);
  assert.throws(() => open(pack({ ...lesson, setup: { ...inTown, youngest: "x" } })), RangeError);
  const homeMade = { ...inTown, edition: "park:1", shelfRuleset: "town" };
  assert.equal(pack({ ...lesson, setup: homeMade }), sample.link);
});

test("a home-made park stays at home, on both sides", () => {
  const link = pack({ ...lesson, setup: { ...setup, edition: "park", park: { name: "Ours" } } });
  const opened = open(link, { ...defaultSetup(), park: { name: "Theirs" } }).setup;
  assert.deepEqual([opened.edition, opened.park], ["classic", { name: "Theirs" }]);
});

test("a link that is cut off anywhere is refused", () => {
  for (let end = 0; end < released.link.length; end++)
    assert.throws(() => open(released.link.slice(0, end)));
});

test("a link with anything that the box does not allow is refused", () => {
  const first = (change) => ({ places: setup.places.with(0, { ...setup.places[0], ...change }) });
  const faults = [
    { edition: "other" },
    { rounds: 41 },
    { minutes: 91 },
    { banker: "pink" },
    ...[{ who: "mean" }, { level: "expert" }, { cash: 0 }, { cash: 1000 }, { cash: 1.5 }].map(
      first,
    ),
  ];
  for (const fault of faults)
    assert.throws(() => open(pack({ ...lesson, setup: { ...setup, ...fault } })), RangeError);
  assert.throws(() => open(pack({ ...lesson, language: "xx" })), RangeError);
});
