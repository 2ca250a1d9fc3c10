// The table: all of its parts, and the game as far as it has been shown.
import { h } from "../core/dom.js";
import { nameOf, say } from "../core/words.js";
import { knockList } from "../together/knocks.js";
import { Board } from "./board.js";
import { Caption } from "./caption.js";
import { Cars } from "./cars.js";
import { Die } from "./die.js";
import { fitTable } from "./layout.js";
import { Panels } from "./panels.js";
import { Park } from "./park.js";

export class Table {
  /**
   * @param {Scene} scene
   * @param {import("./feed.js").Feed} feed
   * @param {Pace} pace
   */
  constructor(scene, feed, pace) {
    this.scene = scene;
    this.feed = feed;
    this.pace = pace;
    const { state, version, fees, price, payments, round } = scene;
    /** No number on the screen runs ahead of this. */
    this.shown = { ...structuredClone(state), version, fees, price, payments, round };
    /** While something moves, taps on the board do nothing. */
    this.busy = true;
    this.paidLast = false;
    this.opened = Date.now();
    /** Whether the opening roll has been won. */
    this.started = state.turns > 0;
    this.caption = new Caption(this);
    this.die = new Die(this);
    this.panels = new Panels(this);
    this.park = new Park(this);
    this.board = new Board(this);
    this.cars = new Cars(this);
    this.element = h(
      ".table",
      {},
      h("h1.unseen", {}, say("table.title")),
      this.park.element,
      this.board.element,
      h(".road"),
      this.cars.element,
      knockList(this, pace.signal),
      this.caption.liveRegion,
    );
    const resizing = new ResizeObserver(() => this.fit());
    resizing.observe(this.element);
    pace.signal.addEventListener("abort", () => resizing.disconnect());
    feed.watch(
      ({ seats, banker, last_round }) => [seats, banker, last_round],
      () => this.draw(),
      pace.signal,
    );
  }

  fit() {
    this.cars.fit(fitTable(this.element, this.board.places));
  }

  draw() {
    this.board.draw();
    this.panels.draw();
    this.park.draw();
  }

  /** Seconds since the game was made. The device's clock may be set to any time. */
  age() {
    return this.scene.age + (Date.now() - this.opened) / 1000;
  }

  /** @param {number} seat */
  name(seat) {
    return nameOf(this.scene.players[seat]);
  }

  /** @param {number} seat */
  car(seat) {
    return this.scene.players[seat].car;
  }

  /** @param {number} seat */
  passDieTo(seat) {
    this.shown.to_move = seat;
    this.die.belongTo(this.car(seat));
    this.cars.park();
    this.draw();
  }

  /** Whether a person at this very screen brought the event about. @param {GameEvent} event */
  isOwn(event) {
    return this.feed.own.has(event.version);
  }
}
