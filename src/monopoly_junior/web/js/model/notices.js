// What this device must be told about its room, one thing at a time.

/**
 * @typedef {{kind: "knock", guest: number, seat: number | null, taken: boolean, newcomer: boolean}
 *   | {kind: "finishing" | "moved-on", seat: null}
 *   | {kind: "back" | "asked" | "refused", seat: number}
 *   | {kind: "covered", seat: number, by: "host" | "bot"}} Notice
 * A knock's car is `taken` if someone would lose it. A `newcomer` would be let in for later games too.
 */

export class Notices {
  #feed;
  #finishing;
  /** The guests who knock, in the order that they came, so that none pushes in under the host's finger. @type {number[]} */
  #queue = [];
  /** Covered seats, with their guest connected, that this device need not be told of. @type {Set<number>} */
  #known = new Set();
  /** The host's other game, which this guest chose not to follow them to. @type {string | null} */
  #stayedFrom = null;

  /**
   * @param {Feed} feed
   * @param {{waiting: boolean}} finishing
   */
  constructor(feed, finishing) {
    this.#feed = feed;
    this.#finishing = finishing;
    this.#lineUp();
    let before = feed.people.seats;
    feed.addEventListener("change", () => {
      const { host, seats } = feed.people;
      for (const [index, { back }] of seats.entries()) {
        if (!back) this.#known.delete(index);
        // A guest who was there when the host took the car has not come back.
        else if (host && !before[index].cover && before[index].connected) this.#known.add(index);
      }
      before = seats;
      this.#lineUp();
    });
  }

  #lineUp() {
    const now = this.#feed.people.guests.filter((each) => each.knocking).map((each) => each.number);
    this.#queue = [...new Set([...this.#queue.filter((guest) => now.includes(guest)), ...now])];
  }

  /** How many are waiting at the door. */
  get knocks() {
    return this.#queue.length;
  }

  /** Leaves the cover on, with no more said until the guest next comes back. @param {number} seat */
  dismiss(seat) {
    this.#known.add(seat);
    this.#feed.changed();
  }

  stayHere() {
    this.#stayedFrom = this.#feed.people.latest;
    this.#feed.changed();
  }

  /** @returns {Notice | null} */
  get current() {
    const { host, guests, seats, asked, status, latest } = this.#feed.people;
    const guest = guests.find(({ number }) => number === this.#queue[0]);
    if (guest) {
      const { number, wish, admitted } = guest;
      const taken = wish !== null && !seats[wish].open && seats[wish].guest !== number;
      return { kind: "knock", guest: number, seat: wish, taken, newcomer: !admitted };
    }
    if (this.#finishing.waiting) return { kind: "finishing", seat: null };
    if (status === "over") return null;
    const movedOn = latest && ![this.#feed.id, this.#stayedFrom].includes(latest);
    if (!host && movedOn) return { kind: "moved-on", seat: null };
    for (const [seat, { own, cover, back }] of seats.entries()) {
      if (this.#known.has(seat)) continue;
      if (host && back) return { kind: "back", seat };
      if (!host && own && cover) return { kind: "covered", seat, by: cover };
    }
    if (!asked || asked.seat === null) return null;
    return { kind: asked.refused ? "refused" : "asked", seat: asked.seat };
  }
}
