// Holds every ride to what the player expects of its drawing and its movements.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { framesOf, moodAt, whenEmpty } from "../../src/monopoly_junior/web/js/model/ride.js";
import looseChange from "../../src/monopoly_junior/web/js/rides/loose-change.js";
import { EVERYDAY, soundOf } from "../../src/monopoly_junior/web/js/sound/everyday.js";
import { RECIPES } from "../../src/monopoly_junior/web/js/sound/recipes.js";
import { FIRST_PLACES } from "../../src/monopoly_junior/web/js/sound/town-first.js";
import { LAST_PLACES } from "../../src/monopoly_junior/web/js/sound/town-last.js";

const WEB = new URL("../../src/monopoly_junior/web/", import.meta.url);
const MOODS = ["calm", "glad", "surprised", "brave"];
const POSE = ["x", "y", "turn", "scale", "scaleX", "scaleY", "opacity"];
const EASING = /^(linear|ease(-in)?(-out)?|step-(start|end)|(cubic-bezier|steps)\(.+\))$/;

const read = (path) => readFileSync(new URL(path, WEB), "utf8");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const styles = ["palette", "drivers", "rides"].map((name) => read(`css/${name}.css`)).join("");
const CLASSES = new Set([...found(styles, /\.([a-z][\w-]*)/g), "if-money", "if-empty"]);

function assertInOrder(times, what) {
  const all = [0, ...times, 1];
  assert.ok(
    all.every((time, n) => n === 0 || all[n - 1] <= time),
    `${what} must run from 0 to 1 in order: ${times}`,
  );
}

function assertHeard(sound) {
  if (typeof sound === "string") return assert.ok(sound in RECIPES, `no effect is called ${sound}`);
  assert.ok(sound.length > 0);
  for (const { at, length, hertz, level } of sound.flat()) {
    assert.ok(
      at >= 0 && length > 0 && level > 0 && level <= 1,
      `a voice at ${at} cannot be played`,
    );
    assert.ok(hertz.length > 0 && hertz.every((pitch) => pitch > 0));
  }
}

/** Leaves out whole turns, which look like none. */
function looks(pose) {
  const [{ transform, opacity }] = framesOf({
    keys: [[0, { ...pose, turn: (pose.turn ?? 0) % 360 }]],
  });
  return `${transform} ${opacity}`;
}

