// Putting parks on the shelf, and taking them off.
import { backend } from "../../../backend/backend.js";
import { preferences } from "../../../model/preferences.js";
import { ignoreRefusal } from "../../../model/refusal.js";
import { fromShelf, OWN_PARK, shelfId } from "../../../model/setup.js";
import { freeName, isUntouched, newParkId, parkIdFor } from "../../../model/shelf.js";
import { say } from "../../../model/words.js";
import { remember } from "../../../ui/remember.js";
import { backToTheBox } from "../chosen.js";
import { forgetUnfinishedIn } from "../pictures/unfinished.js";
import { noteUnsaved } from "../unsaved.js";

/** @typedef {import("../../../../messages.js").ShelfPark} ShelfPark */
/** @typedef {ShelfPark["edition"]} Draft */
/** @typedef {{kit: import("../../../../messages.js").ParkKit, parks: ShelfPark[]}} Shelf */

/** Earlier releases kept one park, in the set-up. It stays there for as long as the shelf refuses it. */
async function shelveOldPark() {
  const { setup } = preferences;
  if (!setup.park) return;
  const id = parkIdFor(setup.park);
  await backend.savePark(id, null, /** @type {Draft} */ (setup.park), {}).catch(ignoreRefusal);
  // This also finds it if another tab was first.
  if (!(await backend.parkDraft(id))) return;
  setup.park = null;
  if (setup.edition === OWN_PARK) setup.edition = fromShelf(id);
  await remember();
}

/** @returns {Promise<Shelf>} */
export async function lookAtShelf() {
  const [kit, parks] = await Promise.all([
    backend.parkKit(),
    shelveOldPark().then(() => backend.parks()),
  ]);
  return { kit, parks };
}

/**
 * @param {Shelf} shelf
 * @param {Draft} edition
 */
export function shelveCopy({ kit, parks }, edition) {
  const taken = parks.map((park) => park.edition.name);
  const name = freeName(edition.name, taken, kit.most.name);
  return backend.savePark(newParkId(), null, { ...edition, name }, {});
}

/**
 * @param {Shelf} shelf
 * @param {Draft} edition A built-in one to start from.
 */
export async function newPark(shelf, edition) {
  const fresh = { ...edition, name: say(`shelf-name.${edition.ruleset ?? "park"}`) };
  return shelf.parks.find((park) => isUntouched(park.edition, fresh)) ?? shelveCopy(shelf, fresh);
}

/** @param {string} id */
export async function deletePark(id) {
  await backend.deletePark(id);
  noteUnsaved(id, null);
  forgetUnfinishedIn(id);
  if (shelfId(preferences.setup) === id) backToTheBox(preferences.setup);
}
