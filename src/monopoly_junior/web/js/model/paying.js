// Counting out a sum in notes, and working out the change.

import { box } from "./box.js";
import { sum } from "./numbers.js";

/** More dots than this cannot be counted on a phone. */
const MOST_DOTS = 20;
const LAST_DOTS = 5;

/** How much of an amount is drawn as a bar, before its last dots. @param {number} amount */
export const barLength = (amount) => (amount > MOST_DOTS ? amount - LAST_DOTS : 0);

/** @type {(notes: number[], value: number) => number} */
const countOf = (notes, value) => notes.filter((note) => note === value).length;

/** The notes that a child has laid down so far. */
export class Payment {
  /** @type {number[]} */
  laid = [];

  /**
   * @param {number} amount
   * @param {number[] | null} wallet With none, the notes come from the bank's endless tray.
   * @param {number[]} answer Notes that would do.
   * @param {number[]} [values] Those that this game's notes have.
   */
  constructor(amount, wallet, answer, values = box.notes) {
    this.values = values;
    this.amount = amount;
    this.wallet = wallet;
    this.answer = answer;
  }

  get total() {
    return sum(this.laid);
  }

  get missing() {
    return Math.max(0, this.amount - this.total);
  }

  get change() {
    return Math.max(0, this.total - this.amount);
  }

  /** How many such notes can still be laid. @param {number} value */
  left(value) {
    if (!this.wallet) return Number.POSITIVE_INFINITY;
    return countOf(this.wallet, value) - countOf(this.laid, value);
  }

  /** Whether the answer has another such note. The tray's is the largest that fits. @param {number} value */
  wants(value) {
    if (!this.wallet) return value === Math.max(...this.values.filter((n) => n <= this.missing));
    return countOf(this.answer, value) > countOf(this.laid, value);
  }

  /**
   * A wallet may overpay and get change, but the bank must count out the very sum.
   * @param {number} value
   * @returns {boolean} Whether the note was taken.
   */
  lay(value) {
    const taken = this.wallet ? this.left(value) > 0 : value <= this.missing;
    if (taken) this.laid.push(value);
    return taken;
  }

  /** @param {number} index */
  takeBack(index) {
    this.laid.splice(index, 1);
  }

  /** Takes back the notes that stand in the way of the answer. */
  keepWhatFits() {
    if (!this.wallet) return;
    const { laid, answer } = this;
    this.laid = laid.filter((value) => countOf(laid, value) <= countOf(answer, value));
  }

  solve() {
    this.laid = [...this.answer];
  }
}

/** A wallet sorted into piles, the smallest notes first. @param {number[]} notes */
export const pilesOf = (notes) =>
  box.notes.map((value) => ({ value, count: countOf(notes, value) })).filter(({ count }) => count);
