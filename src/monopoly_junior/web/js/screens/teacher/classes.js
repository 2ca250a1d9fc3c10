// "For a class": her classes, making one, and getting one back with its key.
import { backend } from "../../backend/backend.js";
import { newPupils } from "../../model/class-list.js";
import { preferences } from "../../model/preferences.js";
import { language, say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { remember } from "../../ui/remember.js";
import { go } from "../../ui/route.js";
import { openClassLink } from "../home/class-link.js";
import { showKey } from "./key.js";
import { askForNames } from "./names.js";
import { textField } from "./text-field.js";

/** These screens are reached only where there is a server. */
export const classes = /** @type {NonNullable<typeof backend.classes>} */ (backend.classes);

/** The first screen gets a button for it. @param {string} id */
export function rememberClass(id) {
  if (preferences.teaching === id) return;
  preferences.teaching = id;
  remember();
}

/** @param {string} id */
export const forgetClass = (id) => preferences.teaching === id && rememberClass("");

async function makeClass() {
  const name = textField(say("teach.class-name"), { placeholder: say("teach.usual-name") });
  /** @param {string[]} names */
  const keep = async (names) => {
    const called = name.input.value.trim() || say("teach.usual-name");
    const pupils = newPupils(names);
    return { called, ...(await classes.create({ name: called, language, pupils })) };
  };
  const made = await askForNames(say("teach.make"), keep, { above: name.field });
  if (!made) return;
  rememberClass(made.id);
  await showKey(made.called, made.key);
  go(`teach=${made.id}`);
}

function restoreClass() {
  const restore = () =>
    input.value.trim()
      ? classes.restore(input.value.trim()).then((id) => go(`teach=${id}`), complain)
      : input.focus();
  const open = button("key", say("teach.open-class"), restore, { kind: "go" });
  const { field, input } = textField(say("teach.key"), {
    maxlength: 60,
    autocapitalize: "characters",
    onkeydown: (event) => event.key === "Enter" && restore(),
  });
  const about = h("p.hint", {}, say("teach.restore-about"));
  openDialog(say("teach.restore"), [about, field, h(".row", {}, open)], "class-restore");
  input.focus();
}

export async function openClasses() {
  const mine = await classes.mine().catch(complain);
  if (!mine) return;
  const known = mine.teaching.map(({ id, name, pupils }, index) => {
    const props = { kind: "go.class-door", "data-main": index === 0 };
    const door = button("class", name, () => go(`teach=${id}`), props);
    door.append(h("small", {}, say("teach.count", { count: pupils })));
    return door;
  });
  const first = !known.length;
  const ways = [
    button("plus", say("teach.make"), makeClass, {
      kind: first ? "stacked.go" : "stacked",
      "data-main": first,
    }),
    button("key", say("teach.restore"), restoreClass, { kind: "stacked" }),
    button("invite", say("teach.plain-link"), openClassLink, { kind: "stacked" }),
  ];
  const content = [
    first && h("p", {}, say("teach.about")),
    ...known,
    h(".row.options.three", {}, ways),
    h("p.hint", {}, say("teach.plain-link-about")),
  ];
  openDialog(say("class.title"), content, "my-classes");
}
