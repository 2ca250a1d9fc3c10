// What this screen is waiting for. In a class it goes to the teacher's grid, and otherwise nowhere.

class Doing extends EventTarget {
  /** A page, a step of a turn, or the skill of an exercise. */
  what = "away";
  /** Whom it waits for. @type {number | null} */
  seat = null;
  /** Wrong answers to the question that is up. */
  misses = 0;
  /** It differs for each thing begun, even one like the last. */
  serial = 0;

  /**
   * @param {string} what
   * @param {number | null} [seat]
   */
  begin(what, seat = null) {
    Object.assign(this, { what, seat, misses: 0, serial: this.serial + 1 });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @template T
   * @param {string} what
   * @param {number} seat
   * @param {() => Promise<T>} work
   */
  async during(what, seat, work) {
    this.begin(what, seat);
    const { serial } = this;
    try {
      return await work();
    } finally {
      if (serial === this.serial) this.begin("watching", seat);
    }
  }

  missed() {
    this.misses++;
    this.dispatchEvent(new Event("change"));
  }
}

export const doing = new Doing();
