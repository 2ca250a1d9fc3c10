// A space or a wallet, opened large.

import { range } from "../../model/numbers.js";
import { pilesOf } from "../../model/paying.js";
import { money, nameOf, say, spaceName } from "../../model/words.js";
import { speak } from "../../sound/speech.js";
import { art, boothArt } from "../../ui/art.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

const MOST_NOTES_DRAWN = 12;

/**
 * @param {import("../../board/board.js").BoardView} view
 * @param {number} space
 */
export function openSpace(view, space) {
  const line = view.describe(space);
  const face = h(".card-space", { "aria-hidden": "true" }, view.copyOf(space));
  face.querySelector(".picture .art")?.classList.add("joking");
  openDialog(spaceName(view.board.spaces[space]), [face, h("p", {}, line)], "narrow.close-up");
  speak(line);
}

/**
 * The notes as they stand on this screen, which may be behind the game.
 * @param {import("./animations.js").Stage} parts
 * @param {Shown} shown
 * @param {number} seat
 */
export async function openWallet(parts, shown, seat) {
  const { players, room, manner } = parts;
  const player = players[seat];
  const line = say("table.wallet", { player: nameOf(player), amount: money(shown.cash[seat]) });
  const { body } = openDialog(line, [], "wallet");
  const more = manner.inWallet?.(parts, shown, seat);
  speak(more ? `${line} ${more.line}` : line);
  const wallets = await room.wallets(shown.payments);
  const piles = pilesOf(wallets[seat]).map(({ value, count }) => {
    const props = {
      role: "img",
      "aria-label": say("table.notes", { amount: money(value), count }),
    };
    const many = count > MOST_NOTES_DRAWN;
    const notes = range(many ? 1 : count).map(() => art(`note-${value}`));
    return h(".fan", props, notes, many && h("b", {}, `× ${count}`));
  });
  const count = shown.booths_left[seat];
  const booths = range(count).map(() => boothArt(player.car));
  const props = { role: "img", "aria-label": say("table.booths", { count }) };
  body.append(h(".fans", {}, piles), h(".spare-booths", props, booths));
  if (more) body.append(more.element);
}
