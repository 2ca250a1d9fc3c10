// A birthday: the cake stands in the middle of the town until the last present has been given.

import { playEffect } from "../../sound/effects.js";
import { art } from "../../ui/art.js";
import { confetti } from "../../ui/confetti.js";
import { h } from "../../ui/dom.js";
import { carAt, setMood } from "../../ui/driver.js";
import { ANIMATIONS } from "../table/animations.js";
import { BIRTHDAY } from "./sounds.js";

/** @param {GameEvent | undefined} event */
const isPresent = (event) => event?.type === "paid" && event.reason === "birthday";

/** @type {(stage: import("../table/animations.js").Stage, change: Change<"paid">, line: string) => Promise<void>} */
export async function givePresent(stage, change, line) {
  const { players, feed, die } = stage;
  let party = die.element.nextElementSibling;
  if (!party?.matches(".party")) {
    const guest = carAt(players, feed.people, Number(change.event.payee));
    setMood(guest, "glad", { hands: true });
    party = h(".party", { "aria-hidden": "true" }, guest, art("party-cake"), confetti());
    die.element.after(party);
    playEffect(BIRTHDAY);
  }
  try {
    await ANIMATIONS.paid(stage, change, line);
  } finally {
    if (!isPresent(feed.queue[0])) party.remove();
  }
}
