// A player's panel: car and driver, name, cash and booths.

import { driverOf } from "../../model/people.js";
import { money, nameOf, say } from "../../model/words.js";
import { art, boothArt } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { fitted } from "../../ui/fitted.js";
import { pips } from "./die.js";

export class Panel {
  #cash = h("span.cash");
  #booths = h("span");
  #name = h("span.player");
  #holder = h("span.badge");
  #opening = h("span.opening");
  #banker = h("span.badge.banker", {}, art("bank"));

  /**
   * @param {Player} player
   * @param {number} seat
   * @param {() => unknown} onclick
   */
  constructor(player, seat, onclick) {
    this.player = player;
    this.seat = seat;
    this.car = h("span.vehicle", {}, art(`car-${player.car}`));
    this.element = h(
      `button.panel.car-${player.car}.seat-${seat}`,
      { type: "button", onclick },
      h("span.portrait", {}, this.car, this.#holder, this.#banker),
      this.#name,
      this.#cash,
      h("span.booths", {}, boothArt(player.car), this.#booths),
      this.#opening,
    );
  }

  /**
   * @param {Shown} shown
   * @param {Pick<People, "seats" | "banker">} people
   */
  show(shown, { seats, banker }) {
    const { seat, element } = this;
    const { key } = driverOf(seats[seat]);
    const slots = {
      player: nameOf(this.player),
      amount: money(shown.cash[seat]),
      count: shown.booths_left[seat],
      driver: say(key),
    };
    if (this.#name.dataset.name !== slots.player) {
      fill(this.#name, fitted(slots.player)).dataset.name = slots.player;
    }
    this.#cash.textContent = slots.amount;
    this.#cash.style.setProperty("--letters", `${slots.amount.length}`);
    this.#booths.textContent = `${slots.count}`;
    this.#showHolder(seats[seat]);
    const face = shown.opening[seat];
    if (this.#opening.dataset.face !== `${face}`) {
      fill(this.#opening, face !== null && pips(face)).dataset.face = `${face}`;
    }
    this.#banker.hidden = banker !== seat;
    const label = say(banker === seat ? "table.bankers-panel" : "table.panel", slots);
    element.setAttribute("aria-label", label);
    element.setAttribute("aria-current", `${shown.to_move === seat}`);
  }

  /**
   * The badge tells what the driver cannot: whom a robot is covering for, or that she plays elsewhere.
   * @param {Seat} seat
   */
  #showHolder(seat) {
    const covered = seat.cover === "bot";
    const plain = !covered && (seat.bot || (seat.mine && !seat.open));
    const picture = covered ? seat.driver : plain ? "" : driverOf(seat).picture;
    if (this.#holder.dataset.picture === picture) return;
    const drawing = picture && (covered ? driverArt(picture) : art(picture));
    fill(this.#holder, drawing).dataset.picture = picture;
    this.#holder.hidden = !picture;
  }
}
