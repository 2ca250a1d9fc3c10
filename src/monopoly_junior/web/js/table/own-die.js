// For a family that rolls a real die: they tap the face that came up.
import { h, range } from "../core/dom.js";
import { say } from "../core/words.js";
import { pips } from "./die.js";

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
export async function askForFace(table, seat, pace) {
  // Enter alone cannot pick a face and must still play fairly, so luck gives one the focus.
  const focused = Math.floor(Math.random() * 6);
  const faces = range(6).map((index) => {
    const props = { type: "button", "aria-label": `${index + 1}`, "data-main": index === focused };
    return h("button.own-face", props, pips(index + 1));
  });
  const tray = h(`.own-die.car-${table.car(seat)}`, {}, h(".own-faces", {}, faces));
  table.park.element.prepend(tray);
  table.caption.show(say("table.own-die", { player: table.name(seat) }));
  try {
    return { roll: (await pace.tapped(faces)) + 1 };
  } finally {
    tray.remove();
  }
}
