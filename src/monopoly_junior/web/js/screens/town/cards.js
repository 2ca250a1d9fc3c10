// The town's cards, and the choices that they bring.

import { nameOf, say } from "../../model/words.js";
import { showCard } from "../table/cards.js";
import { choose, showChosen, watchChoice, withChoice } from "./choice.js";
import { atTable, holdUp, inWallet, KEEPING, onPanels } from "./kept-cards.js";

/** @type {import("../table/manner.js").Manner} */
export const CARDS = {
  animations: {
    ...KEEPING,

    drew: (stage, change, line) => showCard(stage, change, line, atTable(stage)),

    // The question is put with its cards: by `choose`, or when another's answer is shown.
    "spaces-offered"(stage, { event: { seat, asks }, before }) {
      const card = asks === "token" && before.held[seat].find(({ kind }) => kind === "token");
      if (!card) return;
      const player = nameOf(stage.players[seat]);
      return holdUp(stage, seat, card, say("choosing.plays", { player }));
    },
  },
  choose,
  watchChoice,
  withChoice,
  showChosen,
  inWallet,
  dressings: [onPanels],
};
