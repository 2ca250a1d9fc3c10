// "Eyes on me": it covers whatever the tablet shows, and holds it just as it is.
import { holdPlay } from "../../model/hold.js";
import { say } from "../../model/words.js";
import { hush } from "../../sound/speech.js";
import { art } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { focusMain } from "../../ui/taps.js";

/** @type {AbortController | null} */
let lowered = null;

export function lowerCurtain() {
  if (lowered) return;
  lowered = new AbortController();
  const { signal } = lowered;
  const title = say("tablet.eyes");
  const curtain = /** @type {HTMLDialogElement} */ (
    h("dialog.curtain", { "aria-label": title }, art("eyes-on-me"), h("h1", {}, title))
  );
  const moving = document.getAnimations().filter(({ playState }) => playState === "running");
  for (const animation of moving) animation.pause();
  holdPlay(true);
  hush();

  // A dialog that opens later would lie above it, and a phone's Back, pressed twice, closes any.
  function keepOnTop() {
    if (curtain.open && [...document.querySelectorAll("dialog[open]")].pop() === curtain) return;
    curtain.close();
    document.body.append(curtain);
    curtain.showModal();
  }
  const watcher = new MutationObserver(keepOnTop);
  watcher.observe(document.body, { childList: true });
  curtain.addEventListener("close", keepOnTop, { signal });
  curtain.addEventListener("cancel", (event) => event.preventDefault());
  keepOnTop();

  // A finger that was already on a button still clicks it as it lifts.
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, (event) => event.stopPropagation(), { capture: true, signal });
  }

  // One Escape closes all the dialogs that opened with no tap between them, those beneath too.
  const ignoreEscape = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Escape" && event.preventDefault();
  addEventListener("keydown", ignoreEscape, { capture: true, signal });

  signal.addEventListener("abort", () => {
    watcher.disconnect();
    curtain.close();
    curtain.remove();
    for (const animation of moving) if (animation.playState === "paused") animation.play();
    holdPlay(false);
    focusMain();
  });
}

export function raiseCurtain() {
  lowered?.abort();
  lowered = null;
}
