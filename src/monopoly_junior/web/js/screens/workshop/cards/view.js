// A card as the workshop shows it: its face, and whatever is wrong with it.

import { cardFace } from "../../../board/card.js";
import { cardSentence, cardWording } from "../../../model/card-words.js";
import { withOwnWords } from "../../../model/cards.js";
import { problemText } from "../../../model/workshop/problems.js";
import { art } from "../../../ui/art.js";
import { h } from "../../../ui/dom.js";

/** @typedef {import("../../../model/workshop/editor.js").Editor} Editor */

/** @type {(words: string, most?: number) => string} */
function shortened(words, most = Number.POSITIVE_INFINITY) {
  const letters = [...words];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : words;
}

/**
 * @param {Editor} editor
 * @param {number} index
 */
export function cardView({ board, problems }, index) {
  const card = board.deck[index];
  const faults = problems.filter(({ cards }) => cards.includes(index)).map(problemText);
  return {
    card,
    faults,
    /** All that it says and does. */
    told: withOwnWords(card, cardSentence(card, board)),
    /** The same for two views that look the same. */
    key: JSON.stringify([card, card.spaces.map((space) => board.spaces[space]), faults]),
    /** @param {number} [most] How many letters there is room for. */
    face: (most) => cardFace(card, board, { words: shortened(cardWording(card, board), most) }),
    notes: () => faults.map((text) => h("span.card-fault", {}, art("problem"), text)),
  };
}
