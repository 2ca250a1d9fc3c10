// What the server has said about a game, in order, ahead of what the screen has shown.
import { call, Refusal } from "../core/api.js";

const ROUNDS_BEHIND = 2;

export class Feed extends EventTarget {
  /** @param {Scene} scene */
  constructor(scene) {
    super();
    this.url = `/api/games/${scene.id}`;
    this.privateUrl = `/api/private/games/${scene.id}`;
    this.version = scene.version;
    this.state = scene.state;
    this.company = scene.company;
    /** @type {GameEvent[]} */
    this.queue = [];
    /** The versions that this very screen made: only there does play wait for a tap. */
    this.own = new Set();
    this.mustSkip = false;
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
   * @param {(company: Company) => unknown} select
   * @param {() => unknown} draw
   * @param {AbortSignal} signal
   */
  watch(select, draw, signal) {
    let drawn = "";
    const check = () => {
      const now = JSON.stringify([select(this.company)]);
      if (now !== drawn) draw();
      drawn = now;
    };
    this.addEventListener("change", check, { signal });
    check();
  }

  /**
   * The same events can come twice, in an answer and as news, and in either order.
   * @param {Answer} answer
   * @param {number} since
   */
  accept({ version, state, events }, since) {
    if (since > this.version) return void this.catchUp();
    if (version <= this.version) return;
    for (const event of events) if (event.version > this.version) this.queue.push(event);
    this.version = version;
    this.state = state;
    const turns = this.queue.filter(({ type }) => type === "turn-began").length;
    if (turns > ROUNDS_BEHIND * state.cash.length) this.mustSkip = true;
    this.changed();
  }

  /** @param {Company} company */
  meet(company) {
    if (company.revision < this.company.revision) return;
    this.company = company;
    this.changed();
  }

  async catchUp() {
    const since = this.version;
    await this.ask("GET", `${this.url}/events?since=${since}`, undefined, (answer) => {
      // A server restored from a backup is behind us.
      if (answer.version < since) this.skipAhead();
      else this.accept(answer, since);
    });
  }

  /** @param {Action} action */
  async send(action) {
    const since = this.version;
    let resent = false;
    const onRetry = () => {
      resent = true;
    };
    this.own.add(since + 1);
    try {
      const body = { version: since, action };
      this.accept(await call("POST", `${this.url}/actions`, body, { onRetry }), since);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // Another tab was quicker, unless it was our own first try that got through.
      if (!resent) this.own.delete(since + 1);
      await (error.code === "stale" ? this.catchUp() : this.skipAhead());
    }
  }

  /** "Finish and count" goes straight to the end, whatever was still to be shown. */
  async close() {
    await this.send({ close: true });
    this.skipAhead();
  }

  /**
   * A refusal means that our picture of the game is out of date, so it is drawn afresh.
   * @param {string} method
   * @param {string} url
   * @param {unknown} body
   * @param {(answer: any) => unknown} use
   */
  async ask(method, url, body, use) {
    try {
      use(await call(method, url, body));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.skipAhead();
    }
  }
}
