// Sound effects by name. Every function here is safe to call where there is no audio.

import { RECIPES } from "./recipes.js";
import { play, setVolume, wake } from "./synth.js";

const EFFECT_NAMES = Object.freeze(Object.keys(RECIPES));

const VOLUME = 0.4;
// A counted move sings do, re, mi, fa, sol, la.
const HOP_SEMITONES = [0, 2, 4, 5, 7, 9];

/** Call on every tap or key press: a tablet suspends audio again each time that it sleeps. */
export function unlockAudio() {
  wake();
}

/**
 * @param {boolean} on
 */
export function setEffectsOn(on) {
  setVolume("effects", on ? VOLUME : 0);
}

/** The sounds of pictures that are not in the first load are not in it either. @param {string} drawing */
export function playSoundOf(drawing) {
  if (EFFECT_NAMES.includes(drawing)) return playEffect(drawing);
  import("./everyday.js").then(
    ({ soundOf }) => playEffect(soundOf(drawing)),
    () => playEffect("tip"),
  );
}

/**
 * @param {string | import("./instruments.js").Recipe} name One of EFFECT_NAMES, or a recipe. Any other name is silent.
 * @param {number} step For "hop", which hop of the move this is, from 0.
 */
export function playEffect(name, step = 0) {
  if (typeof name !== "string") return play("effects", name.flat());
  if (!EFFECT_NAMES.includes(name)) return;
  const rung = name === "hop" ? Math.min(step, HOP_SEMITONES.length - 1) : 0;
  play("effects", RECIPES[name].flat(), HOP_SEMITONES[rung] ?? 0);
}
