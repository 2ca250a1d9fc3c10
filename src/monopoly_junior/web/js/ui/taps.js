// Small hands and single switches: every way of pressing becomes one ordinary click.
import { tapping } from "../model/tapping.js";
import { unlockAudio } from "../sound/effects.js";
import { unlockSpeech } from "../sound/speech.js";

const DRIFT_PX = 44;

/** @type {Map<number, {button: HTMLElement, x: number, y: number}>} */
const touches = new Map();
/** Where the finger or mouse last lifted, unless a key was pressed since. @type {{x: number, y: number} | null} */
let point = null;
/** A button that has the focus only because the mouse clicked it. @type {Element | null} */
let pointedAt = null;

const last = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].pop();

/** The one thing to do now: in the top dialog, else a replay's controls, the sheet or the page. */
function mainControl() {
  const scope = last("dialog[open], .remote") ?? last(".sheet") ?? document;
  const control =
    scope.querySelector('[data-main="first"]') ??
    scope.querySelector("[data-main]") ??
    scope.querySelector("button");
  return /** @type {HTMLElement | null} */ (control);
}

export function focusMain() {
  // What a replay shows must not take the focus from whoever is steering it.
  if (document.activeElement?.closest(".remote")) return;
  mainControl()?.focus({ preventScroll: true });
}

/** For after a wait, during which she may have moved on to something else. */
export function focusMainIfLost() {
  if (document.activeElement === document.body) focusMain();
}

/** @param {TouchEvent} event */
function touchBegan(event) {
  for (const { identifier, target, clientX: x, clientY: y } of event.changedTouches) {
    const button = target instanceof Element && target.closest("button");
    if (button) touches.set(identifier, { button, x, y });
  }
}

/** A browser drops the click after a long press, a drift, or a palm on the glass. */
function touchEnded(/** @type {TouchEvent} */ event) {
  for (const { identifier, clientX, clientY } of event.changedTouches) {
    const began = touches.get(identifier);
    touches.delete(identifier);
    point = { x: clientX, y: clientY };
    // Safari sends no click from the gaps between controls, and hammering lands there too.
    if (!began) tapping.missed();
    if (!began || Math.hypot(clientX - began.x, clientY - began.y) > DRIFT_PX) continue;
    if (event.cancelable) event.preventDefault();
    began.button.click();
  }
}

/** @param {KeyboardEvent} event */
function keyPressed(event) {
  point = null;
  const target = /** @type {HTMLElement} */ (event.target);
  const astray = target === document.body || target === pointedAt;
  pointedAt = null;
  if (event.key !== "Enter" && event.key !== " ") return tapping.endRun();
  if (event.repeat && target.matches("button")) event.preventDefault();
  if (astray) {
    event.preventDefault();
    focusMain();
    if (!event.repeat) mainControl()?.click();
  }
}

/** @param {MouseEvent} event */
function mouseLifted({ target, clientX: x, clientY: y }) {
  point = { x, y };
  pointedAt = target instanceof Element ? target.closest("button") : null;
}

/** @param {Element | null} button */
function meant(button) {
  if (!point) return tapping.meant(button, null);
  const { x, y } = point;
  const reach = DRIFT_PX / 2;
  const fingertip = { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
  const area = button?.getBoundingClientRect() ?? fingertip;
  // A click can come from beside its button, or from a screen reader with no finger at all.
  const within = {
    x: Math.min(Math.max(x, area.left + 1), area.right - 1),
    y: Math.min(Math.max(y, area.top + 1), area.bottom - 1),
  };
  return tapping.meant(button, { point: within, area });
}

/** @param {MouseEvent} event */
function clicked(event) {
  const target = /** @type {Element} */ (event.target);
  const button = target.closest("button");
  if (!meant(button) && button) event.stopImmediatePropagation();
  // aria-disabled, unlike disabled, lets a control keep the focus while it waits.
  if (target.closest('[aria-disabled="true"]')) event.stopPropagation();
}

export function listenForTaps() {
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, unlockAudio, true);
    addEventListener(gesture, unlockSpeech, true);
  }
  addEventListener("click", clicked, true);
  addEventListener("keydown", keyPressed);
  addEventListener("mouseup", mouseLifted, true);
  addEventListener("touchstart", touchBegan, { passive: true });
  addEventListener("touchend", touchEnded, { passive: false });
  addEventListener("scroll", () => touches.clear(), true);
  addEventListener("contextmenu", (event) => {
    if (/** @type {Element} */ (event.target).closest("button, .table")) event.preventDefault();
  });
}
