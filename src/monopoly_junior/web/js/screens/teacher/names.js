// Taking in a list of first names: typed, pasted or opened, and then checked before it is kept.
import { backend } from "../../backend/backend.js";
import { doubtsAbout, tidyNames } from "../../model/class-list.js";
import { LONGEST_NAME } from "../../model/setup.js";
import { say } from "../../model/words.js";
import { button, enable } from "../../ui/controls.js";
import { complain, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { selectField } from "../../ui/fields.js";
import { fileButton } from "../../ui/file-button.js";
import { textInput } from "./text-field.js";

/** @typedef {import("../../../messages.js").NameList} NameList */

/** What she has typed outlasts a dialog that is closed by mistake. */
let draft = "";

/** @param {(list: NameList) => void} onRead */
function typing(onRead) {
  const read = async (/** @type {File} */ file) => {
    const list = await backend.classes?.readNames(file);
    if (list) onRead(list);
  };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
    draft = target.value;
  };
  const text = h("textarea", { rows: 7, spellcheck: "false", autocorrect: "off", oninput }, draft);
  const check = () => read(new File([draft], "")).catch(complain);
  return [
    h("label.text-field", {}, h("span", {}, say("names.first-names")), text),
    h("p.hint", {}, say("names.how")),
    h(
      ".row",
      {},
      fileButton(say("names.open"), read),
      button("list", say("names.check"), check, { kind: "go" }),
    ),
  ];
}

/** @param {NameList["readings"][number]} reading */
function readingName({ kind, heading, names }) {
  const sample = names.slice(0, 3).join(", ") + (names.length > 3 ? "…" : "");
  const title = kind === "all" ? say("names.every-cell") : kind === "column" && heading;
  return title ? `${title} (${sample})` : sample;
}

/**
 * @param {NameList} list
 * @param {string[]} known Those who are in the class already.
 * @param {{back: () => void, keep: (names: string[]) => Promise<unknown>}} then
 */
function checking({ readings, sure, left_out }, known, { back, keep }) {
  const rows = h("ol.name-rows.scroller");
  const inputs = () => [...rows.querySelectorAll("input")];
  const typed = () => inputs().map(({ value }) => value);

  function review() {
    const doubts = doubtsAbout(typed(), known);
    const notes = {
      long: say("names.long", { most: LONGEST_NAME }),
      twice: say("names.twice"),
      known: say("names.known"),
    };
    for (const [n, input] of inputs().entries()) {
      input.setAttribute("aria-label", say("names.name", { number: n + 1 }));
      input.setAttribute("aria-invalid", `${doubts[n] === "long"}`);
      fill(/** @type {Element} */ (rows.children[n].lastChild), doubts[n] && notes[doubts[n]]);
    }
    const count = tidyNames(typed()).length;
    fill(/** @type {Element} */ (done.lastChild), say("names.keep", { count }));
    enable(done, count > 0);
  }

  /** @param {string} value */
  function row(value) {
    const drop = () => {
      const next = item.nextElementSibling ?? item.previousElementSibling;
      item.remove();
      review();
      (next?.querySelector("button") ?? add).focus();
    };
    const input = textInput({ value, maxlength: null, oninput: review });
    const bin = button("close", say("names.drop"), drop, { kind: "round" });
    const item = h("li", {}, input, bin, h("small"));
    return item;
  }

  /** @param {string} index */
  function show(index) {
    fill(rows, readings[Number(index)].names.map(row));
    review();
  }

  const add = button("plus", say("names.add"), () => {
    rows.append(row(""));
    review();
    inputs().at(-1)?.focus();
  });
  const finish = () => {
    const wrong = inputs().find((input) => input.getAttribute("aria-invalid") === "true");
    return wrong ? wrong.focus() : keep(tidyNames(typed()));
  };
  const done = button("check", "", finish, { kind: "go" });
  const options = readings.map((reading, index) => [`${index}`, readingName(reading)]);
  show("0");
  return [
    h("p", { role: "status" }, sure ? say("names.look") : say("names.unsure")),
    options.length > 1 && selectField(say("names.column"), options, "0", show),
    rows,
    left_out.length > 0 &&
      h("p.hint.left-out", {}, say("names.left-out", { rows: left_out.join(" · ") })),
    h(".row", {}, button("back", say("ui.go-back"), back), add, done),
  ];
}

/**
 * Gives what `keep` gave, or nothing if she gave up. If `keep` is refused, the list stays open.
 * @template T
 * @param {string} title
 * @param {(names: string[]) => Promise<T>} keep
 * @param {{above?: Element, known?: string[]}} more
 */
export async function askForNames(title, keep, { above, known = [] }) {
  /** @type {Promise<T | void> | undefined} */
  let keeping;
  const step = h(".stacked-fields");
  const kept = (/** @type {T} */ result) => {
    draft = "";
    dialog.close();
    return result;
  };
  const then = {
    back: () => fill(step, typing(check)).querySelector("textarea")?.focus(),
    keep(/** @type {string[]} */ names) {
      keeping = keep(names).then(kept, complain);
      return keeping;
    },
  };
  /** @param {NameList} list */
  function check(list) {
    fill(step, checking(list, known, then));
    dialog.body.focus();
  }
  const dialog = openDialog(title, [above, fill(step, typing(check))], "broad.names");
  /** @type {HTMLElement | null} */ (dialog.body.querySelector("input, textarea"))?.focus();
  await dialog.closed;
  // Closed while the answer was on its way, a new class is still made, and she needs its key.
  return await keeping;
}
