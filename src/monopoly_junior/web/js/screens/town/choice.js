// A choice of spaces: put to a child at this screen, awaited from another, and shown once it is made.

import { isAttended } from "../../model/people.js";
import {
  isTooDear,
  nameOfOffer,
  optionsOf,
  optionTaken,
  questionOf,
  safestOf,
} from "../../model/town/offers.js";
import { nameOf, say } from "../../model/words.js";
import { playEffect } from "../../sound/effects.js";
import { speak } from "../../sound/speech.js";
import { withArrowKeys } from "../../ui/arrow-keys.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { tapped } from "../../ui/motion.js";
import { scan } from "../../ui/scanning.js";
import { withOffers } from "./offer-cards.js";
import { goesAnyway } from "./too-dear.js";

/** @typedef {import("../table/animations.js").Stage} Stage */

/** @param {Shown} shown */
const chooserOf = ({ to_move }) => /** @type {number} */ (to_move);

/**
 * @param {Stage} stage
 * @param {Shown} shown
 * @param {Pace} pace
 */
function pick(stage, shown, pace) {
  const { scene, board, caption } = stage;
  const options = optionsOf(shown);
  const main = safestOf(options);
  /** @type {(cards: HTMLElement[], grid: HTMLElement) => Promise<Offer | null>} */
  const ask = async (cards, grid) => {
    withArrowKeys(grid)(cards[main]);
    grid.addEventListener("keyup", ({ key, target }) => {
      const name = /** @type {Element} */ (target).getAttribute("aria-label");
      if (name && key.startsWith("Arrow")) speak(name);
    });
    playEffect("card");
    const { question, more } = questionOf(shown, chooserOf(shown), scene);
    const said = caption.explain(question, more);
    const tiles = shown.offers.map(({ space }) => board.tiles[space]);
    const chosen = await pace.unless(
      (pace) => scan(pace, cards, said),
      (pace) => tapped(pace, [...cards, ...tiles]),
    );
    return [...options, ...shown.offers][/** @type {number} */ (chosen)];
  };
  return withOffers(stage, shown, ask, main);
}

/**
 * @param {Stage} stage
 * @param {Shown} shown
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
export async function choose(stage, shown, pace) {
  // With no way out, the question has warned her, and there is nothing to go back to.
  const cornered = optionsOf(shown).every(isTooDear);
  for (;;) {
    const offer = await pick(stage, shown, pace);
    if (!offer) return { choose: null };
    if (offer.affordable || cornered || (await goesAnyway(stage, offer, pace))) {
      return { choose: offer.space };
    }
  }
}

/**
 * The cards make way while the chooser's device is gone, since the host's help is under them.
 * @param {Stage} stage
 * @param {Shown} shown
 * @param {Pace} pace
 */
export async function watchChoice(stage, shown, pace) {
  const { feed } = stage;
  const here = () => isAttended(feed.people.seats[chooserOf(shown)]);
  try {
    for (;;) {
      await feed.until(here, pace);
      await withOffers(stage, shown, () => feed.until(() => !here(), pace));
    }
  } catch (error) {
    if (!pace.signal.aborted) throw error;
  }
}

/** @type {NonNullable<import("../table/manner.js").Manner["withChoice"]>} */
export function withChoice(stage, shown, work) {
  const { question } = questionOf(shown, chooserOf(shown), stage.scene);
  return withOffers(stage, shown, (cards) => work(cards, question));
}

/**
 * A robot, or someone at another screen, is seen to pick a card. Any other change is let by.
 * @param {Stage} stage
 * @param {Change} change
 */
export async function showChosen(stage, { event, before, own }) {
  if (!before.asks || own) return;
  const { scene, feed, caption, pace } = stage;
  const options = optionsOf(before);
  const taken = optionTaken(options, [event, ...feed.queue]);
  if (taken < 0) return;
  const [option, player] = [options[taken], nameOf(scene.players[chooserOf(before)])];
  const line = option
    ? say("choosing.picks", { player, space: nameOfOffer(option, scene.board) })
    : say("choosing.draws", { player });
  await withOffers(stage, before, async (cards) => {
    const picking = async () => {
      await pace.wait(700);
      playEffect("tap");
      for (const [n, card] of cards.entries()) card.classList.add(n === taken ? "picked" : "left");
      cards[taken].append(h("span.offer-hand", {}, art("hand")));
    };
    await Promise.all([caption.tell(line, 1700), picking()]);
  });
}
