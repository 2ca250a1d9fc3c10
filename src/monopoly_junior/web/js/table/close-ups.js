// A space or a wallet, opened large.
import { call } from "../core/api.js";
import { art, boothArt } from "../core/art.js";
import { openDialog } from "../core/dialog.js";
import { h, range } from "../core/dom.js";
import { money, say, spaceName } from "../core/words.js";
import { speak } from "../sound/speech.js";
import { describeSpace, spaceFace } from "./board.js";

/**
 * @param {Table} table
 * @param {number} number
 */
export function openSpace(table, number) {
  const line = describeSpace(table, number);
  const face = h(".card-space", { "aria-hidden": "true" }, spaceFace(table, number));
  face.querySelector(".picture .art")?.classList.add("joking");
  openDialog(spaceName(table.scene.spaces[number]), [face, h("p", {}, line)], "narrow.close-up");
  speak(line);
}

/**
 * The notes as they stand on this screen, which may be behind the server.
 * @param {Table} table
 * @param {number} seat
 * @returns {Promise<number[]>}
 */
export async function notesOf({ feed, shown, pace }, seat) {
  const url = `${feed.privateUrl}/wallets?payments=${shown.payments}`;
  return (await call("GET", url, undefined, pace)).seats[seat];
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export async function openWallet(table, seat) {
  const { shown } = table;
  const line = say("table.wallet", { player: table.name(seat), amount: money(shown.cash[seat]) });
  const { body } = openDialog(line, [], "wallet");
  speak(line);
  const notes = await notesOf(table, seat);
  const piles = [1, 2, 3, 4, 5].map((value) => {
    const pile = notes.filter((note) => note === value);
    const label = say("table.notes", { amount: money(value), count: pile.length });
    const props = { role: "img", "aria-label": label };
    return pile.length > 0 && h(".fan", props, ...pile.map(() => art(`note-${value}`)));
  });
  const count = shown.booths_left[seat];
  const booths = range(count).map(() => boothArt(table.car(seat)));
  const props = { role: "img", "aria-label": say("table.booths", { count }) };
  body.append(h(".fans", {}, piles), h(".spare-booths", props, booths));
}
