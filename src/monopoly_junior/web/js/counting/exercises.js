// Decides which moves and payments a child counts, and reports how each went.
import { call, Refusal } from "../core/api.js";
import { art, spaceArt } from "../core/art.js";
import { h } from "../core/dom.js";
import { money, say } from "../core/words.js";
import { playEffect } from "../sound/effects.js";
import { pickChange } from "./change.js";
import { Counter, sum } from "./counter.js";
import { countHops } from "./hop.js";
import { hasReached } from "./levels.js";

/**
 * @param {Table} table
 * @param {{skill: string, step: number, seat: number, helped: boolean, notes?: number[]}} exercise
 */
async function report({ feed, pace }, exercise) {
  try {
    await call("POST", `${feed.privateUrl}/practice`, exercise, pace);
  } catch (error) {
    // The seat changed hands meanwhile. Play goes on, with automatic notes.
    if (!(error instanceof Refusal)) throw error;
  }
}

/**
 * @param {Table} table
 * @param {GameEvent} moved
 * @param {number[]} path
 * @param {(step: number) => Promise<unknown>} hop
 */
export async function hopAlong(table, moved, path, hop) {
  const { seat, version } = moved;
  if (table.isOwn(moved) && hasReached(table, seat, "count")) {
    const helped = await countHops(table, seat, path, hop);
    await report(table, { skill: "hop", step: version, seat, helped });
  } else {
    for (const step of path.keys()) await hop(step);
  }
}

/**
 * Lets a child count a payment, if it is theirs to count, and gives the notes that then move.
 * @param {Table} table
 * @param {GameEvent} paid
 * @returns {Promise<Handover>}
 */
export async function countPayment(table, paid) {
  const { feed, pace } = table;
  const { banker, seats, chosen_notes: anyChosen } = feed.company;
  const { payer, screen } = paid;
  const url = `${feed.privateUrl}/payments/${screen.payment}`;
  const look = () => call("GET", url, undefined, pace);
  if (paid.reason === "go" && banker !== null && seats[banker].mine) {
    await handOut(table, paid, banker);
  } else if (typeof payer === "number" && table.isOwn(paid) && hasReached(table, payer, "pay")) {
    await pay(table, paid, payer, await look());
  } else if (!anyChosen) return screen;
  return look();
}

/**
 * @param {Table} table
 * @param {GameEvent} paid
 */
function payeeArt(table, { payee }) {
  return spaceArt(typeof payee === "number" ? `car-${table.car(payee)}` : payee);
}

/**
 * @param {Table} table
 * @param {Counter} counter
 * @param {string} skill
 * @param {number} step
 */
function atTheCounter(table, counter, skill, step) {
  const { seat, owed } = counter.bill;
  return table.park.withSheet("counting.full", counter.parts, async (body) => {
    await counter.count();
    const stored = report(table, {
      skill,
      step,
      seat,
      helped: counter.help.used,
      notes: counter.laid,
    });
    const exact = sum(counter.laid) === owed;
    if (exact) {
      playEffect("exact");
      body.append(h(".flourish", {}, art("star"), art("star"), art("star")));
    }
    await Promise.all([
      stored,
      exact ? table.caption.tell(say("count.exact")) : table.pace.wait(500),
    ]);
  });
}

/**
 * @param {Table} table
 * @param {GameEvent} paid
 * @param {number} seat
 * @param {{given: number[], wallet: number[]}} notes
 */
async function pay(table, paid, seat, { given, wallet }) {
  const { amount, owed, payee } = paid;
  const step = paid.screen.payment;
  const toPlayer = typeof payee === "number";
  const whom = toPlayer ? (paid.reason === "double-fee" ? "double" : "player") : payee;
  const line = say(amount < owed ? "count.short" : `count.pay-${whom}`, {
    player: table.name(seat),
    other: toPlayer ? table.name(payee) : "",
    amount: money(amount),
    owed: money(owed),
  });
  const hidesChange = hasReached(table, seat, "change");
  const bill = { seat, line, amount, owed, wallet, answer: given, hidesChange };
  const counter = new Counter(table, { ...bill, payee: payeeArt(table, paid) });
  await atTheCounter(table, counter, "pay", step);
  const change = sum(counter.laid) - amount;
  if (change && hidesChange) {
    const helped = await pickChange(table, counter.laid, amount, payeeArt(table, paid));
    await report(table, { skill: "change", step, seat, helped });
  }
}

/**
 * @param {Table} table
 * @param {GameEvent} paid
 * @param {number} seat The banker's.
 */
function handOut(table, paid, seat) {
  const { amount, screen } = paid;
  const slots = { player: table.name(seat), other: table.name(Number(paid.payee)) };
  const key = paid.payee === seat ? "count.bank-self" : "count.bank";
  const line = say(key, { ...slots, amount: money(amount) });
  const bill = { seat, line, amount, owed: amount, wallet: null, answer: screen.given };
  const counter = new Counter(table, { ...bill, hidesChange: false, payee: payeeArt(table, paid) });
  return atTheCounter(table, counter, "bank", screen.payment);
}
