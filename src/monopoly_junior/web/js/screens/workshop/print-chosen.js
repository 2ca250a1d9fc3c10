// Prints the edition that is chosen under the cog.
import { backend } from "../../backend/backend.js";
import { box } from "../../model/box.js";
import { shelfId } from "../../model/setup.js";
import { openPrinting } from "../print/print.js";
import { offerToMend } from "./chosen.js";

/** @param {Setup} setup Its edition is from the box or from the shelf. */
export async function printChosen(setup) {
  const id = shelfId(setup);
  if (!id) return openPrinting({ name: "", board: box.editions[setup.edition] });
  const { edition, board, problems } = await backend.park(id);
  return problems.length ? offerToMend(id) : openPrinting({ name: edition.name, board });
}
