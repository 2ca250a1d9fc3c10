// A choice laid out: a card for each space, which shows what it would bring, as large as they all fit.

import { anotherCard, gift } from "../../board/town-card.js";
import {
  columnsFor,
  describeOption,
  FEW,
  isTooDear,
  nameOfOffer,
  optionsOf,
  outcomeOf,
} from "../../model/town/offers.js";
import { money } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { fitted } from "../../ui/fitted.js";
import { outcomeRow } from "../table/dice-choice.js";

/** @typedef {import("../table/animations.js").Stage} Stage */

/**
 * @param {Stage} stage
 * @param {Offer} offer
 * @param {Shown} shown
 */
function partsOf(stage, offer, { to_move, asks }) {
  const { space, steps, go_money, brings, affordable } = offer;
  const face = stage.board.copyOf(space);
  face.querySelector(".name")?.replaceChildren(fitted(nameOfOffer(offer, stage.scene.board)));
  const counted = asks === "up-to" || asks === "step-or-card";
  return [
    h(
      "span.card-space",
      {},
      face,
      brings === "free" && gift(),
      !affordable && h("span.offer-warning", {}, art("empty-wallet")),
    ),
    outcomeRow(stage, outcomeOf(offer, /** @type {number} */ (to_move), stage.scene)),
    counted && h("b.offer-steps", {}, `${steps}`),
    go_money > 0 && brings !== "go" && h("b.offer-go", {}, `+${money(go_money)}`),
  ];
}

/**
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} cards
 */
function arrange(grid, cards) {
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (grid.parentElement);
  const columns = columnsFor(cards.length, clientWidth, clientHeight);
  const rows = Math.ceil(cards.length / columns);
  grid.style.setProperty("--columns", `${columns}`);
  grid.style.setProperty("--rows", `${rows}`);
  // A last row that is not full stands in the middle.
  const shift = (rows * columns - cards.length) / 2;
  for (const [n, card] of cards.entries()) {
    card.style.setProperty("--shift", `${n < (rows - 1) * columns ? 0 : shift}`);
  }
}

/**
 * Lays the cards out, with their spaces glowing, for as long as `work` lasts.
 * @template T
 * @param {Stage} stage
 * @param {Shown} shown
 * @param {(cards: HTMLElement[], grid: HTMLElement) => Promise<T>} work
 * @param {number} [main] Which of them Enter takes.
 */
export function withOffers(stage, shown, work, main) {
  const { scene, board, lawn } = stage;
  const cards = optionsOf(shown).map((option, n) =>
    h(
      `button.offer-card.${isTooDear(option) ? "too-dear" : ""}`,
      {
        type: "button",
        "data-main": n === main,
        "data-space": option?.space,
        "aria-disabled": "true",
        "aria-label": describeOption(option, scene),
      },
      h("span.offer-parts", {}, option ? partsOf(stage, option, shown) : anotherCard()),
    ),
  );
  const grid = h(".offer-grid", {}, cards);
  board.glow(shown.choices);
  return lawn.withSheet(`offers.${cards.length > FEW ? "many" : ""}`, [grid], async (body) => {
    const resizing = new ResizeObserver(() => arrange(grid, cards));
    arrange(grid, cards);
    resizing.observe(body);
    try {
      return await work(cards, grid);
    } finally {
      resizing.disconnect();
      // The next sheet may be up already, with its own spaces glowing.
      if (lawn.sheet?.contains(grid) || !lawn.sheet?.matches(".offers")) board.glow([]);
    }
  });
}
