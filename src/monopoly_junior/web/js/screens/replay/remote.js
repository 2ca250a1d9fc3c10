// A replay's controls. They stand beside the board, and outlast each table.

import { ownDriver } from "../../model/people.js";
import { say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button, enable } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";

/** @typedef {import("../../model/replay.js").Replay} Replay */

/**
 * @param {Replay} replay
 * @param {Scene} scene
 * @param {{leave: () => unknown, playOn: () => unknown}} onTap
 * @param {AbortSignal} signal
 */
export function remote(replay, scene, onTap, signal) {
  /** @type {(picture: string, label: string, onTap: () => unknown, kind: string) => HTMLElement} */
  const round = (picture, label, onTap, kind) =>
    button(picture, label, onTap, { kind: `round.${kind}`, "data-main": kind === "run.go" });
  const toggle = () => (replay.mode === "playing" ? replay.pause() : replay.play());
  const run = round("play", say("replay.play"), toggle, "run.go");
  const back = round("step-back", say("replay.back"), () => replay.back(), "to-back");
  const forward = round("step-forward", say("replay.forward"), () => replay.forward(), "to-next");
  const leave = round("home", say("replay.leave"), onTap.leave, "to-leave");
  const plays = scene.people.host || scene.people.seats.some(({ own }) => own);
  const playOn = plays && round("die", say("replay.play-on"), onTap.playOn, "play-on");
  const { road, showPlace } = slider(replay, scene);

  function show() {
    const { mode, atEnd, canGoBack } = replay;
    const [picture, label] =
      mode === "playing" && !atEnd
        ? ["pause", say("replay.pause")]
        : atEnd
          ? ["again", say("replay.restart")]
          : ["play", say("replay.play")];
    if (run.title !== label) {
      fill(run, art(picture)).title = label;
      run.setAttribute("aria-label", label);
    }
    enable(back, canGoBack);
    enable(forward, !atEnd);
    if (playOn) enable(playOn, !(atEnd && scene.status === "over"));
    showPlace();
  }
  replay.addEventListener("change", show, { signal });
  const props = { role: "group", "aria-label": say("replay.controls") };
  return h(".remote", props, leave, back, run, forward, road, playOn);
}

/**
 * A car on a road. The browser's own slider lies over it unseen, for keys and screen readers. Fingers
 * are followed here, since Safari's can only be dragged, and cannot stand upright.
 * @param {Replay} replay
 * @param {Scene} scene
 */
function slider(replay, { players, people }) {
  const input = /** @type {HTMLInputElement} */ (
    h("input", { type: "range", min: 0, "aria-label": say("replay.slider") })
  );
  // Whoever looks for a place wants to see it, so the replay stops there.
  const stopAt = (/** @type {number} */ version) => {
    if (version !== replay.at) replay.jumpTo(version);
    replay.pause();
  };
  input.addEventListener("input", () => stopAt(input.valueAsNumber));
  const car = h("span.road-car", {}, carArt(players[0].car, ownDriver(people.seats[0])));
  const lane = h("span.lane", { "aria-hidden": "true" }, h("span.driven"), car);
  const road = h(".replay-road", {}, lane, input);

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const { left, top, width, height } = lane.getBoundingClientRect();
    const share = width > height ? (clientX - left) / width : (clientY - top) / height;
    stopAt(Math.round(Math.max(0, Math.min(share, 1)) * replay.length));
  }
  road.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    road.setPointerCapture(event.pointerId);
    follow(event);
  });
  road.addEventListener("pointermove", (event) => {
    if (road.hasPointerCapture(event.pointerId)) follow(event);
  });

  function showPlace() {
    const { at, length } = replay;
    input.max = `${length}`;
    input.value = `${at}`;
    input.setAttribute("aria-valuetext", say("replay.place", { step: at, steps: length }));
    road.style.setProperty("--share", `${length ? at / length : 0}`);
  }
  return { road, showPlace };
}
