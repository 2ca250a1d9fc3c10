// Who sits at which tablet: setting a group, mending a wrong tap, and removing a tablet.
import { say } from "../../model/words.js";
import { button, enable } from "../../ui/controls.js";
import { confirm, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { fitted } from "../../ui/fitted.js";
import { pupilArt } from "../../ui/pupil.js";
import { faceName } from "../faces/picker.js";

/** @typedef {import("./desk.js").Desk} Desk */
/** @typedef {import("./desk.js").Pupil} Pupil */

/** @param {Pupil} pupil */
const chip = (pupil) => h("span.pupil-chip", {}, pupilArt(pupil), faceName(pupil));

/** @type {(desk: Desk, ids: readonly string[]) => Pupil[]} */
const pupilsOf = (desk, ids) => desk.pupils.filter(({ id }) => ids.includes(id));

/**
 * @param {Pupil} pupil
 * @param {number} here The tablet in question. Any other that she sits at is named.
 * @param {() => unknown} onTap
 */
function pupilButton(pupil, here, onTap) {
  const control = button(pupilArt(pupil), "", onTap, { kind: "stacked.known" });
  control.lastElementChild?.append(fitted(faceName(pupil)));
  if (pupil.tablet !== null && pupil.tablet !== here)
    control.append(h("small", {}, say("teach.tablet", { number: pupil.tablet })));
  return control;
}

/** @type {(desk: Desk, number: number, wrong: Pupil) => Promise<boolean>} */
async function mendTap(desk, number, wrong) {
  let mended = false;
  const player = faceName(wrong);
  /** @param {Pupil} right */
  const mend = async (right) => {
    const question = say("teach.really-mend", { player, other: faceName(right) });
    if (!(await confirm(question, "wand", say("teach.mend-yes")))) return;
    mended = await desk.change(desk.teacher.mendTap(number, wrong.id, right.id));
    dialog.close();
  };
  const others = desk.pupils.filter(({ id }) => id !== wrong.id);
  const faces = others.map((pupil) => pupilButton(pupil, number, () => mend(pupil)));
  const content = [h("p.hint", {}, say("teach.mend-about")), h(".pupil-faces", {}, faces)];
  const dialog = openDialog(say("teach.mend-who", { player }), content, "widest");
  await dialog.closed;
  return mended;
}

/** @type {(desk: Desk, number: number, group: readonly string[]) => Promise<boolean>} */
async function chooseGroup(desk, number, group) {
  let saved = false;
  const chosen = new Set(group);
  const { pupils } = desk;
  const most = desk.view.most.group;
  const faces = pupils.map((pupil) =>
    pupilButton(pupil, number, () => {
      if (!chosen.delete(pupil.id)) chosen.add(pupil.id);
      mark();
    }),
  );
  function mark() {
    for (const [n, { id }] of pupils.entries()) {
      faces[n].setAttribute("aria-pressed", `${chosen.has(id)}`);
      enable(faces[n], chosen.has(id) || chosen.size < most);
    }
    const count = chosen.size;
    const label = count ? say("teach.seat", { count }) : say("teach.they-choose");
    fill(/** @type {Element} */ (done.lastChild), label);
  }
  const save = async () => {
    saved = await desk.change(desk.teacher.setGroup(number, [...chosen]));
    if (saved) dialog.close();
  };
  const done = button("check", "", save, { kind: "go" });
  mark();
  const about = h("p.hint", {}, say("teach.group-about", { most }));
  const content = [about, h(".pupil-faces.scroller", {}, faces), h(".row", {}, done)];
  const dialog = openDialog(say("teach.group-who", { number }), content, "widest");
  await dialog.closed;
  return saved;
}

/** @type {(desk: Desk, number: number) => Promise<boolean>} */
const removeTablet = async (desk, number) =>
  (await confirm(say("teach.really-remove", { number }), "bin", say("teach.remove"))) &&
  desk.change(desk.teacher.removeTablet(number));

/**
 * All that she can do to one tablet.
 * @param {Desk} desk
 * @param {number} number
 */
export async function openGroup(desk, number) {
  await desk.refresh();
  const tablet = desk.view.tablets.find((each) => each.number === number);
  if (!tablet) return;
  const closing = (/** @type {() => Promise<boolean>} */ work) => async () =>
    (await work()) && dialog.close();
  const seated = pupilsOf(desk, tablet.group).map((pupil) => {
    const mend = closing(() => mendTap(desk, number, pupil));
    return h("li", {}, chip(pupil), button("wand", say("teach.mend"), mend));
  });
  const choose = closing(() => chooseGroup(desk, number, tablet.group));
  const remove = closing(() => removeTablet(desk, number));
  const content = [
    seated.length ? h("ul.rows.seated", {}, seated) : h("p", {}, say("teach.nobody")),
    h(
      ".row",
      {},
      button("person", say("teach.set-group"), choose, { kind: "go" }),
      button("bin", say("teach.remove"), remove),
    ),
  ];
  const dialog = openDialog(say("teach.tablet", { number }), content);
}

/** Every tablet with its group, and the children who have none. @param {Desk} desk */
export async function openGroups(desk) {
  const open = new AbortController();
  const list = h(".stacked-fields");
  /** @param {import("../../../messages.js").ClassTablet} tablet */
  const row = ({ number, group }) => {
    const name = say("teach.tablet", { number });
    const edit = () => chooseGroup(desk, number, group);
    const more = () => openGroup(desk, number);
    return h(
      "li",
      {},
      button("device", name, edit),
      h(".pupil-chips.grow", {}, pupilsOf(desk, group).map(chip)),
      button("menu", say("teach.more-about", { player: name }), more, { kind: "round" }),
    );
  };
  const clear = async () =>
    (await confirm(say("teach.really-ungroup"), "again", say("teach.ungroup"))) &&
    desk.change(desk.teacher.clearGroups());
  /** @param {import("../../../messages.js").ClassTablet[]} tablets */
  function draw(tablets) {
    const free = desk.pupils.filter(({ tablet }) => tablet === null);
    fill(
      list,
      h("p.hint", {}, tablets.length ? say("teach.groups-about") : say("teach.no-tablets")),
      h("ul.rows.groups", {}, tablets.map(row)),
      free.length > 0 && [
        h("h3", {}, say("teach.unseated")),
        h(".pupil-chips", {}, free.map(chip)),
      ],
      tablets.some(({ group }) => group.length) &&
        h(".row", {}, button("again", say("teach.ungroup"), clear)),
    );
  }
  desk.follow(({ tablets }) => tablets.filter(({ admitted }) => admitted), draw, open.signal);
  await openDialog(say("teach.groups"), [list], "widest").closed;
  open.abort();
}
