// How the town is shown at the table.

import { CARDS } from "./cards.js";

/** @type {import("../table/manner.js").Manner} */
export const MANNER = { ...CARDS };
