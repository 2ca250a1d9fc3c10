import { Pace } from "../model/pace.js";
import { Refusal } from "../model/refusal.js";
import { say } from "../model/words.js";
import { art } from "./art.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { guard } from "./motion.js";
import { focusMain } from "./taps.js";

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [kind] Classes, parted by dots.
 */
export function openDialog(title, content, kind = "") {
  const close = () => dialog.close();
  const heading = h("h2", {}, title);
  const header = h(
    ".dialog-head",
    {},
    heading,
    button("close", say("ui.close"), close, { kind: "round" }),
  );
  // The body can scroll, so the keyboard must be able to reach it.
  const body = h(".dialog-body", { tabindex: 0, role: "group", "aria-label": title }, content);
  const dialog = /** @type {HTMLDialogElement} */ (
    h(`dialog.${kind}`, { "aria-label": title }, header, body)
  );
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      focusMain();
      resolve();
    });
  });
  document.body.append(dialog);
  dialog.showModal();
  focusMain();
  return { body, heading, close, closed };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Play rests while something is open over it. */
export async function dialogsClosed() {
  for (let open = document.querySelector("dialog[open]"); open; ) {
    await new Promise((resolve) => open?.addEventListener("close", resolve));
    open = document.querySelector("dialog[open]");
  }
}

/**
 * Asks before something that cannot be undone. The safe answer has the focus, unless it `leadsToYes`.
 * @param {string} question
 * @param {string | Element} picture
 * @param {string} yes
 * @param {{no?: string, leadsToYes?: boolean, signal?: AbortSignal}} [options] `signal` takes the question back.
 */
export async function confirm(question, picture, yes, options = {}) {
  const { no = say("ui.go-back"), leadsToYes = false, signal } = options;
  let agreed = false;
  const agree = () => {
    agreed = true;
    dialog.close();
  };
  const props = (/** @type {boolean} */ main) => ({
    kind: main ? "stacked.go" : "stacked",
    "data-main": main,
  });
  const answers = [
    button("back", no, () => dialog.close(), props(!leadsToYes)),
    button(picture, yes, agree, props(leadsToYes)),
  ];
  const dialog = openDialog(question, [h(".row", {}, answers)], "narrow");
  const open = new AbortController();
  signal?.addEventListener("abort", dialog.close, { signal: open.signal });
  // A question can come unasked, where a finger was about to land.
  guard(new Pace(open.signal), answers);
  await dialog.closed;
  open.abort();
  return agreed;
}

/** Shows the server's reason. Anything else is a fault of ours, and is passed on. */
export function complain(/** @type {unknown} */ error) {
  if (!(error instanceof Refusal)) throw error;
  const content = [art("help"), h("p", { role: "alert" }, error.message)];
  return openDialog(say("ui.oops"), content, "narrow.notice").closed;
}
