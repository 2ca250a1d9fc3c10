// The drivers at the table: each sits both in a car on the board and on a panel.
import { moodsAfter } from "../../model/moods.js";
import { driverAt } from "../../model/people.js";
import { actOut, seatDriver, setMood } from "../../ui/driver.js";

export class Drivers {
  /** A table is laid afresh after a reload or a skip ahead, so all begin calm. @type {import("../../model/moods.js").Mood[]} */
  #moods;
  #places;

  /** @param {Element[][]} places For each seat, whatever shows its car. */
  constructor(places) {
    this.#places = places;
    this.#moods = places.map(() => "calm");
  }

  /** @param {Pick<People, "seats">} people */
  seat(people) {
    for (const [seat, places] of this.#places.entries()) {
      const driver = people.seats[seat].open ? null : driverAt(people, seat);
      for (const place of places) {
        seatDriver(place, driver);
        setMood(place, this.#moods[seat], { hands: true });
      }
    }
  }

  /** Nothing waits for this, so it makes no game longer. @param {GameEvent} event */
  react(event) {
    const before = this.#moods;
    this.#moods = moodsAfter(before, event);
    for (const [seat, mood] of this.#moods.entries()) {
      if (mood !== before[seat]) for (const place of this.#places[seat]) actOut(place, mood);
    }
  }
}
