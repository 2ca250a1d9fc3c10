// The Pupils tab: who is in the class, with each child's driver and level.
import { box } from "../../model/box.js";
import { newPupils } from "../../model/class-list.js";
import { levelChoices } from "../../model/people.js";
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { pupilArt } from "../../ui/pupil.js";
import { focusMainIfLost } from "../../ui/taps.js";
import { levelChooser } from "../counting/levels.js";
import { faceName, facePicker } from "../faces/picker.js";
import { classCare } from "./class-care.js";
import { levelInWords } from "./level-now.js";
import { printNameCards } from "./name-cards.js";
import { askForNames } from "./names.js";
import { textInput } from "./text-field.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Pupil} Pupil */

/** @type {(desk: Desk, pupil: Pupil) => void} */
function openPupil(desk, pupil) {
  const { teacher } = desk;
  const player = faceName(pupil);
  const pick = (/** @type {{driver: string}} */ { driver }) => {
    dialog.close();
    return desk.change(teacher.changePupil(pupil.id, { driver }));
  };
  const remove = async () => {
    if (!(await confirm(say("teach.really-delete-pupil", { player }), "bin", say("games.delete"))))
      return;
    dialog.close();
    await desk.change(teacher.deletePupil(pupil.id));
    focusMainIfLost();
  };
  const care = [
    button("download", say("teach.export-pupil"), () => download(teacher.exportPupil(pupil.id))),
    button("bin", say("teach.delete-pupil"), remove),
  ];
  const content = [
    h("p", {}, say("teach.driver")),
    facePicker([], pupil, pick),
    h(".row", {}, care),
  ];
  const dialog = openDialog(player, content, "broad.one-pupil");
}

/**
 * A row is made once and then kept up to date, so that no answer takes a field from under her.
 * @param {Desk} desk
 * @param {Pupil} pupil
 */
function pupilRow(desk, pupil) {
  /** @param {import("../../../messages.js").PupilChange} change */
  const save = async (change) => {
    if (await desk.change(desk.teacher.changePupil(pupil.id, change))) return;
    [name.value, level.value] = [pupil.name, pupil.level];
  };
  const name = textInput({
    onchange() {
      if (name.value.trim()) return save({ name: name.value.trim() });
      name.value = pupil.name;
    },
  });
  const options = levelChoices().map((value) => h("option", { value }, say(`level.${value}`)));
  const level = /** @type {HTMLSelectElement} */ (
    h("select", { onchange: (event) => save({ level: event.target.value }) }, options)
  );
  const face = button(pupilArt(pupil), "", () => openPupil(desk, pupil), { kind: "round.peg" });

  /** @param {Pupil} now */
  function update(now) {
    if (now.driver !== pupil.driver) fill(face, pupilArt(now));
    if (now.level !== pupil.level || now === pupil) level.value = now.level;
    if (document.activeElement !== name) name.value = now.name;
    const automatic = options[levelChoices().indexOf("auto")];
    automatic.textContent = now.level === "auto" ? levelInWords(now) : say("level.auto");
    pupil = now;
    const player = faceName(pupil);
    face.title = say("teach.more-about", { player });
    face.setAttribute("aria-label", face.title);
    name.setAttribute("aria-label", say("home.name-of", { car: player }));
    level.setAttribute("aria-label", say("level.of", { player }));
  }
  return { item: h("li", {}, face, name, level), update };
}

/** @param {Desk} desk */
function levelEveryone(desk) {
  let level = desk.view.pupils[0]?.level ?? box.levels[0];
  const chooser = levelChooser(desk.view.name, level, (chosen) => {
    level = chosen;
  });
  const apply = async () => (await desk.change(desk.teacher.levelAll(level))) && dialog.close();
  const label = say("teach.level-apply", { count: desk.view.pupils.length });
  const content = [chooser, h(".row", {}, button("check", label, apply, { kind: "go" }))];
  const dialog = openDialog(say("teach.level-all"), content, "broad");
}

/** @param {Desk} desk */
async function addPupils(desk) {
  const keep = (/** @type {string[]} */ names) => desk.teacher.addPupils(newPupils(names));
  const known = desk.view.pupils.map(({ name }) => name);
  const view = await askForNames(say("teach.add"), keep, { known });
  if (view) await desk.change(Promise.resolve(view));
}

/** @param {Desk} desk */
export function pupilsTab(desk) {
  const [count, list] = [h("h2"), h("ul.pupil-rows")];
  /** @type {Map<string, ReturnType<typeof pupilRow>>} */
  const rows = new Map();
  /** @param {Pupil[]} pupils */
  function draw(pupils) {
    fill(count, say("teach.count", { count: pupils.length }));
    const items = pupils.map((pupil) => {
      const row = rows.get(pupil.id) ?? pupilRow(desk, pupil);
      rows.set(pupil.id, row);
      row.update(pupil);
      return row.item;
    });
    for (const item of list.querySelectorAll("li")) if (!items.includes(item)) item.remove();
    if (list.children.length < items.length) fill(list, items);
  }
  desk.follow(() => desk.pupils, draw);
  const tools = h(
    ".teacher-tools",
    {},
    count,
    button("plus", say("teach.add"), () => addPupils(desk), { kind: "go" }),
    button("hop", say("teach.level-all"), () => levelEveryone(desk)),
    button("print", say("teach.cards"), () => printNameCards(desk.pupils)),
  );
  const hint = h("p.hint", {}, say("teach.pupils-hint"));
  return h(".teacher-tab", {}, tools, hint, list, classCare(desk));
}
