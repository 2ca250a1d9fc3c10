// The counter: notes are tapped out of a wallet, or the bank's tray, until they fill the dots.
import { art } from "../core/art.js";
import { button, enable } from "../core/controls.js";
import { fill, h } from "../core/dom.js";
import { focusMain } from "../core/taps.js";
import { money, say } from "../core/words.js";
import { playEffect } from "../sound/effects.js";
import { speak } from "../sound/speech.js";
import { dots } from "./dots.js";
import { Help, LIGHT_UP, SAY_AGAIN, SHOW_DOTS } from "./help.js";

/**
 * @typedef {object} Bill
 * @property {number} seat Who counts.
 * @property {string} line
 * @property {Element} payee A picture of who is paid.
 * @property {number} amount
 * @property {number} owed More than `amount` when the wallet holds no more.
 * @property {number[] | null} wallet With none, the notes come from the bank's endless tray.
 * @property {number[]} answer Notes that would do.
 * @property {boolean} hidesChange Whether the child will be asked for the change.
 */

const VALUES = [1, 2, 3, 4, 5];

export const sum = (/** @type {number[]} */ notes) => notes.reduce((a, b) => a + b, 0);
const countOf = (/** @type {number[]} */ notes, /** @type {number} */ value) =>
  notes.filter((note) => note === value).length;

export class Counter {
  /**
   * @param {Table} table
   * @param {Bill} bill
   */
  constructor(table, bill) {
    this.table = table;
    this.bill = bill;
    /** @type {number[]} */
    this.laid = [];
    this.open = !bill.wallet;
    /** Set while a tap can do something. @type {(() => void) | null} */
    this.finish = null;
    this.help = new Help(
      (step) => this.giveHelp(step),
      () => this.doIt(),
    );
    this.debt = h("span.debt-dots");
    this.mat = h(".mat", { role: "group", "aria-label": say("count.counter"), tabindex: -1 });
    this.hand = button("check", say("count.hand-over"), () => this.handOver(), { kind: "stacked" });
    this.opener = button("wallet", say("count.open"), () => this.openWallet(), { kind: "big.go" });
    this.piles = VALUES.map((value) =>
      h("button.note-pile", { type: "button", onclick: () => this.lay(value) }),
    );
    const label = say(bill.wallet ? "count.wallet" : "count.tray");
    const car = table.car(bill.seat);
    const owner = h("span.owner", {}, art(bill.wallet ? `car-${car}` : "bank"));
    const debt = h(".debt", {}, bill.payee, h("b", {}, money(bill.owed)), this.debt);
    const props = { role: "group", "aria-label": label };
    this.parts = [
      h(".counter", {}, debt, this.mat, this.hand),
      h(bill.wallet ? `.purse.car-${car}` : ".purse.tray", props, owner, this.opener, this.piles),
      h(".row.helpers", {}, !bill.wallet && this.closedWallet(car), this.help.buttons),
    ];
    this.draw();
  }

  /** S5: the banker's own money stays shut, away from the tray. @param {string} car */
  closedWallet(car) {
    const props = { role: "img", "aria-label": say("count.own-wallet") };
    return h(`span.own-wallet.car-${car}`, props, art("wallet"), art(`car-${car}`));
  }

  /** Settles when enough has been handed over. */
  async count() {
    const { pace, caption } = this.table;
    caption.show(this.bill.line);
    await pace.guard([]);
    await pace.until((resolve) => {
      this.finish = () => resolve(null);
      this.draw();
    });
    this.finish = null;
    this.draw();
  }

  get missing() {
    return Math.max(0, this.bill.amount - sum(this.laid));
  }

  /** @param {number} value */
  left(value) {
    const { wallet } = this.bill;
    return wallet ? countOf(wallet, value) - countOf(this.laid, value) : Number.POSITIVE_INFINITY;
  }

  openWallet() {
    this.open = true;
    this.draw();
  }

