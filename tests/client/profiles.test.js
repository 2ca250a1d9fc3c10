import assert from "node:assert/strict";
import { test } from "node:test";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { carriedSettings } from "../../src/monopoly_junior/web/js/model/carried.js";
import { pack, unpack } from "../../src/monopoly_junior/web/js/model/class-link.js";
import {
  driverIn,
  giveProfiles,
  refreshFaces,
  seatFace,
  vacate,
} from "../../src/monopoly_junior/web/js/model/profiles.js";
import { defaultSetup, newGame } from "../../src/monopoly_junior/web/js/model/setup.js";
import { BOX } from "./made-up.js";

openBox({ ...BOX, cars: ["red", "blue", "green", "yellow"], drivers: [..."abcdefgh"] });
const ADA = { id: "0123456789abcdef", driver: "g", name: "Ada", level: "pay" };

function withAda() {
  const setup = defaultSetup();
  seatFace(setup, setup.places[0], ADA);
  return setup;
}

test("Play gives each person here a profile, and the same one next time", () => {
  const setup = defaultSetup();
  setup.places[2].who = "person";
  setup.places[3].who = "guest";
  giveProfiles(setup);
  const { players } = newGame(setup);
  assert.deepEqual(
    players.map(({ driver }) => driver),
    ["a", undefined, "c", undefined],
  );
  assert.match(players[0].profile, /^[0-9a-f]{16}$/);
  assert.notEqual(players[0].profile, players[2].profile);
  giveProfiles(setup);
  assert.deepEqual(newGame(setup).players, players);
});

test("a car that nobody chose for avoids the drivers that others chose", () => {
  const setup = defaultSetup();
  Object.assign(setup.places[2], { who: "person", driver: "a" });
  const drivers = setup.places.map((place) => driverIn(setup, place));
  assert.deepEqual(drivers, ["e", "bot-kind", "a", "d"]);
});

test("a child who picks another car changes places, with her cash and the bank", () => {
  const setup = { ...withAda(), banker: "red" };
  setup.places[0].cash = 40;
  seatFace(setup, setup.places[1], ADA);
  const { players, rules, banker } = newGame(setup);
  assert.deepEqual(players, [
    { car: "red", name: "", bot: "kind" },
    { car: "blue", name: "Ada", open: false, level: "pay", driver: "g", profile: ADA.id },
  ]);
  assert.deepEqual([rules.starting_cash, banker], [[20, 40], 1]);
  assert.equal(setup.places[0].profile, "");
});

test("a child whom two tabs have seated twice plays once", () => {
  const setup = withAda();
  setup.places[2] = { ...setup.places[0], car: "green" };
  giveProfiles(setup);
  assert.equal(setup.places[0].profile, ADA.id);
  assert.notEqual(setup.places[2].profile, ADA.id);
  assert.equal(setup.places[2].name, "");
});

test("a child who gets out takes her name along, and a name with no profile stays", () => {
  const { places } = withAda();
  places[1].name = "Robbie";
  places.forEach(vacate);
  assert.deepEqual([places[0].name, places[0].level, places[1].name], ["", "watch", "Robbie"]);
});

test("a class link leaves a child her album, unless it names another in her car", () => {
  const profileAfter = (name) => {
    const setup = defaultSetup();
    setup.places[0].name = name;
    const packed = pack({ language: "en", effects: true, speech: true, setup });
    return unpack(packed, withAda(), ["en"]).setup.places[0].profile;
  };
  assert.deepEqual(["Ada", "Ben"].map(profileAfter), [ADA.id, undefined]);
});

test("a backup's settings bring who sits where, but no driver or id that makes no sense", () => {
  const carried = (change) => {
    const setup = withAda();
    Object.assign(setup.places[0], change);
    const { driver, profile } = carriedSettings({ setup }, ["en"]).setup.places[0];
    return [driver, profile];
  };
  assert.deepEqual(carried({}), ["g", ADA.id]);
  for (const change of [{ driver: "dragon" }, { profile: "../x" }, { profile: {} }]) {
    assert.deepEqual(carried(change), [undefined, undefined]);
  }
});

test("a place takes in its profile's changes, but keeps the level that a class link set", () => {
  const changed = { id: "a".repeat(16), driver: "panda", name: "Addie", level: "pay" };
  const refreshed = (keepLevels) => {
    const mine = { profile: changed.id, driver: "fox", name: "Ada", level: "count" };
    const places = [mine, { name: "Ben", level: "count" }];
    refreshFaces({ places }, [changed], { keepLevels });
    return places.map(({ driver, name, level }) => `${driver} ${name} ${level}`);
  };
  assert.deepEqual(refreshed(false), ["panda Addie pay", "undefined Ben count"]);
  assert.equal(refreshed(true)[0], "panda Addie count");
});
