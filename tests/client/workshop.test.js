import assert from "node:assert/strict";
import { test } from "node:test";
import { Refusal } from "../../src/monopoly_junior/web/js/model/refusal.js";
import { decorate } from "../../src/monopoly_junior/web/js/model/workshop/deck.js";
import { merged, ownPictures } from "../../src/monopoly_junior/web/js/model/workshop/draft.js";
import { Editor } from "../../src/monopoly_junior/web/js/model/workshop/editor.js";
import {
  asKind,
  setColour,
  setKind,
  setPicture,
  swap,
} from "../../src/monopoly_junior/web/js/model/workshop/edits.js";
import { Saving } from "../../src/monopoly_junior/web/js/model/workshop/saving.js";

const NAMES = { go: "GO", chance: "Chance", pony: "Pony", boat: "Boat", dog: "Dog", cat: "Cat" };
const space = (kind, picture, more) => ({ kind, name: NAMES[picture], picture, ...more });
const ride = (picture, colour, price) => space("amusement", picture, { colour, price });
const draft = () => ({
  name: "Ours",
  spaces: [
    space("go", "go"),
    ride("pony", "red", 1),
    ride("boat", "red", 2),
    space("chance", "chance"),
    ride("pony", "blue", 3),
    ride("boat", "blue", 4),
    space("chance", "chance"),
  ],
  deck: ["go-to:1", { card: "go-to:4", words: "Hop!" }, "free-booth:red", "free-booth:blue"],
});
const KIT = {
  names: NAMES,
  everyday: ["dog", "cat"],
  colours: ["red", "blue", "green"],
  rulesets: { park: { changeable: ["price", "deck"] }, town: { changeable: ["price"] } },
  starters: { tiny: { edition: draft() } },
  kinds: [
    { kind: "go", single: true, target: true },
    { kind: "chance" },
    { kind: "amusement", priced: true, coloured: true, target: true },
  ],
};
const BOARD = { ruleset: "park", spaces: [{ kind: "go", price: 7 }] };

/** The draft after each of these edits, given as its function and arguments. */
function after(...steps) {
  const park = draft();
  for (const [edit, ...given] of steps) edit(park, ...given, KIT);
  return park;
}
const colours = ({ spaces }) => spaces.flatMap(({ colour }) => colour ?? []).join(" ");

test("a space takes the name of its picture, until somebody names it", () => {
  assert.equal(after([setPicture, 1, "dog"]).spaces[1].name, "Dog");
  assert.equal(after([setPicture, 1, "own:a"]).spaces[1].name, "Pony");
  assert.equal(after([setPicture, 1, "own:a"], [setPicture, 1, "cat"]).spaces[1].name, "Cat");
  for (const name of ["Grandma", "Cat"]) {
    const park = draft();
    park.spaces[1].name = name;
    setPicture(park, 1, "dog", KIT);
    assert.deepEqual([park.spaces[1].name, park.spaces[1].picture], [name, "dog"]);
  }
});

test("cards follow the spaces that swap, with their words", () => {
  const { spaces, deck } = after([swap, 1, 4]);
  assert.deepEqual([spaces[1].price, spaces[4].price], [3, 1]);
  assert.deepEqual(deck.slice(0, 2), ["go-to:4", { card: "go-to:1", words: "Hop!" }]);
});

test("a colour is the pair's, and one that is taken is traded", () => {
  const painted = after([setColour, 2, "green"]);
  assert.equal(colours(painted), "green green blue blue");
  assert.deepEqual(painted.deck.slice(2), ["free-booth:green", "free-booth:blue"]);
  const traded = after([setColour, 2, "blue"]);
  assert.equal(colours(traded), "blue blue red red");
  assert.deepEqual(traded.deck.slice(2), ["free-booth:blue", "free-booth:red"]);
});

test("two that are alone become a pair by their colour, and a third can leave one", () => {
  const park = after([setKind, 1, "chance"], [setKind, 5, "chance"], [setColour, 2, "blue"]);
  assert.equal(colours(park), "blue blue");
  assert.deepEqual(park.deck.slice(1), ["free-booth:blue", "free-booth:blue"]);
  const crowded = draft();
  crowded.spaces[4].colour = "red";
  setColour(crowded, 4, "blue");
  assert.deepEqual(crowded, draft());
});

