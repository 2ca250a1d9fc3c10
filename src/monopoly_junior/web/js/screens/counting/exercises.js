// The exercises, as the table calls for them. `due.js` decides whether any is wanted at all.

import { box } from "../../model/box.js";
import { sum } from "../../model/numbers.js";
import { hasReached, ownDriver } from "../../model/people.js";
import { canAskTotal, isDue } from "../../model/questions.js";
import { firstSpace, money, nameOf, say, sayAbout } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { pickChange } from "./change.js";
import { askWhoHasMore } from "./compare.js";
import { Counter } from "./counter.js";
import { countHops } from "./hop.js";
import { askLanding } from "./land.js";
import { Stall } from "./stall.js";
import { Task } from "./task.js";
import { askTotal } from "./total.js";

export { showStepUp } from "./step-up.js";

/** @typedef {import("./due.js").CountingParts} CounterParts */
/** @typedef {Change<"paid">} Due */

/** Any other debt is worded by who gets the money. @type {Partial<Record<Due["event"]["reason"], string>>} */
const WORDINGS = {
  purchase: "booth",
  fee: "player",
  "double-fee": "double",
  card: "card",
  jail: "jail",
  birthday: "birthday",
  sale: "sale",
};

/**
 * Before a roll, or a choice of two dice, whose cards would give a landing away.
 * @param {CounterParts} parts
 * @param {Shown} shown
 */
export async function beforeChoosing(parts, shown) {
  const { feed, room, die } = parts;
  const { version, round, dice, asks } = shown;
  const seat = /** @type {number} */ (shown.to_move);
  const skill = asks ? "land" : "compare";
  const task = new Task(parts, skill, seat, version);
  if (task.finished || !isDue(skill, feed.people.seats[seat], round)) return;
  if (asks === "die") {
    await askLanding(parts, task, shown.position[seat], dice[0], true);
    die.showPair(dice);
  } else if (!asks && !dice.length && [null, "turn-began"].includes(shown.last)) {
    await askWhoHasMore(parts, task, await room.wallets(shown.payments));
  }
}

/**
 * @param {CounterParts} parts
 * @param {Change<"moved">} change
 * @param {(step: number) => Promise<unknown>} hop
 * @returns {Promise<boolean>} Whether she moved the car.
 */
export async function drive(parts, { event, before }, hop) {
  const { seat, version, screen } = event;
  const from = before.position[seat];
  const [landing, hopping] = [
    new Task(parts, "land", seat, version),
    new Task(parts, "hop", seat, version),
  ];
  if (hopping.finished) return false;
  // Whoever has picked a die, or a space by a card, knows where she will land.
  const isUnknown = !before.asks && event.by === "roll";
  const due = isUnknown && isDue("land", parts.feed.people.seats[seat], before.round);
  if (due && !landing.finished) await askLanding(parts, landing, from, screen.path.length, false);
  await countHops(parts, hopping, from, screen.path, hop);
  return true;
}

/**
 * @param {CounterParts} parts
 * @param {Shown} shown
 * @param {number[]} seats
 */
export async function countMoney(parts, { payments }, seats) {
  const wallets = await parts.room.wallets(payments);
  for (const seat of seats) {
    const task = new Task(parts, "total", seat, seat);
    if (!task.finished && canAskTotal(wallets[seat])) await askTotal(parts, task, wallets[seat]);
  }
}

/**
 * @param {CounterParts} parts
 * @param {Due} due
 * @param {Task} task
 * @param {Omit<import("./counter.js").Bill, "car" | "driver" | "stall" | "amount" | "values">} bill
 */
async function atTheCounter(parts, due, task, bill) {
  const { players, feed, lawn, caption, pace } = parts;
  const [{ seat }, { owed }] = [task.what, bill];
  const driver = ownDriver(feed.people.seats[seat]);
  const details = {
    car: players[seat].car,
    stall: new Stall(parts, due),
    amount: due.event.amount,
    // Her wallet may have been dealt again a moment before the news of it.
    values: box.notes.filter((value) =>
      [...feed.people.notes, ...(bill.wallet ?? [])].includes(value),
    ),
  };
  const counter = new Counter({ caption, pace }, task, { ...bill, ...details, driver });
  await lawn.withSheet("counting.full", counter.elements, async (body) => {
    await counter.count();
    const { laid: notes, total } = counter.payment;
    const stored = task.report(notes);
    const exact = total === owed;
    if (exact) {
      playEffect("exact");
      body.append(h(".flourish", {}, art("star"), art("star"), art("star")));
    }
    await Promise.all([stored, exact ? caption.tell(say("count.exact")) : pace.wait(500)]);
  });
  return counter.payment.laid;
}

/**
 * @param {CounterParts} parts
 * @param {Due} due
 * @param {number} seat
 */
export async function pay(parts, due, seat) {
  const { players, feed, room } = parts;
  const [paid, { round }] = [due.event, due.before];
  const step = paid.screen.payment;
  const payment = await room.payment(step);
  const hidesChange = hasReached(feed.people.seats[seat], "change");
  // At Change she has only part of her wallet to hand, which cannot make the very sum.
  const purse = hidesChange ? payment.purse : null;
  const { amount, owed, payee } = paid;
  const toPlayer = typeof payee === "number";
  const whom = WORDINGS[paid.reason] ?? payee;
  const place = firstSpace(parts.scene.board, payee);
  const line = sayAbout(place, amount < owed ? "count.short" : `count.pay-${whom}`, {
    player: nameOf(players[seat]),
    other: toPlayer ? nameOf(players[payee]) : "",
    amount: money(amount),
    owed: money(owed),
  });
  const [plainly, exactly, change] = /** @type {const} */ (["pay", "exact", "change"]).map(
    (skill) => new Task(parts, skill, seat, step),
  );
  const wallet = purse?.notes ?? payment.wallet;
  const exactNotes = round > 1 && !purse && sum(wallet) > owed ? payment.exact : null;
  const exact = Boolean(exactNotes);
  const answer = exactNotes ?? purse?.given ?? payment.given;
  const bill = { owed, wallet, answer, hidesChange, exact };
  const asked = exact ? `${line} ${say("count.no-change")}` : line;
  // After a reload, the notes that she had handed over stand.
  const laid =
    plainly.finished || exactly.finished
      ? payment.given
      : await atTheCounter(parts, due, exact ? exactly : plainly, { ...bill, line: asked });
  if (hidesChange && sum(laid) > amount && !change.finished) {
    await pickChange(parts, change, laid, amount, new Stall(parts, due));
  }
}

/**
 * @param {CounterParts} parts
 * @param {Due} due
 * @param {number} seat The banker's.
 */
export async function handOut(parts, due, seat) {
  const { amount, payee, reason, screen } = due.event;
  const [player, other] = [seat, Number(payee)].map((each) => nameOf(parts.players[each]));
  const forOther = reason === "card" ? "count.bank-card" : "count.bank";
  const key = payee === seat ? "count.bank-self" : forOther;
  const go = firstSpace(parts.scene.board, "go");
  const line = sayAbout(go, key, { player, other, amount: money(amount) });
  const bill = { line, owed: amount, wallet: null, answer: screen.given };
  const task = new Task(parts, "bank", seat, screen.payment);
  if (task.finished) return;
  await atTheCounter(parts, due, task, { ...bill, hidesChange: false, exact: false });
}
