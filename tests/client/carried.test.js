import assert from "node:assert/strict";
import { test } from "node:test";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { carriedSettings } from "../../src/monopoly_junior/web/js/model/carried.js";
import { defaultSetup, rulesetOf } from "../../src/monopoly_junior/web/js/model/setup.js";
import { BOX } from "./made-up.js";

openBox({ ...BOX, cars: ["red", "blue", "green", "yellow"] });
const LANGUAGES = ["en", "de"];

test("a backup brings names, a park and the language, and no leave to use an online voice", () => {
  const setup = { ...defaultSetup(), edition: "park", park: { name: "Ours", deck: [] } };
  setup.places[0].name = "Zoë 李";
  const carried = carriedSettings(
    { setup, language: "de", pace: 1.5, onlineVoice: true },
    LANGUAGES,
  );
  assert.deepEqual(Object.keys(carried).sort(), ["effects", "language", "pace", "setup", "speech"]);
  const town = { ...setup.town, rules: { mixed_notes: false } };
  assert.deepEqual({ ...carried.setup, rules: {} }, { ...setup, town });
  assert.deepEqual([carried.language, carried.pace], ["de", 1.5]);
  assert.equal(carriedSettings({}, LANGUAGES).language, null);
});

test("a backup brings what was chosen for the park and for the town, wherever it was made", () => {
  for (const edition of ["huge", "town", "park:0123"]) {
    const town = { short: true, rounds: 4, rules: { mixed_notes: true } };
    const chosen = { edition, town, youngest: "blue", rounds: 9, rules: { safe_booths: true } };
    const given = { ...defaultSetup(), ...chosen, shelfRuleset: "town" };
    Object.assign(given.places[1], { cash: 30, townCash: 5 });
    const { setup } = carriedSettings({ setup: given }, LANGUAGES);
    assert.deepEqual([setup.edition, rulesetOf(setup)], [edition, rulesetOf(given)]);
    assert.deepEqual([setup.town, setup.youngest], [town, "blue"]);
    assert.deepEqual([setup.rounds, setup.rules.safe_booths], [9, true]);
    assert.deepEqual([setup.places[1].cash, setup.places[1].townCash], [30, 5]);
  }
});

test("settings that would break the first screen are refused", () => {
  const setups = [{ places: 3 }, { places: [] }, { park: "x" }, { rounds: -1 }, { rules: null }];
  setups.push({ town: null }, { town: { rounds: 0, rules: {} } }, { youngest: "pink" });
  setups.push({ edition: "village" }, { park: { name: "", deck: [], ruleset: "village" } });
  for (const saved of [...setups.map((setup) => ({ setup })), { pace: 0 }, { language: "xx" }]) {
    assert.equal(carriedSettings(saved, LANGUAGES), null, JSON.stringify(saved));
  }
});