test("a new amusement joins one that is alone, or else begins a colour", () => {
  const joined = after([setKind, 2, "chance"], [setKind, 3, "amusement"]);
  assert.deepEqual(joined.spaces[3], ride("dog", "red", 1));
  const more = after([setKind, 3, "amusement"], [setKind, 6, "amusement"]);
  assert.deepEqual(
    [more.spaces[3], more.spaces[6]],
    [ride("dog", "green", 1), ride("cat", "green", 1)],
  );
});

test("a kind for which there is no room is not to be had", () => {
  assert.equal(asKind(draft(), 3, "go", KIT), null);
  assert.equal(asKind(draft(), 3, "amusement", { ...KIT, colours: ["red", "blue"] }), null);
});

test("a change of kind keeps what somebody chose, and takes away only plain cards", () => {
  const kinds = [1, 2, 4].map((number) => [setKind, number, "chance"]);
  const { spaces, deck } = after([setPicture, 1, "dog"], ...kinds);
  assert.deepEqual(spaces.slice(1, 3), [space("chance", "dog"), space("chance", "chance")]);
  assert.deepEqual(deck, [{ card: "go-to:4", words: "Hop!" }, "free-booth:blue"]);
});

/** A shelf of one park, which drops a picture that the park no longer has. */
class Shelf {
  stored = { id: "p", revision: 1, edition: draft(), board: BOARD, problems: [] };
  pictures = [];
  sent = [];
  refusal = "";

  park = async () => structuredClone(this.stored ?? refuse("no_park"));

  savePark = async (id, revision, edition, pictures) => {
    if (this.refusal) refuse(this.refusal);
    if (!this.stored && revision !== null) refuse("no_park");
    if (this.stored && revision !== this.stored.revision) refuse("stale_park");
    const had = [...this.pictures, ...Object.keys(pictures)];
    if (ownPictures(edition).some((each) => !had.includes(each))) refuse("missing_pictures");
    this.pictures = ownPictures(edition);
    this.sent.push(Object.keys(pictures));
    const problems = edition.deck.length ? [] : [{ key: "card_count", spaces: [], cards: [] }];
    this.stored = { id, revision: (revision ?? 0) + 1, edition, board: BOARD, problems };
    return this.park();
  };

  openTab() {
    const park = structuredClone(this.stored);
    const tab = { editor: new Editor(park, KIT), noted: null };
    const note = (unsaved) => Object.assign(tab, { noted: structuredClone(unsaved) });
    tab.saving = new Saving(tab.editor, park, {
      ...this,
      note,
      contentOf: (id) => ({ photo: id }),
    });
    tab.set = (number, parts, group) =>
      tab.editor.change(({ spaces }) => Object.assign(spaces[number], parts), group);
    return tab;
  }
}

function refuse(code) {
  throw new Refusal({ code, message: code });
}

test("a change shows at once, and a run of one group is undone as one", () => {
  const { editor, set } = new Shelf().openTab();
  for (const name of ["D", "Do", "Dog"]) set(1, { name }, "typing");
  set(1, { price: 9 });
  assert.deepEqual(editor.board.spaces[1], {
    ...ride("pony", "red", 9),
    name: "Dog",
    key: "dog",
    ride: null,
  });
  editor.undo();
  editor.undo();
  assert.deepEqual([editor.edition, editor.canUndo], [draft(), false]);
  editor.redo();
  assert.deepEqual([editor.edition.spaces[1].name, editor.canRedo], ["Dog", true]);
  set(1, { name: "Do" }, "typing");
  assert.equal(editor.canRedo, false);
});

test("what changes nothing leaves nothing to undo", () => {
  const { editor, set } = new Shelf().openTab();
  for (const price of [1, 2, 1]) set(1, { price }, "price");
  assert.equal(editor.canUndo, false);
});

test("what may be changed is the kit's to say", () => {
  const { editor } = new Shelf().openTab();
  assert.deepEqual([editor.may("price"), editor.may("colour")], [true, false]);
});

