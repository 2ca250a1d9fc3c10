// Opens one park of the shelf for editing, and keeps it saved.
import { backend } from "../../backend/backend.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { Editor } from "../../model/workshop/editor.js";
import { Saving } from "../../model/workshop/saving.js";
import { contentOf, holdPicture } from "../../ui/art.js";
import { complain } from "../../ui/dialog.js";
import { go, mount } from "../../ui/route.js";
import { useRuleset } from "../../ui/ruleset.js";
import { EditorScreen } from "./editor-screen.js";
import { obeyHistoryKeys } from "./history.js";
import { showWorkshop } from "./open.js";
import { resumeDrawing } from "./pictures/choose.js";
import { noteUnsaved, unsavedOf } from "./unsaved.js";

/** @type {(id: string, signal: AbortSignal) => Promise<void>} */
export async function showEditor(id, signal) {
  const found = backend.park(id).catch(async (error) => {
    if (error.code !== "no_park") throw error;
    await backToTheShelf(id, error, signal);
  });
  const [park, kit] = await Promise.all([found, backend.parkKit()]);
  if (!park) return;
  await useRuleset(park.board.ruleset, signal);
  const editor = new Editor(park, kit);
  const saving = new Saving(editor, park, {
    park: backend.park,
    savePark: backend.savePark,
    contentOf,
    note: (unsaved) => noteUnsaved(id, unsaved),
  });
  const unsaved = unsavedOf(id);
  for (const [name, picture] of Object.entries(unsaved?.pictures ?? {})) holdPicture(name, picture);
  if (unsaved) saving.resume(unsaved);

  const screen = new EditorScreen(editor, saving, signal);
  mount(screen.view.element);
  screen.choose(null);
  obeyHistoryKeys(editor, signal);
  followOtherTabs(saving, signal);
  resumeDrawing(editor);
}

/** For a park that has been deleted. @type {(id: string, why: Error, signal: AbortSignal) => Promise<void>} */
async function backToTheShelf(id, why, signal) {
  noteUnsaved(id, null);
  await showWorkshop("", signal);
  signal.throwIfAborted();
  history.replaceState(null, "", "#workshop");
  complain(why);
}

/** @type {(saving: Saving, signal: AbortSignal) => void} */
function followOtherTabs(saving, signal) {
  const look = async () => {
    try {
      if (!document.hidden) await saving.refresh();
    } catch (error) {
      ignoreRefusal(error);
      // The park has been deleted. Whoever is in the middle of something may still save it anew.
      const busy = !saving.isSaved || document.querySelector("dialog[open]");
      if (!busy && !signal.aborted) go("workshop", { replace: true });
    }
  };
  addEventListener("focus", look, { signal });
  document.addEventListener("visibilitychange", look, { signal });
}
