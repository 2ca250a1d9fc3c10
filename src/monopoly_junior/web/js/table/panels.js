// Each player's panel: car, name, cash and booths.
import { art, boothArt } from "../core/art.js";
import { fill, h } from "../core/dom.js";
import { money, say } from "../core/words.js";
import { openWallet } from "./close-ups.js";
import { pips } from "./die.js";

/** Who is at the wheel: a picture, and the catalogue's key. @param {Seat} seat */
export function driverOf(seat) {
  if (seat.bot) return { picture: `bot-${seat.bot}`, key: `driver.${seat.bot}` };
  if (seat.open) return { picture: "waiting", key: "seats.open" };
  if (seat.mine) return { picture: "person", key: "seats.here" };
  return seat.connected
    ? { picture: "device", key: "seats.connected" }
    : { picture: "offline", key: "seats.away" };
}

export class Panels {
  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.parts = table.scene.players.map(({ car }, seat) => {
      const parts = {
        cash: h("span.cash"),
        booths: h("span"),
        driver: h("span.badge"),
        opening: h("span.opening"),
        banker: h("span.badge.banker", {}, art("bank")),
      };
      const onclick = () => table.busy || openWallet(table, seat);
      const panel = h(
        `button.panel.car-${car}.seat-${seat}`,
        { type: "button", onclick },
        h("span.portrait", {}, art(`car-${car}`), parts.driver, parts.banker),
        h("span.player", {}, table.name(seat)),
        parts.cash,
        h("span.booths", {}, boothArt(car), parts.booths),
        parts.opening,
      );
      return { ...parts, panel };
    });
    this.elements = this.parts.map(({ panel }) => panel);
  }

  draw() {
    const { shown, feed } = this.table;
    for (const [seat, { panel, cash, booths, driver, banker }] of this.parts.entries()) {
      const { picture, key } = driverOf(feed.company.seats[seat]);
      const slots = {
        player: this.table.name(seat),
        amount: money(shown.cash[seat]),
        count: shown.booths_left[seat],
        driver: say(key),
      };
      cash.textContent = slots.amount;
      cash.style.setProperty("--letters", `${slots.amount.length}`);
      booths.textContent = `${slots.count}`;
      if (driver.dataset.picture !== picture) fill(driver, art(picture)).dataset.picture = picture;
      banker.hidden = feed.company.banker !== seat;
      const label = say(banker.hidden ? "table.panel" : "table.bankers-panel", slots);
      panel.setAttribute("aria-label", label);
      panel.setAttribute("aria-current", `${shown.to_move === seat}`);
    }
  }

  /**
   * @param {number} seat
   * @param {number} face
   */
  showOpeningRoll(seat, face) {
    fill(this.parts[seat].opening, pips(face));
  }

  clearOpeningRolls() {
    for (const { opening } of this.parts) fill(opening);
  }
}
