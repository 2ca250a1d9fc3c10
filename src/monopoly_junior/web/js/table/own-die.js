// For a family that rolls a real die: they tap the face that came up.
import { button } from "../core/controls.js";
import { h, range } from "../core/dom.js";
import { say } from "../core/words.js";
import { pips } from "./die.js";

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Pace} pace
 * @returns {Promise<Action>}
 */
export function askForFace(table, seat, pace) {
  const faces = range(6).map((index) =>
    h("button.own-face", { type: "button", "aria-label": `${index + 1}` }, pips(index + 1)),
  );
  // It has the focus because Enter alone cannot pick a face, and must still finish a game.
  const rollForMe = button("wand", say("table.roll-for-me"), null, {
    kind: "stacked",
    "data-main": true,
  });
  const content = [h(`.own-faces.car-${table.car(seat)}`, {}, faces), rollForMe];
  table.caption.show(say("table.own-die", { player: table.name(seat) }));
  return table.park.withSheet("own-die", content, async () => {
    const tapped = await pace.tapped([...faces, rollForMe]);
    return { roll: tapped < faces.length ? tapped + 1 : null };
  });
}