test("a town's cards do what the backend said, with the draft's words and picture", () => {
  const card = { id: "colour:red+blue", kind: "colour", spaces: [1, 2, 3, 4] };
  const deck = [{ ...card, words: null, picture: null }];
  const edition = { ...draft(), ruleset: "town", deck: ["colour:red+blue"] };
  const editor = new Editor({ edition, board: { ...BOARD, ruleset: "town", deck } }, KIT);
  editor.change(({ spaces }) => Object.assign(spaces[1], { price: 9 }));
  assert.deepEqual([editor.board.spaces[1].price, editor.board.deck], [9, deck]);
  assert.equal(editor.may("deck"), false);
  const own = { words: "Hop!", picture: "dog" };
  editor.change((town) => decorate(town, 0, own));
  assert.deepEqual(editor.board.deck, [{ ...card, ...own }]);
  editor.undo();
  assert.deepEqual(editor.board.deck, deck);
});

test("two tabs' words on different cards are both kept, unless one tab changed the cards", () => {
  const mine = after([decorate, 0, { words: "Mine" }]);
  const theirs = after([decorate, 2, { picture: "dog" }], [decorate, 0, { words: "Theirs" }]);
  assert.deepEqual(merged(draft(), mine, theirs).deck, [mine.deck[0], ...theirs.deck.slice(1)]);
  theirs.deck.shift();
  assert.deepEqual(merged(draft(), mine, theirs).deck, mine.deck);
});

test("a town's picture that somebody chose for a park survives the wand", () => {
  const town = { edition: { ruleset: "town", spaces: [space("property", "zoo")] } };
  const park = draft();
  park.spaces[1].picture = "zoo";
  const kit = { ...KIT, starters: { ...KIT.starters, town } };
  assert.equal(asKind(park, 1, "chance", kit).picture, "zoo");
});

test("quick changes share a save, and a picture is sent once, or again after an undo", async () => {
  const shelf = new Shelf();
  const { editor, saving, set } = shelf.openTab();
  for (const picture of ["own:x", "own:a"]) set(1, { picture });
  await saving.settled();
  for (const change of [
    () => set(2, { price: 8 }),
    () => set(1, { picture: "dog" }),
    () => editor.undo(),
  ]) {
    change();
    await saving.settled();
  }
  assert.deepEqual(shelf.sent, [["a"], [], [], ["a"]]);
  assert.deepEqual(shelf.stored.edition, editor.edition);
});

test("the shelf's problems reach the editor, and go with an undo", async () => {
  const { editor, saving } = new Shelf().openTab();
  editor.change((park) => park.deck.splice(0));
  await saving.settled();
  assert.equal(editor.problems[0].key, "card_count");
  editor.undo();
  await saving.settled();
  assert.deepEqual(editor.problems, []);
});

test("two tabs keep each other's changes, and each undoes only its own", async () => {
  const shelf = new Shelf();
  const [one, other] = [shelf.openTab(), shelf.openTab()];
  one.set(1, { name: "Grandma" });
  await one.saving.settled();
  other.set(1, { price: 9 });
  await other.saving.settled();
  await one.saving.refresh();
  assert.deepEqual(one.editor.edition.spaces[1], { ...ride("pony", "red", 9), name: "Grandma" });
  other.editor.undo();
  await other.saving.settled();
  assert.deepEqual(shelf.stored.edition.spaces[1], { ...ride("pony", "red", 1), name: "Grandma" });
});

test("a park that was deleted elsewhere comes back, with its pictures, only if work on it goes on", async () => {
  const shelf = new Shelf();
  const { saving, set } = shelf.openTab();
  set(1, { picture: "own:a" });
  await saving.settled();
  Object.assign(shelf, { stored: null, pictures: [] });
  await assert.rejects(saving.refresh(), { code: "no_park" });
  assert.equal(shelf.stored, null);
  set(2, { price: 8 });
  await saving.settled();
  assert.deepEqual([shelf.stored.edition.spaces[2].price, shelf.pictures], [8, ["a"]]);
});

test("a change that is refused is kept, and the next page saves it", async () => {
  const shelf = Object.assign(new Shelf(), { refusal: "shelf_full" });
  const tab = shelf.openTab();
  tab.set(1, { picture: "own:a" });
  await tab.saving.settled();
  assert.equal(tab.saving.refusal.code, "shelf_full");
  assert.deepEqual(tab.noted.pictures, { a: { photo: "a" } });
  shelf.refusal = "";
  const next = shelf.openTab();
  next.saving.resume(tab.noted);
  await next.saving.settled();
  assert.deepEqual([shelf.stored.edition.spaces[1].picture, next.noted], ["own:a", null]);
  tab.editor.undo();
  await tab.saving.settled();
  assert.deepEqual([tab.saving.refusal, tab.noted], [null, null]);
});
