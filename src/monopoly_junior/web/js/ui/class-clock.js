import { h } from "./dom.js";

/** A lesson's time left. Each page of a class's tablet gives it a place, and its attendance winds it. */
export const classClock = h("span.time-left");
