import { settings } from "../model/at-school.js";
import { isHeld } from "../model/hold.js";
import { setEffectsOn } from "./effects.js";
import { setMusicOn } from "./music.js";

/** Call whenever the preferences may have changed. The voice looks at its own switch. */
export function obeySoundSwitches() {
  setEffectsOn(settings().effects && !isHeld());
  setMusicOn(settings().music);
}
