// A lesson's time by the server's clock. The device's own may be set to anything.

export class LessonClock {
  #serverTime = 0;
  #heard = 0;
  /** @type {number | null} */
  #endsAt = null;
  #lastRound = false;

  /**
   * @param {number} now The server's, in seconds.
   * @param {{ends_at: number | null, last_round: boolean}} [lesson] None, outside a class.
   */
  set(now, { ends_at, last_round } = { ends_at: null, last_round: false }) {
    [this.#serverTime, this.#heard] = [now, performance.now()];
    [this.#endsAt, this.#lastRound] = [ends_at, last_round];
  }

  /** Seconds since it was set. */
  get age() {
    return (performance.now() - this.#heard) / 1000;
  }

  /** In seconds, if there is an end time. */
  get left() {
    const now = this.#serverTime + this.age;
    return this.#endsAt === null ? null : Math.max(0, this.#endsAt - now);
  }

  /** Whether the games are in their last round, or past it. */
  get isOver() {
    return this.#lastRound || this.left === 0;
  }
}

/** Such as 12:05. @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * Until a clock that now shows `now` next shows `time`.
 * @param {string} time Such as "14:30".
 * @param {Date} now
 */
export function minutesUntil(time, now) {
  const [hours, minutes] = time.split(":").map(Number);
  const then = new Date(now);
  then.setHours(hours, minutes, 0, 0);
  if (then <= now) then.setDate(then.getDate() + 1);
  return (then.getTime() - now.getTime()) / 60_000;
}
