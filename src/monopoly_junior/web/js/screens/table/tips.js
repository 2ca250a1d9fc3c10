// Shows a tip just before the event that it explains.

import { driverAt } from "../../model/people.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { Teaching, tipsFor } from "../../model/tips.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { move, tapped } from "../../ui/motion.js";
import { stripArt } from "../../ui/strip.js";
import { pips } from "./die.js";

const teaching = new Teaching();

/** Time for a grown-up to read it out, where there is no voice. @param {string} line */
const readingMs = (line) => 1500 + 45 * line.length;

/** @typedef {Parts<"players" | "feed" | "lawn" | "caption" | "pace">} StripParts */

/**
 * @param {StripParts & Parts<"scene" | "room" | "finishing" | "manner">} parts
 * @param {Change} change
 */
export async function teach(parts, { event, before }) {
  const { scene, feed, room, finishing, manner } = parts;
  // With nobody looking, it waits for the next time.
  if (document.hidden || finishing.reason) return;
  const tips = teaching.take((manner.tips ?? tipsFor)(scene, event, before), feed.people);
  if (!tips.length) return;
  for (const { seat, rule } of tips) room.meet(seat, rule).catch(ignoreRefusal);
  const seats = tips.map(({ seat }) => seat);
  await showStrip(parts, tips[0], seats, "surprised");
}

/**
 * It goes by itself once it has been said, or sooner at a tap.
 * @param {StripParts} parts
 * @param {Omit<import("../../model/tips.js").Tip, "seat">} tip
 * @param {number[]} seats Whom it is for.
 * @param {import("../../model/moods.js").Mood} mood
 */
export async function showStrip({ players, feed, lawn, caption, pace }, tip, seats, mood) {
  const strip = stripArt(tip, { players, people: feed.people });
  // The card hides the dice, and she will count whichever dots she sees.
  for (const [n, face] of (tip.faces ?? []).entries()) {
    strip.children[n].replaceWith(h("span.tip-die", {}, pips(face)));
  }
  const pupils = seats.map((seat) =>
    h(`span.car-${players[seat].car}`, {}, driverArt(driverAt(feed.people, seat), mood)),
  );
  const props = {
    type: "button",
    "data-main": true,
    "aria-label": tip.line,
    "data-rule": tip.rule,
  };
  const card = h("button.tip-card", props, h("span.tip-for", {}, art("bulb"), pupils), strip);
  await lawn.withSheet("tip", [card], async () => {
    playEffect("tip");
    const told = caption.tell(tip.line, readingMs(tip.line));
    const pop = [{ transform: "scale(0.6)", opacity: 0 }, { transform: "none" }];
    await Promise.all([
      move(pace, card, pop, 300, "ease-out"),
      pace.unless(
        () => told,
        (pace) => tapped(pace, [card]),
      ),
    ]);
  });
}
