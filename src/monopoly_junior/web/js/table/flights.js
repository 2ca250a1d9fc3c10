// Notes and booths, flying from one place to another.
import { art, boothArt } from "../core/art.js";
import { h } from "../core/dom.js";
import { playEffect } from "../sound/effects.js";

/**
 * @param {Table} table
 * @param {Element} thing
 * @param {Element} from
 * @param {Element} to
 */
async function fly(table, thing, from, to, ms = 650) {
  const origin = table.element.getBoundingClientRect();
  const [start, end] = [from, to].map((place) => {
    const { left, top, width, height } = place.getBoundingClientRect();
    return [left + width / 2 - origin.left, top + height / 2 - origin.top];
  });
  const at = (/** @type {number[]} */ [x, y], scale = 0.6, turn = 0) => ({
    transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}deg)`,
  });
  const middle = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - 24];
  const flight = h(".flight", {}, thing);
  Object.assign(flight.style, at(end));
  table.element.append(flight);
  try {
    await table.pace.move(flight, [at(start), at(middle, 1.15, -10), at(end)], ms);
  } finally {
    flight.remove();
  }
}

/**
 * @param {Table} table
 * @param {Party} party
 */
function placeOf(table, party) {
  if (party === "bank") return table.park.bank;
  if (party !== "loose-change") return table.panels.elements[party];
  return table.board.tiles[table.scene.spaces.findIndex(({ kind }) => kind === party)];
}

/**
 * @param {Table} table
 * @param {number[]} notes
 * @param {Party} from
 * @param {Party} to
 * @param {(note: number) => void} [onArrival]
 */
export function flyNotes(table, notes, from, to, onArrival) {
  const gap = Math.min(160, 900 / notes.length);
  const flights = notes.map(async (note, index) => {
    await table.pace.wait(index * gap);
    await fly(table, art(`note-${note}`), placeOf(table, from), placeOf(table, to));
    playEffect("note");
    onArrival?.(note);
  });
  return Promise.all(flights);
}

/**
 * The totals change as the notes arrive. With too much given, the bank makes the change.
 * @param {Table} table
 * @param {GameEvent} paid
 * @param {Handover} notes
 */
export async function flyPayment(table, { payer, payee, amount }, { given, change, received }) {
  const { shown } = table;
  const count = (/** @type {number} */ sum) => {
    for (const [party, gain] of /** @type {const} */ ([
      [payer, -sum],
      [payee, sum],
    ])) {
      if (party === "loose-change") shown.loose_change += gain;
      else if (party !== "bank") shown.cash[party] += gain;
    }
    table.draw();
  };
  if (!change.length) return void (await flyNotes(table, given, payer, payee, count));
  await flyNotes(table, given, payer, "bank");
  await Promise.all([
    flyNotes(table, change, "bank", payer),
    payee !== "bank" && flyNotes(table, received, "bank", payee),
  ]);
  count(amount);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Element} from
 * @param {Element} to
 */
export function flyBooth(table, seat, from, to) {
  return fly(table, boothArt(table.car(seat)), from, to, 550);
}