  /** @param {number} value */
  lay(value) {
    // A wallet may overpay and get change, but the bank must count out the very sum.
    if (!this.bill.wallet && value > this.missing) return this.help.afterSlip();
    this.laid.push(value);
    playEffect("note");
    this.draw();
    const frames = [{ transform: "translateY(120%) scale(1.3)" }, { transform: "none" }];
    this.table.pace.move(/** @type {Element} */ (this.mat.lastChild), frames, 220, "ease-out");
    this.table.caption.announce(say("count.laid", { amount: money(sum(this.laid)) }));
    speak(`${sum(this.laid)}`);
  }

  /** @param {number} index */
  takeBack(index) {
    this.laid.splice(index, 1);
    playEffect("note");
    this.draw();
  }

  handOver() {
    if (this.missing) this.help.afterSlip();
    else this.finish?.();
  }

  doIt() {
    this.laid = [...this.bill.answer];
    this.open = true;
    this.finish?.();
  }

  /** @param {number} step */
  giveHelp(step) {
    const { answer, line } = this.bill;
    this.open = true;
    const fits = (/** @type {number} */ value) =>
      countOf(this.laid, value) <= countOf(answer, value);
    if (step === LIGHT_UP && this.missing) this.laid = this.laid.filter(fits);
    const hint = step === SHOW_DOTS ? "count.missing" : "count.lit-notes";
    const advice = say(this.missing ? hint : "count.enough", { amount: money(this.missing) });
    this.table.caption.show(step === SAY_AGAIN ? line : advice);
    this.draw();
  }

  draw() {
    const { laid, missing, open, help } = this;
    this.drawDots();
    const notes = laid.map((value, index) => {
      const label = say("count.take-back", { amount: money(value) });
      const props = { type: "button", "aria-label": label, onclick: () => this.takeBack(index) };
      return h("button.laid", props, art(`note-${value}`));
    });
    fill(this.mat, notes);
    for (const [index, pile] of this.piles.entries()) this.drawPile(pile, VALUES[index]);
    this.opener.hidden = open;
    this.hand.classList.toggle("go", !missing);
    const controls = [this.opener, this.hand, ...notes, ...help.buttons];
    for (const control of controls) enable(control, Boolean(this.finish));
    // Enter alone pays in the smallest notes, which gives no answer away.
    const lit = this.piles.find((pile) => pile.matches(".lit"));
    const smallest = this.piles[VALUES.findIndex((value) => this.left(value))];
    const main = !open ? this.opener : missing ? (lit ?? smallest) : this.hand;
    for (const control of [this.opener, this.hand, ...this.piles]) {
      control.toggleAttribute("data-main", control === main);
    }
    if (!this.piles.some((pile) => pile === document.activeElement && pile.matches(".usable"))) {
      focusMain();
    }
  }

  drawDots() {
    const { amount, owed, hidesChange } = this.bill;
    const filling = this.laid.flatMap((value) => Array(value).fill(value));
    const count = hidesChange ? owed : Math.max(owed, filling.length);
    const describe = (/** @type {number} */ index) => {
      if (filling[index])
        return { kind: `full.worth-${filling[index]}.${index < owed ? "" : "over"}` };
      if (index >= amount) return { kind: "forgiven" };
      return { kind: "", text: this.help.step >= SHOW_DOTS ? `${index - filling.length + 1}` : "" };
    };
    fill(this.debt, dots(count, describe));
  }

  /**
   * @param {HTMLElement} pile
   * @param {number} value
   */
  drawPile(pile, value) {
    const { answer, wallet } = this.bill;
    const left = this.left(value);
    const usable = left > 0 && this.missing > 0;
    const wanted = countOf(answer, value) > countOf(this.laid, value);
    const shown = Array.from({ length: Math.min(left, 3) }, () => art(`note-${value}`));
    const worth =
      this.help.step >= SHOW_DOTS && dots(value, () => ({ kind: `full.worth-${value}` }));
    fill(pile, h("span.stack", {}, shown), left > 0 && worth);
    const amount = money(value);
    pile.setAttribute("aria-label", wallet ? say("table.notes", { amount, count: left }) : amount);
    pile.hidden = !this.open;
    pile.classList.toggle("usable", usable);
    pile.classList.toggle("lit", usable && wanted && this.help.step === LIGHT_UP);
    enable(pile, usable && Boolean(this.finish));
  }
}
