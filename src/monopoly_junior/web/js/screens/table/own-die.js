// For a family that rolls a real die: they tap the face that came up.

import { box } from "../../model/box.js";
import { range } from "../../model/numbers.js";
import { nameOf, say } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { tapped } from "../../ui/motion.js";
import { pips } from "./die.js";

/**
 * @param {Parts<"lawn" | "caption">} parts
 * @param {Player} player
 * @param {readonly number[] | null} thrown With two dice, the faces entered so far.
 * @param {Pace} pace
 * @param {string} [line] In place of the usual words.
 * @returns {Promise<Action>}
 */
export async function askForFace({ lawn, caption }, player, thrown, pace, line) {
  // Enter alone cannot pick a face and must still play fairly, so luck gives one the focus.
  const focused = Math.floor(Math.random() * box.die_faces);
  const faces = range(box.die_faces).map((index) => {
    const props = { type: "button", "aria-label": `${index + 1}`, "data-main": index === focused };
    return h("button.own-face", props, pips(index + 1));
  });
  const slot = (/** @type {number} */ n) =>
    h(
      `span.own-slot.${n === thrown?.length ? "next" : ""}`,
      {},
      thrown?.[n] ? pips(thrown[n]) : "?",
    );
  const entered = thrown && h(".own-slots", { "aria-hidden": "true" }, range(2).map(slot));
  const tray = h(`.own-die.car-${player.car}`, {}, entered, h(".own-faces", {}, faces));
  lawn.element.prepend(tray);
  const key = thrown ? ["table.own-dice", "table.own-second"][thrown.length] : "table.own-die";
  caption.show(line ?? say(key, { player: nameOf(player) }));
  try {
    return { roll: (await tapped(pace, faces)) + 1 };
  } finally {
    tray.remove();
  }
}
