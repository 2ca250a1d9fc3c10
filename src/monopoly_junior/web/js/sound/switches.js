import { preferences } from "../model/preferences.js";
import { setEffectsOn } from "./effects.js";
import { setMusicOn } from "./music.js";

/** Call whenever the preferences may have changed. The voice looks at its own switch. */
export function obeySoundSwitches() {
  setEffectsOn(preferences.effects);
  setMusicOn(preferences.music);
}
