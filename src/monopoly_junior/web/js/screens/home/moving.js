// Saving everything to one file, and opening such a file or a game's record.
import { backend } from "../../backend/backend.js";
import { box } from "../../model/box.js";
import { carriedSettings } from "../../model/carried.js";
import { preferences } from "../../model/preferences.js";
import { Refusal } from "../../model/refusal.js";
import { say } from "../../model/words.js";
import { obeySoundSwitches } from "../../sound/switches.js";
import { button } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { fileButton } from "../../ui/file-button.js";
import { languages } from "../../ui/language.js";
import { remember } from "../../ui/remember.js";
import { goToGame, goWatch, redraw } from "../../ui/route.js";

/** Before any game is added. Whatever else is wrong with a file, the backend tells. @param {File} file */
async function checkSettings(file) {
  const bytes = new Uint8Array(await file.slice(0, box.most_upload_bytes).arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  const content = new Response(new TextDecoder(encoding).decode(bytes));
  const { games, preferences: saved } = (await content.json().catch(() => null)) ?? {};
  if (games && saved && !carriedSettings(saved, Object.keys(languages))) {
    throw new Refusal({
      code: "malformed",
      message: say("moving.bad-settings", { file: file.name }),
    });
  }
}

/**
 * A record is among the games by now, whichever is chosen.
 * @param {string} id
 * @param {() => Promise<unknown>} onAdded
 */
async function offerRecord(id, onAdded) {
  await onAdded();
  const ways = [
    button("film", say("end.watch"), () => goWatch(id), { kind: "stacked.go", "data-main": true }),
    button("play", say("games.open"), () => goToGame(id), { kind: "stacked" }),
  ];
  openDialog(say("moving.record"), [h(".row.options", {}, ways)], "narrow");
}

/** @param {() => Promise<unknown>} onAdded */
export function movingControls(onAdded) {
  const status = h("p.hint", { role: "status" }, say("moving.about"));

  /** @param {File} file */
  async function open(file) {
    await checkSettings(file);
    const { games, added, profiles, parks, preferences: theirs } = await backend.openGames(file);
    if (!theirs) return offerRecord(games[0], onAdded);
    await onAdded();
    const ofGames = added ? say("moving.added", { count: added }) : say("moving.nothing-new");
    const ofProfiles = profiles && say("moving.profiles", { count: profiles });
    const ofParks = parks && say("moving.parks", { count: parks });
    const told = [ofGames, ofProfiles, ofParks].filter(Boolean).join(" ");
    fill(status, told);
    const question = `${told} ${say("moving.settings-too")}`;
    const settings = carriedSettings(theirs, Object.keys(languages));
    if (
      !settings ||
      !(await confirm(question, "grown-ups", say("moving.take"), { no: say("moving.keep") }))
    )
      return;
    Object.assign(preferences, settings);
    obeySoundSwitches();
    await remember();
    redraw();
  }

  const save = button("download", say("moving.save"), () => download(backend.backup(preferences)));
  return h(".edition", {}, status, h(".row", {}, save, fileButton(say("moving.open"), open)));
}
