// How each kind of event is shown.
import { range } from "../core/dom.js";
import { say, sentence, spaceName } from "../core/words.js";
import { countPayment, hopAlong } from "../counting/exercises.js";
import { playEffect } from "../sound/effects.js";
import { speak } from "../sound/speech.js";
import { showCard } from "./cards.js";
import { flyBooth, flyNotes, flyPayment } from "./flights.js";

/** @typedef {(table: Table, event: GameEvent, line: string) => unknown} Act */

/** @type {Record<string, Act>} */
const ACTS = {
  async "opening-rolled"(table, { seat, face }, line) {
    table.passDieTo(seat);
    await table.die.tumble(face);
    table.panels.showOpeningRoll(seat, face);
    await table.caption.tell(line, 700);
  },

  async "opening-tied"(table, _, line) {
    await table.caption.tell(line);
    table.panels.clearOpeningRolls();
  },

  async "opening-won"(table, { seat }, line) {
    table.started = true;
    table.passDieTo(seat);
    await table.caption.tell(line);
    table.panels.clearOpeningRolls();
  },

  async "turn-began"(table, { seat, round }, line) {
    table.shown.round = round;
    table.passDieTo(seat);
    table.cars.honk(seat);
    if (table.feed.queue.length) await table.caption.tell(line, 600);
    else table.caption.show(line);
  },

  async rolled(table, { face }, line) {
    table.caption.announce(line);
    await table.die.tumble(face);
  },

  async moved(table, event, line) {
    const { seat, origin, space, by } = event;
    const { cars, caption, scene } = table;
    const size = scene.spaces.length;
    const steps = (space - origin + size) % size;
    if (by === "roll") {
      const path = range(steps).map((step) => (origin + step + 1) % size);
      await hopAlong(table, event, path, (step) => {
        playEffect("hop", step);
        speak(`${step + 1}`);
        return cars.hop(seat, path[step], 340, 0.6);
      });
      caption.show(line, spaceName(scene.spaces[space]));
    } else {
      playEffect("whoosh");
      caption.show(line);
      // A car that is sent back goes the way it came, so that it is not seen to pass GO.
      const way = by === "sent" && space < origin ? -1 : 1;
      while (table.shown.position[seat] !== space) {
        await cars.hop(seat, (table.shown.position[seat] + way + size) % size, 65, 0);
      }
    }
    await table.board.joke(space);
  },

  async paid(table, event, line) {
    const notes = await countPayment(table, event);
    await Promise.all([table.caption.tell(line), flyPayment(table, event, notes)]);
    table.shown.payments = event.screen.payment + 1;
  },

  drew: showCard,

  "booth-offered"(table, { price }, line) {
    table.shown.price = price;
    if (table.feed.queue.length) table.caption.announce(line);
    else table.caption.show(line);
  },

  async "booth-placed"(table, { seat, space, screen }, line) {
    const { shown, board, panels, caption } = table;
    const replaced = shown.owners[space];
    // After a purchase the turn has had its sentence.
    const told = table.paidLast ? caption.announce(line) : caption.tell(line);
    await flyBooth(table, seat, panels.elements[seat], board.tiles[space]);
    playEffect("booth");
    shown.owners[space] = seat;
    shown.fees = screen.fees;
    board.draw();
    if (replaced !== undefined) {
      await flyBooth(table, replaced, board.tiles[space], panels.elements[replaced]);
    }
    shown.booths_left = screen.booths_left;
    panels.draw();
    await told;
  },

  async "game-over"(table, _, line) {
    table.caption.announce(line);
    await table.pace.wait(500);
  },
};

/**
 * @param {Table} table
 * @param {GameEvent} event
 */
export async function perform(table, event) {
  const line = sentence(event.screen.line, table.scene);
  await (ACTS[event.type] ? ACTS[event.type](table, event, line) : table.caption.tell(line));
  table.paidLast = event.type === "paid";
  table.shown.version = event.version;
}

/**
 * S2 and S4: the bank hands out the notes, and then the booths.
 * @param {Table} table
 * @param {number[][]} wallets
 */
export async function deal(table, wallets) {
  const { shown, scene, park, panels } = table;
  const seats = wallets.map(async (notes, seat) => {
    await flyNotes(table, notes.slice(-14), "bank", seat, (note) => {
      shown.cash[seat] += note;
      panels.draw();
    });
    shown.cash[seat] = scene.state.cash[seat];
    await flyBooth(table, seat, park.bank, panels.elements[seat]);
    shown.booths_left[seat] = scene.state.booths_left[seat];
    panels.draw();
  });
  await Promise.all([table.caption.tell(say("table.deal")), ...seats]);
}
