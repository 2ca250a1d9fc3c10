// The way to the workshop's screens, which the first load does without.
import { loadLater } from "../../ui/later.js";

/**
 * `#workshop` is the shelf, and `#workshop=ID` one of its parks in the editor.
 * @type {(id: string, signal: AbortSignal) => Promise<void>}
 */
export const showWorkshop = async (id, signal) =>
  id
    ? (await loadLater((again) => import(`./editor.js${again}`))).showEditor(id, signal)
    : (await loadLater((again) => import(`./shelf/shelf.js${again}`))).showShelf(signal);
