// Decides which moves and payments a child counts, and reports how each went.

import { hasReached, ownDriver } from "../../model/people.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { firstSpace, money, nameOf, say, sayAbout } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { pickChange } from "./change.js";
import { Counter } from "./counter.js";
import { countHops } from "./hop.js";
import { Stall } from "./stall.js";

/** @typedef {Parts<"scene" | "feed" | "players" | "room" | "lawn" | "caption" | "pace">} CounterParts */
/** @typedef {Change<"paid">["event"]} Paid */

/**
 * It is refused if the seat changed hands meanwhile. Play then goes on, with automatic notes.
 * @param {Room} room
 * @param {import("../../backend/interface.js").Exercise} exercise
 */
const report = (room, exercise) => room.reportExercise(exercise).catch(ignoreRefusal);

/**
 * @param {CounterParts & Parts<"die" | "board">} parts
 * @param {Change<"moved">} change
 * @param {(step: number) => Promise<unknown>} hop
 */
export async function hopAlong(parts, { event, own }, hop) {
  const { players, feed, room } = parts;
  const { seat, version, screen } = event;
  if (own && hasReached(feed.people.seats[seat], "count")) {
    const helped = await countHops(parts, nameOf(players[seat]), screen.path, hop);
    await report(room, { skill: "hop", step: version, seat, helped });
  } else {
    for (const step of screen.path.keys()) await hop(step);
  }
}

/**
 * Lets a child count a payment, if it is theirs to count, and gives the notes that then move.
 * @param {CounterParts & Parts<"finishing">} parts
 * @param {Change<"paid">} change
 * @returns {Promise<Handover>}
 */
export async function countPayment(parts, { event: paid, own }) {
  const { banker, seats, chosen_notes: anyChosen } = parts.feed.people;
  const { payer, screen } = paid;
  const look = () => parts.room.payment(screen.payment);
  // A banker counts in others' turns too, but may have left the table once the end is wanted.
  const banking = banker !== null && seats[banker].mine && !parts.finishing.reason;
  if (paid.reason === "go" && banking) {
    await handOut(parts, paid, banker);
  } else if (typeof payer === "number" && own && hasReached(seats[payer], "pay")) {
    await pay(parts, paid, payer, await look(), hasReached(seats[payer], "change"));
  } else if (!anyChosen) return screen;
  return look();
}

/**
 * @param {CounterParts} parts
 * @param {Paid} paid
 * @param {"pay" | "bank"} skill
 * @param {Omit<import("./counter.js").Bill, "car" | "driver" | "stall" | "amount">} bill
 */
async function atTheCounter(parts, paid, skill, bill) {
  const { players, feed, room, lawn, caption, pace } = parts;
  const { seat, owed } = bill;
  const driver = ownDriver(feed.people.seats[seat]);
  const details = { car: players[seat].car, stall: new Stall(parts, paid), amount: paid.amount };
  const counter = new Counter({ caption, pace }, { ...bill, ...details, driver });
  await lawn.withSheet("counting.full", counter.elements, async (body) => {
    await counter.count();
    const { laid: notes, total } = counter.payment;
    const step = paid.screen.payment;
    const stored = report(room, { skill, step, seat, helped: counter.help.used, notes });
    const exact = total === owed;
    if (exact) {
      playEffect("exact");
      body.append(h(".flourish", {}, art("star"), art("star"), art("star")));
    }
    await Promise.all([stored, exact ? caption.tell(say("count.exact")) : pace.wait(500)]);
  });
  return counter.payment;
}

/**
 * @param {CounterParts} parts
 * @param {Paid} paid
 * @param {number} seat
 * @param {{given: number[], wallet: number[]}} notes
 * @param {boolean} hidesChange
 */
async function pay(parts, paid, seat, { given, wallet }, hidesChange) {
  const { players, room } = parts;
  const { amount, owed, payee } = paid;
  const toPlayer = typeof payee === "number";
  /** @type {Partial<Record<Paid["reason"], string>>} */
  const wordings = { purchase: "booth", fee: "player", "double-fee": "double" };
  const whom = wordings[paid.reason] ?? payee;
  const place = firstSpace(parts.scene.board, payee);
  const line = sayAbout(place, amount < owed ? "count.short" : `count.pay-${whom}`, {
    player: nameOf(players[seat]),
    other: toPlayer ? nameOf(players[payee]) : "",
    amount: money(amount),
    owed: money(owed),
  });
  const bill = { seat, line, owed, wallet, answer: given, hidesChange };
  const { laid, change } = await atTheCounter(parts, paid, "pay", bill);
  if (change && hidesChange) {
    const helped = await pickChange(parts, laid, amount, new Stall(parts, paid));
    await report(room, { skill: "change", step: paid.screen.payment, seat, helped });
  }
}

/**
 * @param {CounterParts} parts
 * @param {Paid} paid
 * @param {number} seat The banker's.
 */
function handOut(parts, paid, seat) {
  const { amount, payee, screen } = paid;
  const [player, other] = [seat, Number(payee)].map((each) => nameOf(parts.players[each]));
  const key = payee === seat ? "count.bank-self" : "count.bank";
  const go = firstSpace(parts.scene.board, "go");
  const line = sayAbout(go, key, { player, other, amount: money(amount) });
  const bill = { seat, line, owed: amount, wallet: null, answer: screen.given, hidesChange: false };
  return atTheCounter(parts, paid, "bank", bill);
}
