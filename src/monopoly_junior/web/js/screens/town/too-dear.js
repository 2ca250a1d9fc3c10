// The warning before a space that a child cannot pay for. She may still go there.

import { range } from "../../model/numbers.js";
import { money, say, spaceName } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { tapped } from "../../ui/motion.js";
import { scan } from "../../ui/scanning.js";

/** A dearer place, in a home-made town, has just its figure. */
const MOST_NOTES = 10;

/** The notes that she has, and a gap for each that is missing. @param {Offer} offer */
function shortfall({ amount, short }) {
  if (amount > MOST_NOTES) return h("b.shortfall", {}, `−${money(amount)}`);
  const notes = range(amount).map((n) => (n < amount - short ? art("note-1") : h("span.missing")));
  return h(`span.shortfall.${amount > 4 ? "many" : ""}`, {}, notes);
}

/** Why she has fewer notes for it than her panel shows. @param {Offer} offer */
const doorMoney = ({ jail_fee }) => h("b.door-money", {}, art("open-jail"), `−${money(jail_fee)}`);

/**
 * @param {Parts<"scene" | "board" | "lawn" | "caption">} parts
 * @param {Offer} offer
 * @param {Pace} pace
 * @returns {Promise<boolean>} Whether she goes all the same.
 */
export function goesAnyway({ scene, board, lawn, caption }, offer, pace) {
  const props = { "aria-disabled": "true" };
  const answers = [
    button("back", say("choosing.back"), null, { ...props, kind: "stacked.go", "data-main": true }),
    button("empty-wallet", say("choosing.anyway"), null, { ...props, kind: "stacked.anyway" }),
  ];
  const picture = h(
    ".dear-picture",
    { "aria-hidden": "true" },
    h("span.card-space", {}, board.copyOf(offer.space)),
    h(".dear-sums", {}, offer.jail_fee > 0 && doorMoney(offer), shortfall(offer)),
  );
  return lawn.withSheet("dear", [picture, h(".dear-answers", {}, answers)], async () => {
    playEffect("hmm");
    const space = spaceName(scene.board.spaces[offer.space]);
    const line = say("choosing.short", { amount: money(offer.short) });
    const said = caption.explain(line, say("choosing.would-end", { space }));
    // One round only, so that a switch which is pressed late never ends the game.
    const scanning = (/** @type {Pace} */ pace) => scan(pace, answers, said, 1);
    return (await pace.unless(scanning, (pace) => tapped(pace, answers))) === 1;
  });
}
