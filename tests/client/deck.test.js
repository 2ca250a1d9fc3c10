import assert from "node:assert/strict";
import { test } from "node:test";
import { notesFor } from "../../src/monopoly_junior/web/js/model/cards.js";
import { fold, shownAt } from "../../src/monopoly_junior/web/js/model/shown.js";
import * as deck from "../../src/monopoly_junior/web/js/model/workshop/deck.js";
import { scene } from "./made-up.js";

const KIT = {
  kinds: ["go", "ride", "luck"].map((kind) => ({ kind, target: kind !== "luck" })),
  everyday: ["dog"],
};
const ride = (colour, picture = "pony") => ({ kind: "ride", colour, picture });
const draft = (...cards) => ({
  spaces: [
    { kind: "go", picture: "go" },
    { kind: "luck", picture: "own:a" },
    ...[ride("red"), ride("red"), ride("blue"), ride("blue", "own:b"), ride("pink", "dog")],
  ],
  deck: cards,
});
const after = (edit, cards, ...more) => {
  const park = draft(...cards);
  edit(park, ...more);
  return park.deck;
};

test("a card can name only what makes a playable park", () => {
  assert.deepEqual(deck.targetsOf(draft(), KIT), [0, 2, 3, 4, 5, 6]);
  assert.deepEqual(deck.pairsOf(draft()), ["red", "blue"]);
  assert.equal(deck.suggestedId("free-booth", { spaces: [ride("red")], deck: [] }, KIT), null);
});

test("a new card is one that the deck lacks, about the family's own places first", () => {
  const suggested = (kind, ...cards) => deck.suggestedId(kind, draft(...cards), KIT);
  assert.equal(suggested("go-to"), "go-to:5");
  assert.equal(suggested("go-to", { card: "go-to:5", words: "Off!" }), "go-to:6");
  assert.equal(suggested("go-to", "go-to:5", "go-to:6"), "go-to:0");
  assert.equal(suggested("free-booth"), "free-booth:blue");
  assert.equal(suggested("free-booth", "free-booth:blue"), "free-booth:red");
});

test("words and picture outlast a change of kind or value, and an amount one of kind", () => {
  const own = { words: "Yum", picture: "dog" };
  const cards = [{ card: "pay:7", ...own }];
  assert.deepEqual(after(deck.setKind, cards, 0, "collect", KIT), [{ card: "collect:7", ...own }]);
  assert.deepEqual(after(deck.setKind, cards, 0, "go-to", KIT), [{ card: "go-to:5", ...own }]);
  assert.deepEqual(after(deck.setValue, cards, 0, 99), [{ card: "pay:99", ...own }]);
  assert.deepEqual(after(deck.setKind, ["go-to:3"], 0, "go-to", KIT), ["go-to:3"]);
});

test("a card with neither words nor picture is a plain id again", () => {
  const [worded] = after(deck.decorate, ["pay:1"], 0, { words: "Yum" });
  const [both] = after(deck.decorate, [worded], 0, { picture: "dog" });
  const [pictured] = after(deck.decorate, [both], 0, { words: "" });
  assert.deepEqual(
    [worded, pictured, ...after(deck.decorate, [pictured], 0, { picture: "" })],
    [{ card: "pay:1", words: "Yum" }, { card: "pay:1", picture: "dog" }, "pay:1"],
  );
});

test("a copy lies beside its card, and changes by itself", () => {
  const park = draft("go-to:0", { card: "pay:1", words: "Yum" }, "go-to:2");
  deck.copyCard(park, 1);
  deck.decorate(park, 2, { words: "Yuck" });
  deck.removeCard(park, 0);
  assert.deepEqual(park.deck, [
    { card: "pay:1", words: "Yum" },
    { card: "pay:1", words: "Yuck" },
    "go-to:2",
  ]);
});

test("an amount is pictured in the box's notes, up to a handful", () => {
  assert.deepEqual(
    [1, 3, 13, 99].map((amount) => notesFor(amount)),
    [[1], [2, 1], [10, 2, 1], [10, 10, 10, 10]],
  );
  assert.deepEqual(notesFor(2, [1]), [1, 1]);
});

test("a card is remembered for the one event that follows it", () => {
  const card = { id: "pay:3" };
  const drawn = fold(shownAt(scene()), { type: "drew", screen: { card } });
  assert.deepEqual([drawn.card, fold(drawn, { type: "turn-began" }).card], [card, null]);
});
