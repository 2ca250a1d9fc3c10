// Devices that ask to come in, as the host sees them.
import { call } from "../core/api.js";
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { complain } from "../core/dialog.js";
import { fill, h } from "../core/dom.js";
import { say } from "../core/words.js";
import { playEffect } from "../sound/effects.js";

const BADGES = [
  "pony-ride",
  "balloon-stand",
  "haunted-house",
  "helicopter-ride",
  "cotton-candy",
  "water-show",
  "ferris-wheel",
];

/** Both screens show this picture, so that the host can tell whose knock it is. */
export function badge(/** @type {number} */ number) {
  const picture = BADGES[number % BADGES.length];
  return h(
    "span.guest-badge",
    { role: "img", "aria-label": say(`space.${picture}`) },
    art(picture),
  );
}

/**
 * @param {Table} table
 * @param {AbortSignal} signal
 */
export function knockList(table, signal) {
  const { feed } = table;
  const list = h(".knocks", { role: "status" });
  const knocking = () => feed.company.guests.filter((guest) => guest.knocking).slice(0, 1);

  /** @param {Guest} guest */
  function row({ number, wish }) {
    const answer = (/** @type {boolean} */ welcome) => () =>
      call("POST", `${feed.privateUrl}/welcome`, { guest: number, welcome }).catch(complain);
    const line =
      wish === null ? say("invite.to-watch") : say("invite.to-play", { player: table.name(wish) });
    playEffect("knock");
    return h(
      ".knock",
      {},
      badge(number),
      art(wish === null ? "watch" : `car-${table.car(wish)}`),
      h("span.grow", {}, line),
      button("check", say("invite.let-in"), answer(true), { kind: "go" }),
      button("no-thanks", say("invite.turn-away"), answer(false), { kind: "round" }),
    );
  }

  feed.watch(
    () => knocking().map(({ number, wish }) => [number, wish]),
    () => fill(list, knocking().map(row)),
    signal,
  );
  return list;
}
