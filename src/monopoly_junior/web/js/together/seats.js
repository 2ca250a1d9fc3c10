// Who holds each seat, and what the host can do about it.
import { call } from "../core/api.js";
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { complain, confirm, openDialog } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { driverOf } from "../table/panels.js";
import { badge, knockList } from "./knocks.js";

/**
 * @param {Table} table
 * @param {number} index
 */
function seatRow(table, index) {
  const { company, privateUrl } = table.feed;
  const seat = company.seats[index];
  const { picture, key } = driverOf(seat);
  /** @type {(picture: string, label: string, route: string, body: object) => HTMLElement} */
  const offer = (picture, label, route, body) =>
    button(picture, say(`seats.${label}`), () =>
      call("POST", `${privateUrl}/${route}`, { seat: index, ...body }).catch(complain),
    );
  const human = !table.scene.players[index].bot;
  const otherHumans = company.seats.some((other) => other !== seat && !other.bot);
  const hostsOffers = [
    !seat.mine && offer("person", "take", "cover", { cover: "host" }),
    !seat.bot && otherHumans && offer("bot-gentle", "to-bot", "cover", { cover: "bot" }),
    seat.cover && seat.guest !== null && offer("device", "give-back", "cover", { cover: null }),
  ];
  const guestsOffers = [!seat.mine && offer("hand", "ask", "wish", {})];
  return h(
    "li",
    {},
    art(`car-${table.car(index)}`),
    h("span.grow", {}, h("b", {}, table.name(index)), h("small", {}, art(picture), say(key))),
    human && h("span.row", {}, company.host ? hostsOffers : guestsOffers),
  );
}

/**
 * @param {Table} table
 * @param {Guest} guest
 */
function guestRow({ feed }, { number, connected }) {
  const remove = async () => {
    if (await confirm(say("seats.really-remove"), "no-thanks", say("seats.remove"))) {
      await call("DELETE", `${feed.privateUrl}/guests/${number}`).catch(complain);
    }
  };
  const cars = feed.company.seats.flatMap((seat, index) => (seat.guest === number ? [index] : []));
  return h(
    "li",
    {},
    badge(number),
    h(
      "span.grow",
      {},
      h("b", {}, say(cars.length ? "seats.playing" : "seats.watching")),
      h("small", {}, say(connected ? "seats.connected" : "seats.away")),
    ),
    button("no-thanks", say("seats.remove"), remove),
  );
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function seatList(table, signal) {
  const { feed } = table;
  const list = h("ul.rows.seats");
  const guests = () => feed.company.guests.filter(({ admitted }) => admitted);
  const draw = () =>
    fill(
      list,
      feed.company.seats.map((_, index) => seatRow(table, index)),
      guests().map((guest) => guestRow(table, guest)),
    );
  feed.watch(({ seats }) => [seats, guests()], draw, signal);
  return list;
}

/** @param {Table} table */
export async function openSeats(table) {
  const open = new AbortController();
  const content = [knockList(table, open.signal), seatList(table, open.signal)];
  await openDialog(say("seats.title"), content, "broad").closed;
  open.abort();
}

/**
 * Shows who is being waited for, until `pace` is stopped.
 * @param {Table} table
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Promise<undefined>}
 */
export function waitForOther(table, seat, pace) {
  const { feed, die, caption } = table;
  const player = table.name(seat);
  const help = button("offline", say("seats.title"), () => openSeats(table), {
    kind: "stacked.stand-in",
  });
  const draw = () => {
    const here = feed.company.seats[seat].connected;
    const line = say(here ? "seats.waiting-for" : "seats.gone", { player });
    die.ask(here ? "waiting" : "offline", line);
    caption.show(line);
    if (!here && feed.company.host) die.element.after(help);
    else help.remove();
  };
  feed.watch(({ seats }) => seats[seat].connected, draw, pace.signal);
  pace.signal.addEventListener("abort", () => help.remove());
  return pace.until(() => {});
}
