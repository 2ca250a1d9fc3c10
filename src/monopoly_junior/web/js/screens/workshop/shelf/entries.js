// What stands on the shelf, home-made or from the box, and all that can be done with each.
import { backend } from "../../../backend/backend.js";
import { fromShelf } from "../../../model/setup.js";
import { say, sayAs } from "../../../model/words.js";
import { speak } from "../../../sound/speech.js";
import { complain, confirm } from "../../../ui/dialog.js";
import { download } from "../../../ui/download.js";
import { loadLater } from "../../../ui/later.js";
import { go } from "../../../ui/route.js";
import { offerToMend } from "../chosen.js";
import { playEdition, playPark } from "../play.js";
import { deletePark, newPark, shelveCopy } from "./keeping.js";

/**
 * @typedef {object} Entry
 * @property {string} edition As the set-up names it.
 * @property {string} name
 * @property {Board} board
 * @property {number} cards
 * @property {boolean} ready
 * @property {() => unknown} play
 * @property {(() => unknown) | null} change Only a home-made park can be changed.
 * @property {Deed[]} deeds The rest, which wait in its sheet.
 */
/** @typedef {{picture: string, label: string, run: () => Promise<unknown>}} Deed */
/** @typedef {import("./keeping.js").Shelf} Shelf */

/** @type {(name: string, board: Board) => Deed} */
const printing = (name, board) => ({
  picture: "print",
  label: say("shelf.print"),
  async run() {
    /** @type {typeof import("../../print/print.js")} */
    const printer = await loadLater((again) => import(`../../print/print.js${again}`));
    await printer.openPrinting({ name, board });
  },
});

const atTheShelf = () => location.hash === "#workshop";

/** @type {(shelf: Shelf, edition: import("./keeping.js").Draft) => Promise<void>} */
export async function startFrom(shelf, edition) {
  // The shelf stays in sight, and is tapped again, while the editor is on its way.
  if (!atTheShelf()) return;
  const { id } = await newPark(shelf, edition);
  // Whoever tired of waiting, and left, stays away.
  if (atTheShelf()) go(`workshop=${id}`);
}

/**
 * @param {Shelf} shelf
 * @returns {Entry[]}
 */
export const boxedEntries = (shelf) =>
  Object.entries(shelf.kit.starters).map(([key, { edition, board }]) => ({
    edition: key,
    name: say(`grown-ups.${key}`),
    board,
    cards: edition.deck.length,
    ready: true,
    play: () => playEdition(key, board),
    change: null,
    deeds: [
      { picture: "copy", label: say("shelf.copy"), run: () => startFrom(shelf, edition) },
      printing("", board),
    ],
  }));

/**
 * @param {Shelf} shelf
 * @param {import("./keeping.js").ShelfPark} park
 * @param {() => Promise<unknown>} onChange
 * @returns {Entry}
 */
export function ownEntry(shelf, { id, edition, board, problems }, onChange) {
  const { name } = edition;
  const ready = !problems.length;
  const mend = () => offerToMend(id);
  async function remove() {
    speak(sayAs(board.ruleset, "shelf.really-delete-this"));
    if (!(await confirm(say("shelf.really-delete", { name }), "bin", say("shelf.delete")))) return;
    await deletePark(id).catch(complain);
    await onChange();
  }
  const copy = () => shelveCopy(shelf, edition).then(onChange);
  return {
    edition: fromShelf(id),
    name,
    board,
    cards: edition.deck.length,
    ready,
    play: ready ? () => playPark(id, board) : mend,
    change: () => go(`workshop=${id}`),
    deeds: [
      { picture: "copy", label: say("shelf.copy"), run: copy },
      { ...printing(name, board), ...(!ready && { run: mend }) },
      { picture: "download", label: say("shelf.save"), run: () => download(backend.parkFile(id)) },
      { picture: "bin", label: say("shelf.delete"), run: remove },
    ],
  };
}
