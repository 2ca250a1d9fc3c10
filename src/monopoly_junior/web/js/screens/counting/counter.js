// The counter: notes are tapped out of a wallet, or the bank's tray, until they fill the dots.

import { LIGHT_UP, SHOW_DOTS } from "../../model/attempt.js";
import { barLength, Payment } from "../../model/paying.js";
import { listOf, money, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button, enable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { carArt, driverArt } from "../../ui/driver.js";
import { guard, move } from "../../ui/motion.js";
import { focusMain } from "../../ui/taps.js";
import { dots, heaps } from "./dots.js";
import { Help } from "./help.js";

/**
 * @typedef {object} Bill
 * @property {string} car
 * @property {string} driver
 * @property {string} line
 * @property {import("./stall.js").Stall} stall
 * @property {number} amount
 * @property {number} owed More than `amount` when the wallet holds no more.
 * @property {number[] | null} wallet With none, the notes come from the bank's endless tray.
 * @property {number[]} values Those that this game's notes have.
 * @property {number[]} answer Notes that would do.
 * @property {boolean} hidesChange Whether the child will be asked for the change.
 * @property {boolean} exact Whether only the very sum will do. Then nothing adds up for her.
 */

export class Counter {
  /**
   * @param {Parts<"caption" | "pace">} parts
   * @param {import("./task.js").Task} task
   * @param {Bill} bill
   */
  constructor({ caption, pace }, task, bill) {
    this.caption = caption;
    this.pace = pace;
    this.bill = bill;
    this.payment = new Payment(bill.amount, bill.wallet, bill.answer, bill.values);
    this.open = !bill.wallet;
    this.paid = false;
    /** Set while a tap can do something. @type {(() => void) | null} */
    this.finish = null;
    this.help = new Help(
      task,
      (step) => this.giveHelp(step),
      () => this.doIt(),
    );
    this.debt = h("span.debt-dots");
    this.mat = h(".mat", { role: "group", "aria-label": say("count.counter"), tabindex: -1 });
    this.total = h("b.so-far", { "aria-hidden": "true" });
    this.hand = button("check", say("count.hand-over"), () => this.handOver(), { kind: "stacked" });
    this.opener = button("wallet", say("count.open"), () => this.openPurse(), { kind: "big.go" });
    this.piles = bill.values.map((value) =>
      h("button.note-pile", { type: "button", onclick: () => this.lay(value) }),
    );
    const label = say(bill.wallet ? "count.wallet" : "count.tray");
    const { car, stall } = bill;
    const owner = h("span.owner", {}, bill.wallet ? driverArt(bill.driver) : art("bank"));
    const price = h("b", {}, bill.exact && art("exactly"), money(bill.owed));
    const debt = h(".debt", {}, price, this.debt);
    const desk = h(".desk", {}, this.mat, this.total, this.hand);
    const props = { role: "group", "aria-label": label };
    this.elements = [
      h(
        bill.exact ? ".counter.exactly" : ".counter",
        {},
        stall.around(stall.ware, stall.keeper, debt),
        desk,
      ),
      h(bill.wallet ? `.purse.car-${car}` : ".purse.tray", props, owner, this.opener, this.piles),
      h(".row.helpers", {}, !bill.wallet && this.closedWallet(car), this.help.buttons),
    ];
    this.draw();
  }

  /** The banker's own money stays shut, away from the tray. @param {string} car */
  closedWallet(car) {
    const props = { role: "img", "aria-label": say("count.own-wallet") };
    return h(`span.own-wallet.car-${car}`, props, art("wallet"), carArt(car, this.bill.driver));
  }

  /** Whether the counter shows and says how much lies on it. */
  get adds() {
    return !this.bill.exact || this.help.step >= SHOW_DOTS || this.paid;
  }

  /** Whether the notes on the counter will do. */
  get enough() {
    return !this.payment.missing && !(this.bill.exact && this.payment.change);
  }

  /** Settles when enough has been handed over. */
  async count() {
    const { pace } = this;
    this.help.begin(this.bill.line);
    await guard(pace, []);
    await pace.until((resolve) => {
      this.finish = () => resolve(null);
      this.draw();
    });
    this.finish = null;
    this.paid = true;
    this.draw();
  }

  openPurse() {
    this.open = true;
    this.draw();
  }

  /** @param {number} value */
  lay(value) {
    const { payment, help, caption } = this;
    help.notePress();
    if (!payment.lay(value)) return help.afterSlip(payment.total + value);
    playEffect("note");
    this.draw();
    const top = heaps(payment.laid).findIndex(({ index }) => index === payment.laid.length - 1);
    const frames = [{ transform: "translateY(120%) scale(1.3)" }, { transform: "none" }];
    move(this.pace, this.mat.children[top], frames, 220, "ease-out");
    this.announce();
    if (help.step < SHOW_DOTS) speak(`${this.adds ? payment.total : value}`);
    else caption.show(this.advice(), payment.missing ? `${payment.total}` : this.advice());
  }

  /** @param {number} index */
  takeBack(index) {
    this.payment.takeBack(index);
    playEffect("note");
    this.draw();
    this.announce();
    if (this.help.step >= SHOW_DOTS) this.caption.show(this.advice());
  }

  announce() {
    const { laid, total } = this.payment;
    const amount = this.adds || !total ? money(total) : listOf(laid.map(money));
    this.caption.announce(say("count.laid", { amount }));
  }

  handOver() {
    const { total } = this.payment;
    if (!this.enough) return this.help.afterSlip(total);
    this.help.noteAnswer(total, true);
    this.finish?.();
  }

  doIt() {
    this.payment.solve();
    this.open = true;
    if (this.help.step >= SHOW_DOTS) this.caption.show(this.bill.line, "");
    this.finish?.();
  }

  /** @param {number} step */
  giveHelp(step) {
    this.open = true;
    if (step === LIGHT_UP && !this.enough) this.payment.keepWhatFits();
    this.draw();
    return this.advice();
  }

  /** What the help so far has to say about the notes as they lie now. */
  advice() {
    const { amount, missing, total } = this.payment;
    if (this.help.step < SHOW_DOTS) return this.bill.line;
    if (this.enough) return say("count.enough");
    if (!missing) return say("count.too-much");
    if (this.help.step === LIGHT_UP) return say("count.lit-notes");
    const key = total < barLength(amount) ? "count.far-to-go" : "count.missing";
    return say(key, { amount: money(missing) });
  }

  draw() {
    const { open, help, adds, enough } = this;
    const { laid, total, values } = this.payment;
    this.drawDots();
    this.total.textContent = total && adds ? money(total) : "";
    this.bill.stall.please(adds && enough);
    const notes = heaps(laid).map(({ value, index, face }) => {
      const label = say("count.take-back", { amount: money(value) });
      const props = { type: "button", "aria-label": label, onclick: () => this.takeBack(index) };
      return h("button.laid", props, face);
    });
    fill(this.mat, notes);
    for (const [index, pile] of this.piles.entries()) this.drawPile(pile, values[index]);
    this.opener.hidden = open;
    this.hand.classList.toggle("go", adds ? enough : total > 0);
    const controls = [this.opener, this.hand, ...notes, ...help.buttons];
    for (const control of controls) enable(control, Boolean(this.finish));
    // Enter alone pays in the smallest notes, which gives no answer away.
    const lit = this.piles.find((pile) => pile.matches(".lit"));
    const smallest = this.piles[values.findIndex((value) => this.payment.left(value))];
    const next = enough ? this.hand : (lit ?? smallest);
    // For an exact sum it asks for help instead, since stopping at the right note is the answer.
    const unsure = this.bill.exact && !lit && !(adds && enough);
    const main = !open ? this.opener : unsure ? help.buttons[0] : next;
    for (const control of [this.opener, this.hand, help.buttons[0], ...this.piles]) {
      control.toggleAttribute("data-main", control === main);
    }
    if (!this.piles.some((pile) => pile === document.activeElement && pile.matches(".usable"))) {
      focusMain();
    }
  }

  drawDots() {
    const { amount, owed, hidesChange } = this.bill;
    const { laid, total } = this.adds ? this.payment : { laid: [], total: 0 };
    const filling = laid.flatMap((value) => Array(value).fill(value));
    const bar = { length: barLength(amount), filled: total, text: money(total) };
    // Of a large sum, what is forgiven would crowd out what is to be counted.
    const due = barLength(owed) ? amount : owed;
    const count = hidesChange ? due : Math.max(due, total);
    const numbered = this.help.step >= SHOW_DOTS && total >= bar.length;
    const describe = (/** @type {number} */ index) => {
      if (filling[index])
        return { kind: `full.worth-${filling[index]}.${index < owed ? "" : "over"}` };
      if (index >= amount) return { kind: "forgiven" };
      return { kind: "", text: numbered ? `${index - total + 1}` : "" };
    };
    fill(this.debt, dots(count, describe, bar));
  }

  /**
   * @param {HTMLElement} pile
   * @param {number} value
   */
  drawPile(pile, value) {
    const { wallet } = this.bill;
    const left = this.payment.left(value);
    const usable = left > 0 && (this.payment.missing > 0 || !this.adds);
    const wanted = this.payment.wants(value);
    const stack = Array.from({ length: Math.min(left, 3) }, () => art(`note-${value}`));
    const worth =
      this.help.step >= SHOW_DOTS && dots(value, () => ({ kind: `full.worth-${value}` }));
    fill(pile, h("span.stack", {}, stack), left > 0 && worth);
    const amount = money(value);
    pile.setAttribute("aria-label", wallet ? say("table.notes", { amount, count: left }) : amount);
    pile.hidden = !this.open;
    pile.classList.toggle("usable", usable);
    pile.classList.toggle("lit", usable && wanted && this.help.step === LIGHT_UP);
    enable(pile, usable && Boolean(this.finish));
  }
}
