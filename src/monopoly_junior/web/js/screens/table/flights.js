// Notes and booths, flying from one place to another.

import { playEffect } from "../../sound/effects.js";
import { art, boothArt } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { move } from "../../ui/motion.js";

/** @typedef {Party | {space: number}} Place A seat's place is its panel. */

export class Flights {
  /**
   * @param {Player[]} players
   * @param {HTMLElement} layer What they fly over.
   * @param {(place: Place) => Element} find
   * @param {Pace} pace
   */
  constructor(players, layer, find, pace) {
    this.players = players;
    this.layer = layer;
    this.find = find;
    this.pace = pace;
  }

  /**
   * @param {Element} thing
   * @param {Place | Element} from
   * @param {Place | Element} to
   * @param {number} ms
   */
  async fly(thing, from, to, ms) {
    const origin = this.layer.getBoundingClientRect();
    const [start, end] = [from, to].map((place) => {
      const element = place instanceof Element ? place : this.find(place);
      const { left, top, width, height } = element.getBoundingClientRect();
      return [left + width / 2 - origin.left, top + height / 2 - origin.top];
    });
    const at = (/** @type {number[]} */ [x, y], scale = 0.6, turn = 0) => ({
      transform: `translate(${x}px, ${y}px) scale(${scale}) rotate(${turn}deg)`,
    });
    const middle = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - 24];
    const flight = h(".flight", {}, thing);
    Object.assign(flight.style, at(end));
    this.layer.append(flight);
    try {
      await move(this.pace, flight, [at(start), at(middle, 1.15, -10), at(end)], ms);
    } finally {
      flight.remove();
    }
  }

  /**
   * @param {number} seat Whose booth it is.
   * @param {Place} from
   * @param {Place} to
   */
  booth(seat, from, to) {
    return this.fly(boothArt(this.players[seat].car), from, to, 550);
  }

  /**
   * @param {number[]} notes
   * @param {Party} from
   * @param {Party} to
   * @param {(note: number) => void} [onArrival]
   */
  notes(notes, from, to, onArrival) {
    const gap = Math.min(160, 900 / notes.length);
    const flying = notes.map(async (note, index) => {
      await this.pace.wait(index * gap);
      await this.fly(art(`note-${note}`), from, to, 650);
      playEffect("note");
      onArrival?.(note);
    });
    return Promise.all(flying);
  }

  /**
   * With too much given, the bank makes the change.
   * @param {{payer: Party, payee: Party, amount: number}} paid
   * @param {Handover} handover
   * @param {(soFar: number) => void} onArrival Told how much has been paid, as the notes arrive.
   */
  async payment({ payer, payee, amount }, { given, change, received }, onArrival) {
    if (change.length) {
      await this.notes(given, payer, "bank");
      await Promise.all([
        this.notes(change, "bank", payer),
        payee !== "bank" && this.notes(received, "bank", payee),
      ]);
      onArrival(amount);
    } else {
      let soFar = 0;
      await this.notes(given, payer, payee, (note) => {
        soFar += note;
        onArrival(soFar);
      });
    }
  }
}