for (const file of readdirSync(new URL("art/rides/", WEB))) {
  const name = file.replace(/\.svg$/, "");
  const ride = (await import(new URL(`js/rides/${name}.js`, WEB))).default;
  const drawing = read(`art/rides/${name}.svg`);
  const moves = [...Object.entries(ride.moves), ...Object.entries(ride.tap.moves)];

  test(`${name} seats a driver, and takes its colours from the palette`, () => {
    assert.match(drawing, /^<svg [^>]*viewBox="0 0 400 300"/);
    assert.match(drawing, /<g [^>]*data-driver=""/);
    assert.doesNotMatch(
      drawing,
      /\s(style|id)=|\s(fill|stroke)="(?!none)|<(text|style|\w+Gradient)\b/,
    );
    const classes = found(drawing, /class="([^"]*)"/g).flatMap((list) => list.split(" "));
    assert.deepEqual(
      classes.filter((each) => !CLASSES.has(each)),
      [],
    );
  });

  // A part that both the story and a tap moved would jump when tapped.
  test(`${name} moves each part of its drawing, in the story or at a tap`, () => {
    const drawn = new Set(found(drawing, /data-part="([^"]*)"/g));
    assert.deepEqual(moves.map(([part]) => part).sort(), [...drawn].sort());
    for (const tag of found(drawing, /(<[^>]*data-part[^>]*>)/g)) {
      assert.doesNotMatch(tag, /\s(transform|opacity)=/, "the movement would replace this");
    }
    for (const [part, { keys }] of moves) {
      const poses = new Set(framesOf({ keys }).map((frame) => frame.transform + frame.opacity));
      assert.ok(poses.size > 1, `${part} never moves`);
    }
  });

  test(`${name} has keys that a browser accepts`, () => {
    for (const [part, { keys }] of moves) {
      assertInOrder(
        keys.map(([time]) => time),
        part,
      );
      for (const [, pose, easing = "linear"] of keys) {
        assert.match(easing, EASING);
        for (const [what, value] of Object.entries(pose)) {
          assert.ok(POSE.includes(what) && Number.isFinite(value), `${part} has ${what}: ${value}`);
        }
      }
    }
  });

  test(`${name} has sounds, and moods that change and end glad`, () => {
    for (const list of [ride.moods, ride.sounds])
      assertInOrder(
        list.map(([time]) => time),
        "moods and sounds",
      );
    for (const [, sound] of ride.sounds) assertHeard(sound);
    for (const [, mood] of ride.moods) assert.ok(MOODS.includes(mood), mood);
    assert.ok(new Set([moodAt(ride, 0), ...ride.moods.map(([, mood]) => mood)]).size > 1);
    assert.equal(moodAt(ride, 1), "glad");
  });

  test(`${name} has a still, and a brief part that is short and can be heard`, () => {
    const [from, to] = ride.brief;
    assertInOrder([ride.still], "the still");
    assertInOrder([from, to], "the brief part");
    assert.ok(from < to && to - from < 0.4 + 1e-9, `it is ${to - from} long`);
    assert.ok(ride.sounds.some(([time]) => from <= time && time < to));
  });

  test(`${name} answers a tap, and comes back to rest`, () => {
    assertHeard(ride.tap.sound);
    assert.ok(MOODS.includes(ride.tap.mood));
    assert.ok(Object.keys(ride.tap.moves).length > 0);
    for (const [part, { keys }] of Object.entries(ride.tap.moves)) {
      const [first, last] = [keys[0][1], keys.at(-1)[1]];
      const unseen = [first, last].every((pose) => pose.opacity === 0 || pose.scale === 0);
      assert.ok(unseen || looks(first) === looks(last), `${part} jumps back`);
    }
  });
}

const JOKES = new Set(found(read("css/jokes.css"), /\.(j-[a-z]+)/g));

function assertJokes(folder, name) {
  const drawing = read(`art/${folder}/${name}.svg`);
  const classes = found(drawing, /class="([^"]*)"/g).flatMap((list) => list.split(" "));
  const others = classes.filter((each) => !CLASSES.has(each));
  assert.ok(others.length > 0 && others.every((each) => JOKES.has(each)), `${name}: ${others}`);
  assertHeard(soundOf(name));
}

test("each everyday picture has the palette's colours, a joke, and a sound of its own", () => {
  const names = readdirSync(new URL("art/everyday/", WEB)).map((file) => file.replace(".svg", ""));
  assert.deepEqual(Object.keys(EVERYDAY).sort(), names.sort());
  for (const name of names) assertJokes("everyday", name);
  assertHeard(soundOf("own:1234"));
});

test("each of the town's sixteen places has those too, and a ride", () => {
  const town = read("../engine/editions/town.toml");
  const names = found(town, /"property".*picture = "([^"]*)"/g);
  assert.equal(names.length, 16);
  for (const name of names) {
    assertJokes("town", name);
    assert.equal(soundOf(name), { ...FIRST_PLACES, ...LAST_PLACES }[name]);
    assert.match(read(`art/rides/${name}.svg`), /data-driver/);
  }
});

test("each of the town's corners has a joke and a sound of its own", () => {
  const corners = ["jail", "free-parking", "go-to-jail"];
  for (const name of corners) assertJokes("town", name);
  assert.equal(new Set([...corners, "own:1234"].map(soundOf)).size, corners.length + 1);
});

test("empty Loose Change brings no cheer and no leap, but the moth still flies", () => {
  const { moods, moves, sounds } = whenEmpty(looseChange);
  assert.ok(moods.every(([, mood]) => mood !== "glad"));
  assert.ok(moves.driver.keys.every(([, { y = 0 }]) => y === 0));
  assert.notDeepEqual(sounds, looseChange.sounds);
  assert.equal(moves.moth, looseChange.moves.moth);
});
