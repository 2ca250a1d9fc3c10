import { Pace } from "../model/pace.js";
import { Refusal } from "../model/refusal.js";
import { say } from "../model/words.js";
import { art } from "./art.js";
import { button } from "./controls.js";
import { h } from "./dom.js";
import { guard } from "./motion.js";
import { focusMain } from "./taps.js";

/**
 * The browser's own `close` event comes as late as its next frame. A key that was pressed before
 * then would find the answer not yet taken, and would lose the focus to it afterwards.
 * @param {HTMLDialogElement} dialog
 */
function closeNow(dialog) {
  if (!dialog.open) return;
  dialog.close();
  queueMicrotask(() => dialog.dispatchEvent(new Event("close")));
}

/**
 * @param {string} title
 * @param {Child[]} content
 * @param {string} [kind] Classes, parted by dots.
 */
export function openDialog(title, content, kind = "") {
  const close = () => closeNow(dialog);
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
    const gone = () => {
      dialog.remove();
      focusMain();
      resolve();
    };
    dialog.addEventListener("close", gone, { once: true });
  });
  // Escape, or a phone's Back. A file picker that is given up sends one too.
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog) return;
    event.preventDefault();
    close();
  });
  document.body.append(dialog);
  dialog.showModal();
  focusMain();
  return { body, heading, close, closed };
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) closeNow(dialog);
}

/**
 * Play rests while something is open over it. To keep it resting from one dialog to the next, open
 * the second in the same step that closes the first, and not after `closed`.
 */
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
