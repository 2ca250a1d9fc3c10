// What is done to a class as a whole: its name, a new key, exporting, leaving and deleting it.
import { say } from "../../model/words.js";
import { button } from "../../ui/controls.js";
import { complain, confirm } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { go } from "../../ui/route.js";
import { forgetClass } from "./classes.js";
import { showKey } from "./key.js";
import { textField } from "./text-field.js";

/** @param {import("./desk.js").Desk} desk */
export function classCare(desk) {
  const { teacher } = desk;
  const rename = async () => {
    const name = input.value.trim();
    if (name) await desk.change(teacher.rename(name));
    input.value = desk.view.name;
  };
  const { field, input } = textField(say("teach.class-name"), {
    value: desk.view.name,
    onchange: rename,
  });
  const leave = () => {
    forgetClass(desk.view.id);
    go("", { replace: true });
  };
  const newKey = async () => {
    if (!(await confirm(say("teach.really-new-key"), "key", say("teach.new-key")))) return;
    await teacher.newKey().then(({ key }) => showKey(desk.view.name, key), complain);
  };
  const signOut = async () => {
    if (!(await confirm(say("teach.really-sign-out"), "closed", say("teach.sign-out")))) return;
    await teacher.signOut().then(leave, complain);
  };
  const remove = async () => {
    const question = say("teach.really-delete-class", { name: desk.view.name });
    if (!(await confirm(question, "bin", say("games.delete")))) return;
    await teacher.deleteClass().then(leave, complain);
  };
  const tools = h(
    ".teacher-tools",
    {},
    button("key", say("teach.new-key"), newKey),
    button("download", say("teach.export-class"), () => download(teacher.exportClass())),
    button("closed", say("teach.sign-out"), signOut),
    button("bin", say("teach.delete-class"), remove),
  );
  return h("section.teacher-card", {}, h("h2", {}, say("teach.the-class")), field, tools);
}
