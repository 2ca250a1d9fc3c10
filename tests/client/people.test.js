import assert from "node:assert/strict";
import { test } from "node:test";
import { NextGame } from "../../src/monopoly_junior/web/js/model/next-game.js";
import { Notices } from "../../src/monopoly_junior/web/js/model/notices.js";
import { offersFor } from "../../src/monopoly_junior/web/js/model/people.js";
import { following, newPace, outcome, people, scene, seat } from "./made-up.js";

const HOSTS = seat({ mine: true, own: true });
const withGuest = (state, more) =>
  people({ seats: [HOSTS, seat({ guest: 1, ...state })], ...more });

function afterTheEnding(latest, games) {
  const { feed, tell } = following(scene({ people: people({ latest }) }));
  const next = new NextGame("this", feed, async () => games);
  const begun = next.begun(newPace());
  return (latest) => {
    tell.people(people({ latest }));
    return outcome(begun);
  };
}

test("a reopened old game stays put until yet another is begun", async () => {
  const hear = afterTheEnding("second", [{ id: "second" }, { id: "third" }]);
  assert.equal(await hear("second"), "pending");
  assert.equal(await hear("third"), "third");
});

test("a screen does not move on to a finished game, or one that it is not in", async () => {
  const hear = afterTheEnding("this", [{ id: "done", over: true }, { id: "fresh" }]);
  for (const id of ["done", "private", null]) assert.equal(await hear(id), "pending");
  assert.equal(await hear("fresh"), "fresh");
});

test("once this game has been resumed, going back to the other one is a change too", async () => {
  const hear = afterTheEnding("other", [{ id: "other" }]);
  assert.equal(await hear("this"), "pending");
  assert.equal(await hear("other"), "other");
});

test("the host is told each time that a covered guest comes back, and can wave it away", () => {
  const { feed, tell } = following(scene({ people: withGuest({ connected: false }) }));
  const notices = new Notices(feed, { waiting: false });
  const told = (back) => {
    tell.people(withGuest({ cover: "bot", back }));
    return notices.current?.kind;
  };
  assert.deepEqual([false, true].map(told), [undefined, "back"]);
  notices.dismiss(1);
  assert.deepEqual([true, false, true].map(told), [undefined, undefined, "back"]);
});

test("a guest who never left is not said to be back", () => {
  const { feed, tell } = following();
  const notices = new Notices(feed, { waiting: false });
  tell.people(withGuest({ cover: "host", back: true }));
  assert.equal(notices.current, null);
});

test("a guest is told of a cover, of a wish and of its refusal, until the game is over", () => {
  const { feed, tell } = following();
  const notices = new Notices(feed, { waiting: false });
  const told = (state, more) => {
    tell.people(people({ host: false, seats: [seat(), seat({ own: true, ...state })], ...more }));
    return notices.current;
  };
  const covered = { cover: "bot", back: true };
  assert.deepEqual(told(covered), { kind: "covered", seat: 1, by: "bot" });
  notices.dismiss(1);
  assert.equal(told(covered), null);
  assert.equal(told({ cover: "bot" }, { status: "over" }), null);
  assert.deepEqual(told({}, { asked: { seat: 0, refused: false } }), { kind: "asked", seat: 0 });
  assert.deepEqual(told({}, { asked: { seat: 0, refused: true } }), { kind: "refused", seat: 0 });
});

test("a guest is not offered her car back once the last move has ended the game", () => {
  const seats = [seat(), seat({ own: true, cover: "bot", back: true })];
  const { feed, tell } = following(scene({ people: people({ host: false, seats }) }));
  const notices = new Notices(feed, { waiting: false });
  assert.equal(notices.current.kind, "covered");
  tell.played({ since: 5, version: 6, state: { ...feed.state, over: true }, events: [] });
  assert.deepEqual([notices.current, offersFor(feed.people, 1)], [null, []]);
  tell.people(people({ host: false, seats }));
  assert.deepEqual([notices.current, offersFor(feed.people, 1)], [null, []]);
});

const knock = (number, wish, more) => ({ number, wish, knocking: true, admitted: false, ...more });

test("knocks are answered in the order that they came, and the rest are counted", () => {
  const { feed, tell } = following(scene({ people: people({ guests: [knock(3, null)] }) }));
  const notices = new Notices(feed, { waiting: true });
  const told = (...numbers) => {
    tell.people(people({ guests: numbers.map((number) => knock(number, null)) }));
    return [notices.current.guest ?? notices.current.kind, notices.knocks];
  };
  assert.deepEqual(told(2, 3), [3, 2]);
  assert.deepEqual(told(1, 2, 3), [3, 3]);
  assert.deepEqual(told(1, 2), [2, 2]);
  assert.deepEqual(told(), ["finishing", 0]);
});

test("a knock says whether someone would lose the car, and whether the guest is new", () => {
  const { feed, tell } = following();
  const notices = new Notices(feed, { waiting: false });
  for (const [state, guest, expected] of [
    [{ guest: null, open: true }, knock(2, 1), [false, true]],
    [{}, knock(2, 1), [true, true]],
    [{ cover: "bot" }, knock(2, 1), [true, true]],
    [{}, knock(2, null), [false, true]],
    [{}, knock(1, 0, { admitted: true }), [true, false]],
    [{}, knock(1, 1, { admitted: true }), [false, false]],
  ]) {
    tell.people(withGuest(state, { guests: [guest] }));
    assert.deepEqual([notices.current.taken, notices.current.newcomer], expected);
  }
});

test("a seat offers each device only what it may do", () => {
  const guest = { host: false };
  for (const [state, more, offers] of [
    [{}, {}, ["take", "to-bot"]],
    [{}, { status: "lobby" }, ["take", "to-bot", "free"]],
    [{}, { status: "over" }, []],
    [{ cover: "bot", bot: "kind" }, {}, ["take", "give-back"]],
    [{}, guest, ["ask"]],
    [{}, { ...guest, asked: { seat: 1, refused: false } }, []],
    [{ own: true, mine: true }, { ...guest, status: "lobby" }, ["free"]],
    [{ own: true, cover: "host" }, guest, ["take-back"]],
  ]) {
    assert.deepEqual(offersFor(withGuest(state, more), 1), offers);
  }
});
