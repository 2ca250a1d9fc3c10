// What the backend has said about a game, in order, ahead of what the screen has shown.
import { ignoreRefusal } from "./refusal.js";

const ROUNDS_BEHIND = 2;

export class Feed extends EventTarget {
  #room;
  /** @type {import("../backend/interface.js").Connection | null} */
  #connection = null;
  /** The versions that this very screen made: only there does play wait for a tap. */
  #own = new Set();
  /** @type {GameEvent[]} */
  queue = [];
  /** Set when the game must be drawn afresh from a new scene. */
  mustSkip = false;

  /**
   * @param {Scene} scene
   * @param {Pick<Room, "follow" | "playedSince">} room
   */
  constructor(scene, room) {
    super();
    this.#room = room;
    this.id = scene.id;
    this.version = scene.version;
    this.state = scene.state;
    this.people = scene.people;
    // After a reload, the move whose exercises she had not finished.
    for (const version of scene.own) this.#own.add(version);
  }

  /** Carries on from a new scene, forgetting whatever was not shown. @param {Scene} scene */
  restart({ version, state, people }) {
    Object.assign(this, { version, state, people, queue: [], mustSkip: false });
    this.#own.clear();
    this.changed();
  }

  /**
   * @param {AbortSignal} signal
   * @param {(seat: number) => void} honked
   */
  follow(signal, honked) {
    /** @type {import("../backend/interface.js").Listener} */
    const listener = {
      played: (played) => this.#accept(played),
      people: (people) => this.#meet(people),
      standsAt: (version) => version === this.version || this.catchUp(),
      refused: (version, code, resent) => this.#refused(version, code, resent),
      shutOut: () => this.skipAhead(),
      honked,
    };
    this.#connection = this.#room.follow(listener, signal);
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  skipAhead() {
    this.mustSkip = true;
    this.changed();
  }

  /**
   * @param {() => unknown} condition
   * @param {Pace} pace
   */
  async until(condition, pace) {
    while (!condition()) {
      await pace.until((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
  }

  /**
   * Calls `draw` now, and again whenever what `select` gives has changed.
   * @param {(people: People) => unknown} select
   * @param {() => unknown} draw
   * @param {AbortSignal} signal
   */
  watch(select, draw, signal) {
    let drawn = "";
    const check = () => {
      const now = JSON.stringify([select(this.people)]);
      if (now !== drawn) draw();
      drawn = now;
    };
    this.addEventListener("change", check, { signal });
    check();
  }

  /** @param {{version: number}} step An event, or what is shown after it. */
  isOwn({ version }) {
    return this.#own.has(version);
  }

  /** Whatever comes of it, the version moves on or the screen must skip. @param {Action} action */
  act(action) {
    this.#own.add(this.version + 1);
    this.#connection?.act(this.version, action);
  }

  /** Others hear only the horn of a car that is driven here. @param {number} seat */
  honk(seat) {
    if (this.people.seats[seat].mine) this.#connection?.honk(seat);
  }

  async catchUp() {
    const since = this.version;
    const played = await this.#room.playedSince(since).catch(ignoreRefusal);
    // A server restored from a backup is behind us.
    if (!played || played.version < since) this.skipAhead();
    else this.#accept(played);
  }

  /** The same events can come twice, and in either order. @param {Played} played */
  #accept({ since, version, state, events }) {
    if (since > this.version) return void this.catchUp();
    if (version <= this.version) return;
    for (const event of events) if (event.version > this.version) this.queue.push(event);
    this.version = version;
    this.state = state;
    this.#seat(this.people);
    const turns = this.queue.filter(({ type }) => type === "turn-began").length;
    if (turns > ROUNDS_BEHIND * state.cash.length) this.mustSkip = true;
    this.changed();
  }

  /** @param {People} people */
  #meet(people) {
    if (people.revision < this.people.revision) return;
    this.#seat(people);
    this.changed();
  }

  /** A game's last move brings no news of its people, so their status may be behind. @param {People} people */
  #seat(people) {
    const status = this.state.over ? "over" : people.status;
    this.people = { ...people, status };
  }

  /** @type {import("../backend/interface.js").Listener["refused"]} */
  #refused(version, code, resent) {
    // Another tab was quicker, unless it was our own first try that got through.
    if (!resent) this.#own.delete(version + 1);
    // Any other refusal means that our picture of the game is out of date.
    if (code === "stale") this.catchUp();
    else this.skipAhead();
  }
}
