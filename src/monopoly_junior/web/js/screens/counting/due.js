// Where the table meets the exercises. They load later, and only for a child who counts.

import { hasReached, stepsUp } from "../../model/people.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { nameOf, say } from "../../model/words.js";
import { loadLater } from "../../ui/later.js";

/** @typedef {"scene" | "feed" | "players" | "room" | "finishing" | "pace"} Game */
/** @typedef {Parts<Game | "die" | "board" | "lawn" | "caption">} CountingParts */

/**
 * If they cannot be fetched, the computer counts this time, and play goes on.
 * @returns {Promise<typeof import("./exercises.js") | void>}
 */
const exercises = () => loadLater((again) => import(`./exercises.js${again}`)).catch(ignoreRefusal);

/** This screen's children who have reached a level. @type {(people: People, level: Level) => number[]} */
const seatsAt = ({ seats }, level) =>
  [...seats.keys()].filter((n) => seats[n].mine && !seats[n].bot && hasReached(seats[n], level));

/** Those whose step up is still to be shown, with the level reached. @type {WeakMap<Feed, Map<number, Level>>} */
const risen = new WeakMap();

/**
 * A step up is shown before her next sum or roll. A step down passes in silence.
 * @param {CountingParts} parts
 * @param {number} seat
 */
async function greetStepUp(parts, seat) {
  const level = risen.get(parts.feed)?.get(seat);
  risen.get(parts.feed)?.delete(seat);
  if (level === parts.feed.people.seats[seat].level)
    await (await exercises())?.showStepUp(parts, seat);
}

/**
 * Fetches them ahead of need. In the last turn, it also covers the totals that are to be counted.
 * @param {Parts<"feed" | "board" | "pace">} parts
 */
export function prepareExercises({ feed, board, pace }) {
  const waiting = risen.get(feed) ?? new Map();
  risen.set(feed, waiting);
  let last = feed.people;
  feed.watch(
    ({ seats }) => [seats, feed.state.over],
    () => {
      for (const seat of stepsUp(last, feed.people))
        waiting.set(seat, feed.people.seats[seat].level);
      last = feed.people;
      if (seatsAt(feed.people, "count").length) exercises();
      const covered = feed.state.over && seatsAt(feed.people, "pay").length > 0;
      board.element.classList.toggle("uncounted", covered);
    },
    pace.signal,
  );
}

/**
 * Puts any question that comes before what the game is waiting for.
 * @param {CountingParts} parts
 * @param {Shown} shown
 */
export async function askFirst(parts, shown) {
  const { players, feed, caption } = parts;
  const seat = /** @type {number} */ (shown.to_move);
  if (!shown.started || !hasReached(feed.people.seats[seat], "count")) return;
  const before = caption.text.textContent;
  await greetStepUp(parts, seat);
  await (await exercises())?.beforeChoosing(parts, shown);
  parts.pace.signal.throwIfAborted();
  if (!shown.asks && caption.text.textContent !== before) {
    caption.show(say("count.now-roll", { player: nameOf(players[seat]) }));
  }
}

/**
 * @param {CountingParts} parts
 * @param {Change<"moved">} change
 * @param {(step: number) => Promise<unknown>} hop
 */
export async function hopAlong(parts, change, hop) {
  const { seat, screen } = change.event;
  const counts = change.own && hasReached(parts.feed.people.seats[seat], "count");
  if (counts && (await (await exercises())?.drive(parts, change, hop))) return;
  for (const step of screen.path.keys()) await hop(step);
}

/**
 * Lets a child count a payment, if it is theirs to count, and gives the notes that then move.
 * @param {CountingParts} parts
 * @param {Change<"paid">} change
 * @returns {Promise<Handover>}
 */
export async function countPayment(parts, change) {
  const { event: paid, own } = change;
  const { banker, seats, chosen_notes: anyChosen } = parts.feed.people;
  const { payer, screen } = paid;
  // A banker counts in others' turns too, but may have left the table once the end is wanted.
  const banking = banker !== null && seats[banker].mine && !parts.finishing.reason;
  // A present is given in another's turn, so at whichever screen has the giver's seat.
  const giving = paid.reason === "birthday" && !parts.finishing.reason;
  const isHere = typeof payer === "number" && (giving ? seats[payer].mine : own);
  // Whoever has nothing left has nothing to count.
  if (!paid.amount) return screen;
  if (payer === "bank" && banking) {
    await (await exercises())?.handOut(parts, change, banker);
  } else if (isHere && hasReached(seats[payer], "pay")) {
    await greetStepUp(parts, payer);
    await (await exercises())?.pay(parts, change, payer);
  } else if (!anyChosen) return screen;
  return parts.room.payment(screen.payment);
}

/**
 * @param {CountingParts} parts
 * @param {Shown} shown The game at its end.
 */
export async function countOwnMoney(parts, shown) {
  const seats = seatsAt(parts.feed.people, "pay");
  if (seats.length) await (await exercises())?.countMoney(parts, shown, seats);
}
