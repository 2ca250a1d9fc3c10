// The sheet that is drawn on.
import { Hands } from "../../../model/pictures/hands.js";
import { PAGE } from "../../../model/pictures/strokes.js";
import { atHandSpeed, GAP_MS } from "../../../model/tapping.js";
import { say } from "../../../model/words.js";
import { h, svg } from "../../../ui/dom.js";
import { strokeArt } from "../../../ui/own-art.js";

/** Broader, in CSS pixels, than any fingertip. */
const PALM_PX = 120;

const layer = () => svg("svg", { class: "art", viewBox: `0 0 ${PAGE} ${PAGE}` });

/** @param {PointerEvent} event */
function kindOf({ pointerType, width, height }) {
  if (pointerType !== "touch") return "tool";
  return Math.max(width, height) > PALM_PX ? "palm" : "finger";
}

export class Paper {
  /** Two layers, so that a moving finger never repaints what is already there. */
  #finished = layer();
  #live = layer();
  /** @type {Stroke[]} */
  #shown = [];
  /** The tap that opened the pad, or the latest of a run of them. */
  #hammered = performance.now();
  #hands;
  #inHand;

  /**
   * @param {() => {crayon: string, width: number} | null} inHand None when nothing more can be drawn.
   * @param {(stroke: Stroke) => unknown} onStroke
   */
  constructor(inHand, onStroke) {
    this.#inHand = inHand;
    this.#hands = new Hands((points) => {
      const crayon = inHand();
      if (crayon) onStroke({ ...crayon, points });
    });
    /** @type {(handle: (event: PointerEvent) => unknown) => (event: PointerEvent) => void} */
    const shown = (handle) => (event) => {
      handle(event);
      this.#showLive();
    };
    const props = {
      role: "img",
      "aria-label": say("pad.paper"),
      onpointerdown: shown((event) => this.#down(event)),
      onpointermove: shown((event) => this.#move(event)),
      onpointerup: shown(({ pointerId }) => this.#hands.up(pointerId)),
      onpointercancel: shown(({ pointerId }) => this.#hands.cancel(pointerId)),
      // Or iOS shows its magnifier, and drops a pen's quick second stroke.
      ontouchstart: (/** @type {Event} */ event) => event.cancelable && event.preventDefault(),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    };
    this.element = h(".paper", props, this.#finished, this.#live);
  }

  /** @param {Stroke[]} strokes */
  show(strokes) {
    let same = 0;
    while (same < strokes.length && strokes[same] === this.#shown[same]) same += 1;
    for (const path of [...this.#finished.children].slice(same)) path.remove();
    this.#finished.append(...strokes.slice(same).map(strokeArt));
    this.#shown = strokes;
  }

  /** Takes in a stroke that is still being drawn. */
  finishStroke() {
    this.#hands.liftAll();
    this.#showLive();
  }

  /**
   * A hand that lay on a button while another drew does not press it when it lifts.
   * @param {HTMLElement} surroundings
   */
  ignoreRestingHands(surroundings) {
    /** @type {Map<number, number>} */
    const progressAtLanding = new Map();
    /** @type {Event | null} */
    let lifting = null;
    surroundings.addEventListener("touchstart", ({ changedTouches }) => {
      for (const { identifier } of changedTouches) {
        progressAtLanding.set(identifier, this.#hands.progress);
      }
    });
    surroundings.addEventListener("touchend", (event) => {
      for (const { identifier } of event.changedTouches) {
        if (progressAtLanding.get(identifier) !== this.#hands.progress) lifting = event;
        progressAtLanding.delete(identifier);
      }
    });
    // ui/taps.js makes a touch's click while its lifting is still being dispatched.
    const swallow = (/** @type {Event} */ click) => lifting?.eventPhase && click.stopPropagation();
    surroundings.addEventListener("click", swallow, true);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button) return;
    this.element.setPointerCapture(event.pointerId);
    // Taps that were still meant for the button leave no dots.
    const hammering = performance.now() - this.#hammered < atHandSpeed(GAP_MS);
    if (hammering) this.#hammered = performance.now();
    const kind = hammering ? "palm" : kindOf(event);
    this.#hands.down(event.pointerId, this.#pointOf(event), event.timeStamp, kind);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    // Where a browser has them, the moves between two frames make a quick line rounder.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const move of between.length ? between : [event]) {
      this.#hands.move(event.pointerId, this.#pointOf(move), event.timeStamp);
    }
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.#live.getBoundingClientRect();
    return { x: ((clientX - left) / width) * PAGE, y: ((clientY - top) / height) * PAGE };
  }

  #showLive() {
    const points = this.#hands.live;
    const crayon = points && this.#inHand();
    this.#live.replaceChildren(...(crayon ? [strokeArt({ ...crayon, points })] : []));
  }
}
