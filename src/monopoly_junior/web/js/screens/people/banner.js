// A notice, with pictures and the buttons that answer it.

import { box } from "../../model/box.js";
import { Pace } from "../../model/pace.js";
import { nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { interject } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain, confirm } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { ownCar } from "../../ui/driver.js";
import { guestBadge } from "../../ui/guest-badge.js";
import { wakeLater } from "../../ui/motion.js";
import { goToGame } from "../../ui/route.js";
import { focusMain } from "../../ui/taps.js";

/** @typedef {Parts<"players" | "feed" | "room" | "notices" | "finishing">} BannerParts */

/** A stale answer was to a knock that has changed, and the new one takes its place. */
const unlessStale = (/** @type {{code?: string}} */ error) =>
  error.code === "stale" ? undefined : complain(error);

/**
 * It changes in place, so that a further knock does not put the buttons back to sleep.
 * @param {BannerParts} parts
 * @param {AbortSignal} signal
 */
function othersWaiting({ feed, notices }, signal) {
  const note = h("strong.others");
  const show = () => {
    const count = notices.knocks - 1;
    fill(note, ...(count > 0 ? [art("waiting"), say("invite.others", { count })] : []));
  };
  feed.watch(() => notices.knocks, show, signal);
  return note;
}

/**
 * @param {BannerParts} parts
 * @param {import("../../model/notices.js").Notice} notice
 * @param {AbortSignal} signal Aborted when the notice goes.
 * @returns {{pictures: Element[], line: string, notes?: Child[], answers: HTMLElement[]}}
 */
function contentOf(parts, notice, signal) {
  const { players, feed, room, notices, finishing } = parts;
  const driver = notice.seat === null ? null : players[notice.seat];
  const car = notice.seat === null ? art("watch") : ownCar(players, feed.people, notice.seat);
  const player = driver ? nameOf(driver) : "";
  /** @type {(picture: string, label: string, kind: string, send: () => Promise<unknown>) => HTMLElement} */
  const answer = (picture, label, kind, send) =>
    button(picture, label, () => send().catch(unlessStale), { kind });
  const dismiss = (/** @type {number} */ seat) =>
    button("no-thanks", say("invite.turn-away"), () => notices.dismiss(seat), { kind: "round" });
  switch (notice.kind) {
    case "knock": {
      const { guest, seat, taken, newcomer } = notice;
      const letIn = async () => {
        // One tap is enough for someone who comes back, but not to take a car from under a child.
        const inUse = taken && seat !== null && feed.people.seats[seat].connected;
        const question = say("invite.really-hand-over", { player });
        const picture = /** @type {Element} */ (car.cloneNode(true));
        if (inUse && !(await confirm(question, picture, say("invite.hand-over"), { signal })))
          return;
        await room.answerKnock(guest, seat, true);
      };
      const turnAway = () => room.answerKnock(guest, seat, false);
      return {
        pictures: [guestBadge(guest), car],
        line: driver ? say("invite.to-play", { player }) : say("invite.to-watch"),
        notes: [
          taken && h("strong.warning", {}, art("person"), say("invite.taken")),
          othersWaiting(parts, signal),
          newcomer && h("small", {}, say("invite.lasts")),
        ],
        answers: [
          answer("check", say("invite.let-in"), taken ? "" : "go", letIn),
          answer("no-thanks", say("invite.turn-away"), "round", turnAway),
        ],
      };
    }
    case "finishing":
      return {
        pictures: [art("finish")],
        line: say("table.moves-first"),
        answers: [
          button("back", say("menu.play-on"), () => finishing.want(null), { kind: "round" }),
        ],
      };
    case "moved-on": {
      const follow = async () => goToGame(await room.followHost());
      return {
        pictures: [art("again")],
        line: say("seats.moved-on"),
        answers: [
          answer("play", say("seats.follow"), "go", follow),
          button("no-thanks", say("invite.turn-away"), () => notices.stayHere(), { kind: "round" }),
        ],
      };
    }
    case "back":
      return {
        pictures: [art("device"), car],
        line: say("seats.back", { player }),
        answers: [
          answer("check", say("seats.give-back"), "go", () => room.coverSeat(notice.seat, null)),
          dismiss(notice.seat),
        ],
      };
    case "covered": {
      const byBot = notice.by === "bot";
      const takeBack = answer("hand", say("seats.take-back"), "big.go", () =>
        room.coverSeat(notice.seat, null),
      );
      // Enter takes the car back, unless it is needed for another car that is driven here.
      if (!feed.people.seats.some(({ mine }) => mine)) takeBack.dataset.main = "first";
      return {
        pictures: [art(byBot ? `bot-${box.stand_in}` : "person"), car],
        line: byBot ? say("seats.bot-drives", { player }) : say("seats.host-drives", { player }),
        answers: [takeBack, dismiss(notice.seat)],
      };
    }
    case "asked":
      return {
        pictures: [art("waiting"), car],
        line: say("seats.asked", { player }),
        answers: [answer("back", say("join.withdraw"), "", room.stopAsking)],
      };
    case "refused":
      return {
        pictures: [art("no-thanks"), car],
        line: say("join.turned-away"),
        answers: [answer("check", say("ui.close"), "round", room.stopAsking)],
      };
  }
}

/**
 * A dialog has a banner of its own, since it hides the table's. Only the table's is `aloud`.
 * @param {BannerParts} parts
 * @param {AbortSignal} signal
 */
export function noticeBanner(parts, signal, { aloud = false } = {}) {
  const { feed, notices } = parts;
  const holder = h(".banners", { role: "status" });
  let showing = new AbortController();
  signal.addEventListener("abort", () => showing.abort());
  function show() {
    const notice = notices.current;
    const hadFocus = holder.contains(document.activeElement);
    showing.abort();
    showing = new AbortController();
    fill(holder);
    if (notice) {
      const { kind } = notice;
      const { pictures, line, notes, answers } = contentOf(parts, notice, showing.signal);
      const words = [h("span.grow", {}, line), notes && h(".footnotes", {}, notes)];
      holder.append(h(`.banner.${kind}`, {}, pictures, words, h(".replies", {}, answers)));
      wakeLater(new Pace(showing.signal), answers);
      // The moves that are being finished have the voice.
      if (aloud && kind !== "finishing") {
        playEffect("knock");
        if (kind !== "knock") interject(line);
      }
    }
    if (hadFocus || notice?.kind === "covered") focusMain();
  }
  feed.watch(() => notices.current, show, signal);
  return holder;
}
