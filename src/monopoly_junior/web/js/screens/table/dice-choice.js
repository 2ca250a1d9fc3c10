// Two dice: a big card for each, which shows where it leads and what that would bring.

import { driverAt } from "../../model/people.js";
import { describeProspect, outcomesOf } from "../../model/prospects.js";
import { money, nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { art, boothArt, spaceArt } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { tapped } from "../../ui/motion.js";
import { pips } from "./die.js";

/** @typedef {Parts<"scene" | "feed" | "board" | "lawn" | "caption" | "die" | "pace">} DiceParts */

/**
 * @param {DiceParts} parts
 * @param {string} name As in an `Outcome`.
 */
function picture({ scene, feed }, name) {
  const [kind, seat] = name.split(":");
  if (kind !== "booth" && kind !== "driver") return spaceArt(name);
  const { car } = scene.players[Number(seat)];
  if (kind === "booth") return boothArt(car);
  return h(`span.car-${car}`, {}, driverArt(driverAt(feed.people, Number(seat)), "glad"));
}

/**
 * Money that leaves points at whatever it goes to.
 * @param {DiceParts} parts
 * @param {import("../../model/prospects.js").Outcome} outcome
 */
export function outcomeRow(parts, { pictures, cash }) {
  const drawn = pictures.map((name) => picture(parts, name));
  const sum = h("b", {}, `${cash > 0 ? "+" : "−"}${money(Math.abs(cash))}`);
  if (cash < 0) return h("span.outcome.costs", {}, sum, h("span.goes-to"), drawn);
  return h(`span.outcome.${cash ? "gains" : ""}`, {}, drawn, cash > 0 && sum);
}

/**
 * Lays the cards out, with their spaces glowing, for as long as `work` lasts.
 * @template T
 * @param {DiceParts} parts
 * @param {Shown} shown
 * @param {(cards: HTMLElement[], question: string) => Promise<T>} work
 */
export async function withWays(parts, { to_move, dice, choices, prospects }, work) {
  const { scene, board, lawn } = parts;
  const seat = /** @type {number} */ (to_move);
  const player = scene.players[seat];
  const cards = prospects.map((prospect) => {
    const outcomes = outcomesOf(prospect, seat, scene).map((each) => outcomeRow(parts, each));
    const label = describeProspect(prospect, scene);
    // Enter alone drives by the first die thrown, which is as fair as having one.
    const main = prospect.steps === dice[0];
    return h(
      "button.way",
      { type: "button", "data-main": main, "aria-disabled": "true", "aria-label": label },
      h(
        "span.way-parts",
        {},
        h(`span.way-die.car-${player.car}`, {}, pips(prospect.steps)),
        h("span.card-space", {}, board.copyOf(prospect.space)),
        h("span.outcomes", {}, outcomes),
      ),
    );
  });
  const [fewer, more] = prospects.map(({ steps }) => steps);
  const question = say("story.dice-offered", { player: nameOf(player), fewer, more });
  board.glow(choices);
  try {
    return await lawn.withSheet("ways", cards, () => work(cards, question));
  } finally {
    board.glow([]);
  }
}

/**
 * @param {DiceParts} parts
 * @param {Shown} shown
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
export function chooseDie(parts, shown, pace) {
  const { scene, board, caption } = parts;
  const { prospects } = shown;
  return withWays(parts, shown, async (cards, question) => {
    playEffect("card");
    caption.explain(question, prospects.map((each) => describeProspect(each, scene)).join(" "));
    const tiles = prospects.map(({ space }) => board.tiles[space]);
    const chosen = await tapped(pace, [...cards, ...tiles]);
    return { choose: prospects[chosen % prospects.length].space };
  });
}

/**
 * Before a move that answers two dice, leaves just the die that it goes by. A robot, or someone at
 * another screen, is first seen to pick a card. Any other change is let by.
 * @param {DiceParts} parts
 * @param {Change} change
 */
export async function showDieChosen(parts, { event, before, own }) {
  if (before.asks !== "die" || event.type !== "moved") return;
  const { scene, caption, die, pace } = parts;
  const chosen = before.prospects.findIndex(({ space }) => space === event.space);
  const { steps } = before.prospects[chosen];
  if (!own) {
    await withWays(parts, before, async (cards) => {
      const told = caption.tell(
        say("prospect.picks", { player: nameOf(scene.players[event.seat]), steps }),
        1400,
      );
      const picking = async () => {
        await pace.wait(600);
        playEffect("tap");
        for (const [n, card] of cards.entries())
          card.classList.add(n === chosen ? "picked" : "left");
        cards[chosen].append(h("span.way-hand", {}, art("hand")));
      };
      await Promise.all([told, picking()]);
    });
  }
  die.show(steps);
}
