// For grown-ups: renaming a profile, and deleting one with all that is kept about it.
import { backend } from "../../backend/backend.js";
import { preferences } from "../../model/preferences.js";
import { vacate } from "../../model/profiles.js";
import { LONGEST_NAME } from "../../model/setup.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { complain, confirm, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { driverArt } from "../../ui/driver.js";
import { loadLater } from "../../ui/later.js";
import { remember } from "../../ui/remember.js";
import { focusMainIfLost } from "../../ui/taps.js";
import { faceName, stickerCount } from "./picker.js";

/** @param {Profile} profile */
const placesOf = ({ id }) => preferences.setup.places.filter(({ profile }) => profile === id);

/** @param {Profile} profile */
async function openReport({ id }) {
  const script = await loadLater((again) => import(`../reports/child-report.js${again}`)).catch(
    complain,
  );
  await script?.openOwnReport(id);
}

/**
 * @param {Profile} profile
 * @param {() => void} onDeleted
 */
function row(profile, onDeleted) {
  const rename = async (/** @type {string} */ name) => {
    profile.name = name;
    for (const place of placesOf(profile)) place.name = name;
    remember();
    await backend.saveProfile(profile).catch(complain);
  };
  const gone = () => {
    placesOf(profile).forEach(vacate);
    remember();
    item.remove();
    onDeleted();
    focusMainIfLost();
  };
  const remove = async () => {
    const question = say("faces.really-delete", { player: faceName(profile) });
    if (!(await confirm(question, "bin", say("games.delete")))) return;
    await backend.deleteProfile(profile.id).then(gone, complain);
  };
  const player = faceName(profile);
  const name = h("input.grow", {
    type: "text",
    value: profile.name,
    placeholder: say(`drivers.${profile.driver}`),
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    spellcheck: "false",
    "aria-label": say("home.name-of", { car: player }),
    onchange: (event) => rename(event.target.value),
    // Closing the dialog with Escape takes the field away before it has told of a change.
    onkeydown: (event) => ["Enter", "Escape"].includes(event.key) && event.target.blur(),
  });
  const bin = button("bin", say("faces.delete", { player }), remove, { kind: "round" });
  const chart = button("chart", say("faces.report", { player }), () => openReport(profile), {
    kind: "round",
  });
  const item = h("li", {}, driverArt(profile.driver), name, stickerCount(profile), chart, bin);
  return item;
}

export async function openProfiles() {
  const profiles = await backend.profiles().catch(complain);
  if (!profiles) return;
  const list = h("ul.rows.profiles");
  const about = h("p.hint", { role: "status" });
  const explain = () => {
    list.hidden = !list.children.length;
    fill(about, list.hidden ? say("faces.none") : say("faces.about"));
  };
  fill(
    list,
    profiles.map((profile) => row(profile, explain)),
  );
  explain();
  await openDialog(say("faces.title"), [list, about]).closed;
}
