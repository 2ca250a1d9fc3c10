// Who holds each seat, and what this device can do about it.

import { box } from "../../model/box.js";
import { Pace } from "../../model/pace.js";
import { driverOf, isAttended, offersFor, seatsOfGuest } from "../../model/people.js";
import { listOf, nameOf, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain, confirm, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carAt, ownCar } from "../../ui/driver.js";
import { guestBadge } from "../../ui/guest-badge.js";
import { wakeLater } from "../../ui/motion.js";
import { askWhoDrives } from "../faces/guest.js";
import { noticeBanner } from "./banner.js";

/** @typedef {Parts<"players" | "feed" | "room">} SeatParts */

/**
 * @param {SeatParts} parts
 * @param {number} seat
 */
function seatRow(parts, seat) {
  const { players, feed, room } = parts;
  const { people } = feed;
  const { picture, key } = driverOf(people.seats[seat]);
  /** @type {Record<import("../../model/people.js").Offer, [string, () => Promise<unknown>]>} */
  const offers = {
    take: ["person", () => room.coverSeat(seat, "host")],
    "to-bot": [`bot-${box.stand_in}`, () => room.coverSeat(seat, "bot")],
    "give-back": ["device", () => room.coverSeat(seat, null)],
    "take-back": ["hand", () => room.coverSeat(seat, null)],
    ask: ["hand", () => room.askForSeat(seat)],
    free: ["invite", () => room.freeSeat(seat)],
  };
  const buttons = offersFor(people, seat).map((offer) => {
    const [picture, send] = offers[offer];
    return button(picture, say(`seats.${offer}`), () => send().catch(complain));
  });
  if (!people.host && people.seats[seat].own && people.status !== "over") {
    buttons.push(button("person", say("faces.ask"), () => askWhoDrives(parts, seat)));
  }
  const player = players[seat];
  return h(
    "li",
    {},
    carAt(players, people, seat),
    h("span.grow", {}, h("b", {}, nameOf(player)), h("small", {}, art(picture), say(key))),
    !player.bot && h("span.row", {}, buttons),
  );
}

/**
 * @param {SeatParts} parts
 * @param {Guest} guest
 */
function guestRow({ players, feed, room }, { number, connected, in_game: here }) {
  const remove = async () => {
    if (await confirm(say("seats.really-remove"), "no-thanks", say("seats.remove"))) {
      await room.removeGuest(number).catch(complain);
    }
  };
  const seats = seatsOfGuest(feed.people, number);
  const driven = seats.map((seat) => players[seat]);
  const role = driven.length
    ? say("seats.playing", { players: listOf(driven.map(nameOf)) })
    : say(here ? "seats.watching" : "seats.elsewhere");
  return h(
    "li.guest",
    {},
    guestBadge(number),
    ...seats.map((seat) => ownCar(players, feed.people, seat)),
    h(
      "span.grow",
      {},
      h("b", {}, role),
      here && h("small", {}, say(connected ? "seats.connected" : "seats.away")),
    ),
    button("no-thanks", say("seats.remove"), remove),
  );
}

/**
 * @param {SeatParts} parts
 * @param {AbortSignal} signal
 */
export function seatList(parts, signal) {
  const { feed } = parts;
  const list = h("ul.rows.seats");
  const guests = () => feed.people.guests.filter(({ admitted }) => admitted);
  /** The buttons' labels, as last drawn. @type {string | undefined} */
  let offered;
  function show() {
    fill(
      list,
      feed.people.seats.map((_, seat) => seatRow(parts, seat)),
      guests().map((guest) => guestRow(parts, guest)),
    );
    const buttons = [...list.querySelectorAll("button")];
    const labels = buttons.map((each) => each.textContent).join();
    // Another button may now lie under the finger.
    if (offered !== undefined && labels !== offered) wakeLater(new Pace(signal), buttons);
    offered = labels;
  }
  feed.watch(({ seats, status, asked }) => [seats, status, asked, guests()], show, signal);
  return list;
}

/** @param {import("./banner.js").BannerParts} parts */
export async function openSeats(parts) {
  const open = new AbortController();
  const content = [noticeBanner(parts, open.signal), seatList(parts, open.signal)];
  await openDialog(say("seats.title"), content, "broad").closed;
  open.abort();
}

/**
 * Shows who is being waited for, until `pace` is stopped.
 * @param {import("./banner.js").BannerParts & Parts<"die" | "caption">} parts
 * @param {number} seat
 * @param {Pace} pace
 */
export function waitForOther(parts, seat, pace) {
  const { players, feed, die, caption } = parts;
  const player = nameOf(players[seat]);
  const help = button("offline", say("seats.title"), () => openSeats(parts), {
    kind: "stacked.stand-in",
  });
  const show = () => {
    const here = isAttended(feed.people.seats[seat]);
    const line = say(here ? "seats.waiting-for" : "seats.gone", { player });
    die.ask(here ? "waiting" : "offline", line);
    caption.show(line);
    if (!here && feed.people.host) die.element.after(help);
    else help.remove();
  };
  feed.watch(({ seats }) => isAttended(seats[seat]), show, pace.signal);
  pace.signal.addEventListener("abort", () => help.remove());
  return pace.forever();
}
