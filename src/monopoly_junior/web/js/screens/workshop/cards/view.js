// A card as the workshop shows it: its face, and whatever is wrong with it.

import { anyCardFace } from "../../../board/town-card.js";
import { cardSentence } from "../../../model/card-words.js";
import { withOwnWords } from "../../../model/cards.js";
import { shortWording } from "../../../model/workshop/card-wording.js";
import { problemText } from "../../../model/workshop/problems.js";
import { art } from "../../../ui/art.js";
import { h } from "../../../ui/dom.js";

/** @typedef {import("../../../model/workshop/editor.js").Editor} Editor */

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
    face: (most) => anyCardFace(card, board, { words: shortWording(card, board, most) }),
    notes: () => faults.map((text) => h("span.card-fault", {}, art("problem"), text)),
  };
}
