import assert from "node:assert/strict";
import { test } from "node:test";
import { setWords } from "../../src/monopoly_junior/web/js/model/words.js";
import { shortWording } from "../../src/monopoly_junior/web/js/model/workshop/card-wording.js";

setWords("en", { "card-says.free": "Go to {space}. It is yours for free." });

const wording = (name, most, words = null) =>
  shortWording({ kind: "free", spaces: [0], words }, { spaces: [{ name }] }, most);

test("a small card drops our last sentence whole, and shows where other words are cut", () => {
  assert.equal(wording("Skate Park"), "Go to Skate Park. It is yours for free.");
  assert.equal(wording("Skate Park", 30), "Go to Skate Park.");
  assert.equal(wording("St. Anne's School", 20), "Go to St. Anne's Sc…");
  assert.equal(wording("Zoo", 24, "Grandma is coming. Hooray!"), "Grandma is coming. Hoor…");
});
