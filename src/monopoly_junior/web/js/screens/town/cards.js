// The town's cards, and the choices that they bring.

import { showCard } from "../table/cards.js";
import { atTable } from "./kept-cards.js";

/** @type {import("../table/manner.js").Manner} */
export const CARDS = {
  animations: {
    drew: (stage, change, line) => showCard(stage, change, line, atTable(stage)),
  },
};
