import assert from "node:assert/strict";
import { test } from "node:test";
import "./made-up.js";

const MODULE = "../../src/monopoly_junior/web/js/model/preferences.js";
let opened = 0;

/** Tabs of one device, each with its own copy of the module. */
async function tabs(count) {
  const device = { saved: "{}" };
  const open = async () => {
    const tab = await import(`${MODULE}?${opened++}`);
    tab.restorePreferences({});
    const recall = () => tab.mergePreferences(JSON.parse(device.saved));
    const keep = async (snapshot) => {
      device.saved = JSON.stringify(snapshot);
    };
    const remember = (save = keep) => {
      recall();
      return tab.storePreferences(save);
    };
    return { chosen: tab.preferences, recall, remember };
  };
  return Promise.all(Array.from({ length: count }, open));
}

test("a second tab saves its own choice, and keeps all that the first one saved", async () => {
  const [first, second, third] = await tabs(3);
  const [place] = second.chosen.setup.places;
  first.chosen.setup.places[0].name = "Zoë";
  first.chosen.setup.rules.safe_booths = true;
  first.chosen.voices.de = "Anna";
  await first.remember();
  second.chosen.effects = false;
  second.chosen.voices.en = "Karen";
  place.level = "pay";
  await second.remember();
  assert.deepEqual([third.recall(), third.recall()], [true, false]);
  const { effects, voices, setup } = third.chosen;
  assert.deepEqual([effects, voices], [false, { en: "Karen", de: "Anna" }]);
  assert.deepEqual(setup.rules, { safe_booths: true });
  assert.deepEqual([setup.places[0].name, setup.places[0].level], ["Zoë", "pay"]);
  assert.equal(place.name, "Zoë", "an open screen still holds the live object");
});

test("the later choice wins, also when it puts a setting back", async () => {
  const [first, second] = await tabs(2);
  for (const [tab, pace] of [
    [first, 2],
    [second, 3],
    [second, 1],
  ]) {
    tab.chosen.pace = pace;
    await tab.remember();
  }
  await first.remember();
  second.recall();
  assert.deepEqual([first.chosen.pace, second.chosen.pace], [1, 1]);
});

test("two parks are never mixed", async () => {
  const [first, second] = await tabs(2);
  first.chosen.setup.park = { name: "Old", deck: [1] };
  await first.remember();
  second.recall();
  first.chosen.setup.park = { name: "Old", deck: [2, 3] };
  await first.remember();
  second.chosen.setup.park = { name: "New", deck: [1] };
  await second.remember();
  assert.deepEqual(second.chosen.setup.park, { name: "New", deck: [1] });
});

test("a tab keeps its choices when the stored ones are lost", async () => {
  const [tab] = await tabs(1);
  tab.chosen.setup.places[0].name = "Zoë";
  await tab.remember(async () => {});
  assert.deepEqual([tab.recall(), tab.chosen.setup.places[0].name], [false, "Zoë"]);
});

test("a choice outlives a save that fails, and one made during a save is not lost", async () => {
  const [tab] = await tabs(1);
  tab.chosen.effects = false;
  await assert.rejects(tab.remember(() => Promise.reject(new Error("refused"))));
  const saving = tab.remember();
  tab.chosen.speech = false;
  await saving;
  tab.recall();
  assert.deepEqual([tab.chosen.effects, tab.chosen.speech], [false, false]);
});

test("saved settings with no word on music keep a quiet device quiet", async () => {
  const { preferences, restorePreferences } = await import(`${MODULE}?${opened++}`);
  const saved = [{}, { effects: false }, { effects: false, music: true }, { music: false }];
  const music = saved.map((each) => {
    restorePreferences(each);
    return preferences.music;
  });
  assert.deepEqual(music, [true, false, true, false]);
});
