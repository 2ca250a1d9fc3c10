import assert from "node:assert/strict";
import { test } from "node:test";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { carriedSettings } from "../../src/monopoly_junior/web/js/model/carried.js";
import { pack, unpack } from "../../src/monopoly_junior/web/js/model/class-link.js";
import {
  defaultSetup,
  fromShelf,
  newGame,
  shelfId,
  withPark,
} from "../../src/monopoly_junior/web/js/model/setup.js";
import {
  freeName,
  isUntouched,
  landmarks,
  newParkId,
  parkIdFor,
} from "../../src/monopoly_junior/web/js/model/shelf.js";
import { BOX } from "./made-up.js";

const space = (picture, price) => ({ kind: "amusement", picture, price });
const SPACES = [space("go"), space("slide", 1), space("wheel", 5)];
openBox({
  ...BOX,
  cars: ["red", "blue", "green", "yellow"],
  editions: { tiny: { spaces: SPACES }, town: { ruleset: "town", spaces: [space("zoo", 4)] } },
});

test("a park is known by its own pictures, then its unusual ones, then its dearest", () => {
  const spaces = [...SPACES, space("dog", 2), space("own:a", 1), space("own:a", 1)];
  assert.deepEqual(landmarks(spaces, 3), ["own:a", "dog", "wheel"]);
  assert.deepEqual(landmarks(SPACES, 2), ["wheel", "slide"]);
  const mixed = [space("zoo", 2), space("slide", 1), space("wheel", 5)];
  assert.deepEqual(
    [landmarks(mixed, 1), landmarks(mixed, 2, "town")],
    [["zoo"], ["wheel", "slide"]],
  );
});

test("a copy gets the next free number, within the longest name", () => {
  assert.equal(freeName("Zoo", ["Farm"], 9), "Zoo");
  assert.equal(freeName("Zoo", ["Zoo", "Zoo 2"], 9), "Zoo 3");
  assert.equal(freeName("Zoo 2", ["Zoo", "Zoo 2"], 9), "Zoo 3");
  assert.equal(freeName("Zoo 2024", ["Zoo 2024"], 12), "Zoo 2024 2");
  assert.equal(freeName("𝒜𝒜𝒜𝒜", ["𝒜𝒜𝒜𝒜"], 4), "𝒜𝒜 2");
});

test("a new park is untouched until more than its number differs", () => {
  const fresh = { name: "My park", spaces: SPACES, deck: ["a"] };
  assert.ok(isUntouched({ deck: ["a"], spaces: SPACES, name: "My park 2" }, fresh));
  assert.ok(!isUntouched({ ...fresh, name: "Ours" }, fresh));
  assert.ok(!isUntouched({ ...fresh, spaces: SPACES.toReversed() }, fresh));
});

test("an earlier release's park always gets the same id, and another park another", () => {
  const id = parkIdFor({ name: "Zoo", deck: [] });
  assert.equal(parkIdFor({ deck: [], name: "Zoo" }), id);
  assert.notEqual(parkIdFor({ name: "Zoe", deck: [] }), id);
  for (const each of [id, newParkId()]) assert.match(each, /^[0-9a-f]{32}$/);
});

test("a chosen park travels with a backup, and not with a class link", () => {
  const setup = { ...defaultSetup(), edition: fromShelf("ab12") };
  assert.equal(shelfId(carriedSettings({ setup }, ["en"]).setup), "ab12");
  const link = pack({ language: "en", effects: true, speech: true, setup });
  assert.equal(unpack(link, setup, ["en"]).setup.edition, "tiny");
  const park = { name: "Zoo", deck: ["a"] };
  assert.equal(newGame(withPark(setup, park)).edition, park);
});
