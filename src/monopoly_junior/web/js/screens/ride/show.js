// One ride with its driver in it: on the table, and in the album.

import { preferences } from "../../model/preferences.js";
import { framesOf, JOKE_MS, moodAt, RIDE_MS, TAP_MS, whenEmpty } from "../../model/ride.js";
import { playEffect, playSoundOf } from "../../sound/effects.js";
import { art, drawingOf, loadLaterArt, spaceArt } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { seatDriver, setMood } from "../../ui/driver.js";
import { isCalm } from "../../ui/motion.js";

/** @typedef {import("../../model/ride.js").Ride} Ride */

/**
 * @typedef {object} Rider
 * @property {string} driver
 * @property {string} car
 * @property {string} [line] A train's colour.
 * @property {string} [picture] The space's, for the ride that shows it.
 * @property {boolean} [empty] Whether there is no Loose Change to take.
 */

/** @type {Map<string, Ride>} */
const loaded = new Map();
let failures = 0;

/**
 * Never fails: a game goes on without its rides.
 * @param {string} ride
 */
export async function loadRide(ride) {
  const name = drawingOf(ride);
  if (loaded.has(name)) return;
  // A browser remembers an address whose import failed, so another try needs another address.
  const again = failures ? `?${failures}` : "";
  try {
    const [moves] = await Promise.all([
      import(`../../rides/${name}.js${again}`),
      loadLaterArt("rides"),
    ]);
    loaded.set(name, moves.default);
  } catch {
    failures += 1;
  }
}

/** Null unless it is here already. @type {(ride: string, rider: Rider) => RideView | null} */
export function readyRide(ride, rider) {
  const name = drawingOf(ride);
  const found = loaded.get(name);
  return found ? new RideView(name, found, rider) : null;
}

/** @type {(ride: string, rider: Rider) => Promise<RideView | null>} */
export const rideView = (ride, rider) => loadRide(ride).then(() => readyRide(ride, rider));

export class RideView {
  #ride;
  #drawing;
  /** @type {{name: string, art: SVGSVGElement} | undefined} */
  #picture;
  /** @type {Animation[]} */
  #running = [];
  #time = 0;
  #answering = false;

  /**
   * @param {string} name
   * @param {Ride} ride
   * @param {Rider} rider
   */
  constructor(name, ride, { driver, car, line = "red", picture, empty = false }) {
    this.#ride = empty ? whenEmpty(ride) : ride;
    this.#drawing = art(`ride-${name}`);
    seatDriver(this.#drawing, driver);
    for (const part of this.#drawing.querySelectorAll(empty ? ".if-money" : ".if-empty")) {
      part.remove();
    }
    if (picture) this.#hang(picture);
    const props = { "data-ride": name, "--line": `var(--${line})`, onclick: () => this.answer() };
    const frame = h(".ride-frame", props, this.#drawing);
    this.element = h(`.ride.car-${car}.driver-${driver}`, {}, frame);
    this.#animate(ride.tap.moves, { iterations: 0, fill: "both" });
    this.still();
  }

  /** @param {string} picture */
  #hang(picture) {
    const place = this.#drawing.querySelector("[data-picture]");
    if (!place) return;
    this.#picture = { name: drawingOf(picture), art: spaceArt(picture) };
    for (const side of ["width", "height"]) this.#picture.art.setAttribute(side, "100");
    place.append(this.#picture.art);
  }

  #joke() {
    const picture = this.#picture;
    if (!picture || picture.art.classList.contains("joking")) return;
    playSoundOf(picture.name);
    picture.art.classList.add("joking");
    setTimeout(() => picture.art.classList.remove("joking"), JOKE_MS);
  }

  /**
   * @param {import("../../model/ride.js").Moves} moves
   * @param {KeyframeAnimationOptions} timing
   */
  #animate(moves, timing) {
    return Object.entries(moves).flatMap(([part, move]) =>
      [...this.#drawing.querySelectorAll(`[data-part="${part}"]`)].map((element) =>
        element.animate(framesOf(move), timing),
      ),
    );
  }

  /** @type {(from: number, to: number, duration: number) => void} */
  #run(from, to, duration) {
    for (const animation of this.#running) animation.cancel();
    const timing = { iterationStart: from, iterations: to - from, duration };
    this.#running = this.#animate(this.#ride.moves, { ...timing, fill: "both" });
  }

  #feel(time = this.#time) {
    this.#time = time;
    const mood = this.#answering ? this.#ride.tap.mood : moodAt(this.#ride, time);
    setMood(this.#drawing, mood);
  }

  still(time = this.#ride.still) {
    this.#run(0, time, 0);
    this.#feel(time);
  }

  /**
   * Waits on timers and not on the animations, which a hidden tab would never finish.
   * @param {Pace} pace
   */
  async play(pace, { brief = false } = {}) {
    const { moods, sounds, joke } = this.#ride;
    const [from, to] = brief ? this.#ride.brief : [0, 1];
    const calm = isCalm();
    if (calm) this.still();
    else {
      this.#run(from, to, RIDE_MS * preferences.pace);
      this.#feel(from);
    }
    /** @type {(time: number, work: () => void) => unknown} */
    const at = (time, work) =>
      from <= time && time < to && pace.wait((time - from) * RIDE_MS).then(work);
    await Promise.all([
      ...sounds.map(([time, sound]) => at(time, () => playEffect(sound))),
      ...moods.map(([time]) => !calm && at(time, () => this.#feel(time))),
      joke !== undefined && at(joke, () => this.#joke()),
      pace.wait((to - from) * RIDE_MS),
    ]);
  }

  /** A hammering hand gets one answer at a time. */
  answer() {
    if (this.#answering) return;
    const { moves, sound } = this.#ride.tap;
    playEffect(sound);
    this.#joke();
    if (!isCalm()) this.#animate(moves, { duration: TAP_MS });
    this.#answering = true;
    this.#feel();
    setTimeout(() => {
      this.#answering = false;
      this.#feel();
    }, TAP_MS);
  }
}
