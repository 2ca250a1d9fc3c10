import assert from "node:assert/strict";
import { test } from "node:test";
import { seatFace } from "../../src/monopoly_junior/web/js/model/profiles.js";
import {
  cashOf,
  chooseEdition,
  chooseKind,
  chooseRuleset,
  defaultSetup,
  fromShelf,
  mayDrive,
  newGame,
  rulesetOf,
  setCash,
  termsOf,
  withPark,
} from "../../src/monopoly_junior/web/js/model/setup.js";
import "./made-up.js";

test("a first game is a person and the box's stand-in robot, with no house rule", () => {
  const { players, edition, rules } = newGame(defaultSetup());
  assert.deepEqual(players, [
    { car: "pink", name: "", open: false, level: "watch" },
    { car: "grey", name: "", bot: "kind" },
  ]);
  assert.deepEqual([edition, rules], ["tiny", { closing_round: false, starting_cash: false }]);
});

test("cash and the banker follow the seats, past a car that is not playing", () => {
  const setup = { ...defaultSetup(), short: true, banker: "teal" };
  setup.places[1].who = "off";
  Object.assign(setup.places[2], { who: "guest", cash: 5 });
  const { players, rules, banker } = newGame(setup);
  assert.deepEqual([players[1].open, banker], [true, 1]);
  assert.deepEqual(rules, { closing_round: 3, starting_cash: [20, 5] });
  setup.places[2].who = "mean";
  assert.equal(newGame(setup).banker, null);
});

test("a game keeps enough players, and a person", () => {
  const setup = defaultSetup();
  const allowed = (place) => ["guest", "off", "mean"].filter((who) => mayDrive(setup, place, who));
  assert.deepEqual(setup.places.map(allowed), [
    ["guest"],
    ["guest", "mean"],
    ["guest", "off", "mean"],
  ]);
});

test("park and town never get each other's rules or cash, and a visit loses nothing", () => {
  const setup = { ...defaultSetup(), edition: "huge", rules: { safe_booths: true } };
  chooseKind(setup, "two-dice");
  setCash(setup, setup.places[0], 33);
  const inPark = newGame(setup);
  chooseRuleset(setup, "town");
  const { edition, rules } = newGame(setup);
  assert.deepEqual([edition, rules], ["town", { closing_round: false, starting_cash: false }]);
  chooseKind(setup, "short");
  termsOf(setup).rules.mixed_notes = true;
  setCash(setup, setup.places[1], 4);
  const inTown = { mixed_notes: true, closing_round: 3, starting_cash: [9, 4] };
  assert.deepEqual(newGame(setup).rules, inTown);
  chooseRuleset(setup, "park");
  assert.deepEqual(newGame(setup), inPark);
  assert.ok(!("first" in inPark));
  chooseRuleset(setup, "town");
  assert.deepEqual(newGame(setup).rules, inTown);
});

test("the town's cash follows the number of players, until a grown-up sets another", () => {
  const setup = { ...defaultSetup(), edition: "town" };
  setCash(setup, setup.places[0], 9);
  setCash(setup, setup.places[1], 12);
  setup.places[2].who = "person";
  assert.deepEqual(
    setup.places.map((place) => cashOf(setup, place)),
    [8, 12, 8],
  );
});

test("the youngest starts, in whichever token she sits, and else the first person", () => {
  const setup = { ...defaultSetup(), edition: "town" };
  const [pink, grey, teal] = setup.places;
  pink.who = "kind";
  grey.who = "person";
  assert.equal(newGame(setup).first, 1);
  setup.youngest = "teal";
  assert.equal(newGame(setup).first, 1);
  Object.assign(teal, { who: "person", profile: "ada", townCash: 30 });
  assert.equal(newGame(setup).first, 2);
  seatFace(setup, pink, { id: "ada", driver: "fox", name: "Ada", level: "watch" });
  const { first, rules } = newGame(setup);
  assert.deepEqual([first, rules.starting_cash], [0, [30, 8, 8]]);
});

test("a home-made town is played as a town, and each ruleset goes back to its own edition", () => {
  const setup = { ...defaultSetup(), rules: { safe_booths: true } };
  chooseEdition(setup, fromShelf("a"));
  chooseEdition(setup, fromShelf("b"), "town");
  chooseRuleset(setup, "park");
  assert.deepEqual([setup.edition, rulesetOf(setup)], [fromShelf("a"), "park"]);
  chooseRuleset(setup, "town");
  assert.deepEqual([setup.edition, rulesetOf(setup)], [fromShelf("b"), "town"]);
  const { first, rules } = newGame(withPark(setup, { name: "Ours", deck: [], ruleset: "town" }));
  assert.deepEqual([first, "safe_booths" in rules], [0, false]);
});
