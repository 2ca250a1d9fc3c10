import assert from "node:assert/strict";
import { test } from "node:test";
import { Keeper } from "../../src/monopoly_junior/web/js/backend/local/keeper.js";

/** The browser's storage. `fails` is "opening", "committing" or nothing. */
function storage() {
  const disk = { texts: new Map(), fails: "" };
  disk.inTransaction = async (work) => {
    if (disk.fails === "opening") throw new DOMException("", "SecurityError");
    const draft = new Map(disk.texts);
    await work({
      get: async (key) => draft.get(key),
      all: async () => new Map([...draft].filter(([key]) => !key.startsWith("picture/"))),
      put: (key, text) => (text === null ? draft.delete(key) : draft.set(key, text)),
    });
    if (disk.fails === "committing") throw new DOMException("", "QuotaExceededError");
    disk.texts = draft;
  };
  return disk;
}

/** Its engine adds a move to a game's text, and answers with the whole. */
function tab(disk) {
  let texts = {};
  const python = {
    load(all) {
      texts = JSON.parse(all);
    },
    ask(request) {
      const [game, move] = JSON.parse(request);
      if (move === "crash") throw new Error("crash");
      texts[game] = move === null ? null : (texts[game] ?? "") + move;
      return JSON.stringify({ answer: texts[game], written: { [game]: texts[game] } });
    },
  };
  const keeper = new Keeper(python, disk.inTransaction);
  return (game, move) => keeper.ask([game, move]);
}

test("each tab plays on from what the other has stored", async () => {
  const disk = storage();
  const [one, two] = [tab(disk), tab(disk)];
  await one("a", "1");
  await two("a", "2");
  assert.deepEqual(await one("a", "3"), { answer: "123", changed: true, unsaved: undefined });
  assert.equal(disk.texts.get("a"), "123");
  await two("a", null);
  assert.equal((await one("a", "4")).answer, "4");
});

for (const [fails, why] of Object.entries({ opening: "blocked", committing: "full" })) {
  test(`with storage ${why}, each move counts once, and all are stored when it is back`, async () => {
    const disk = storage();
    const play = tab(disk);
    await play("a", "1");
    disk.fails = fails;
    await play("b", "x");
    assert.deepEqual(await play("a", "2"), { answer: "12", changed: true, unsaved: why });
    assert.equal(disk.texts.get("a"), "1");
    disk.fails = "";
    assert.equal((await play("a", "3")).unsaved, undefined);
    assert.deepEqual([disk.texts.get("a"), disk.texts.get("b")], ["123", "x"]);
  });
}

test("unsaved moves never overwrite what another tab stored, and spare other games", async () => {
  const disk = storage();
  const [one, two] = [tab(disk), tab(disk)];
  await one("a", "1");
  disk.fails = "committing";
  await one("a", "?");
  await one("b", "x");
  disk.fails = "";
  await two("a", "2");
  assert.equal((await one("a", "3")).answer, "123");
  assert.equal(disk.texts.get("b"), "x");
});

test("a fault of the engine stores nothing, and is not blamed on storage", async () => {
  const disk = storage();
  assert.deepEqual(await tab(disk)("a", "crash"), {
    fault: "Error: crash",
    fatal: false,
    unsaved: undefined,
  });
  assert.equal(disk.texts.size, 0);
});

/** Its engine writes what it is told to, and shows a picture if it is lent one. */
function album(disk) {
  const python = {
    loaded: "",
    load(all) {
      python.loaded += all;
    },
    ask(request) {
      const { written = {}, show, lent } = JSON.parse(request);
      return JSON.stringify(
        show && !lent ? { wanted: [show], written } : { answer: lent?.[show], written },
      );
    },
  };
  const keeper = new Keeper(python, disk.inTransaction);
  const write = (written) => keeper.ask({ written });
  return { python, write, show: async (show) => (await keeper.ask({ show })).answer };
}

test("a picture is lent when it is wanted, saved or not, and never loaded", async () => {
  const disk = storage();
  const [one, two] = [album(disk), album(disk)];
  await one.write({ "held/a": "111", "picture/111": "Grandma" });
  assert.deepEqual([await two.show("picture/111"), await two.show("picture/9")], ["Grandma", null]);
  disk.fails = "opening";
  await one.write({ "held/b": "222", "picture/222": "Rex" });
  assert.equal(await one.show("picture/222"), "Rex");
  disk.fails = "";
  await two.write({ other: "x" });
  await one.write({});
  assert.equal(await two.show("picture/222"), "Rex");
  assert.doesNotMatch(one.python.loaded + two.python.loaded, /Grandma|Rex/);
});

test("unsaved changes neither delete a picture that another tab holds, nor leave one", async () => {
  const disk = storage();
  const [one, two] = [album(disk), album(disk)];
  await one.write({ "held/a": "111", "picture/111": "Grandma" });
  disk.fails = "committing";
  await one.write({ "held/a": "222", "picture/111": null, "picture/222": "Rex" });
  disk.fails = "";
  await two.write({ "held/a": "111 and more" });
  await one.write({});
  assert.deepEqual(
    [...disk.texts.keys()].filter((key) => key.startsWith("picture/")),
    ["picture/111"],
  );
});
