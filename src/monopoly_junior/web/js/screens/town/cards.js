// The town's cards, and the choices that they bring.

/** @type {import("../table/manner.js").Manner} */
export const CARDS = {};
