import { settings } from "../model/at-school.js";
import { isHeld } from "../model/hold.js";
import { preferences } from "../model/preferences.js";
import { rankVoices, usableVoices, voiceId } from "../model/voices.js";
import { language, withoutNames } from "../model/words.js";
import { duckUntil } from "./music.js";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
let unlocked = false;
/** Set while a line is being said that others must not cut short. @type {Promise<unknown> | null} */
let interjection = null;
/**
 * Kept, since Linux lists thousands of voices.
 * @type {{language: string, of: number, best: SpeechSynthesisVoice[]} | null}
 */
let ranking = null;

/** All for this language, the best first. They are looked up each time, as they load late. */
export function voices() {
  const all = synthesis?.getVoices() ?? [];
  if (ranking?.language !== language || ranking.of !== all.length) {
    ranking = { language, of: all.length, best: rankVoices(all, language, navigator.languages) };
  }
  return ranking.best;
}

export const offeredVoices = () => usableVoices(voices(), preferences.onlineVoice);

/** @returns {SpeechSynthesisVoice | undefined} */
export function currentVoice() {
  const offered = offeredVoices();
  return offered.find((voice) => voiceId(voice) === preferences.voices[language]) ?? offered[0];
}

/** @param {() => unknown} listener */
export function watchVoices(listener) {
  if (!synthesis) return;
  synthesis.onvoiceschanged = () => {
    ranking = null;
    listener();
  };
  // Chrome begins to load them only when it is first asked.
  synthesis.getVoices();
}

export function hush() {
  interjection = null;
  synthesis?.cancel();
}

/** iOS speaks only once something has been spoken during a tap. */
export function unlockSpeech() {
  if (!unlocked) unlocked = Boolean(utter(""));
}

/** The one place where text goes to a voice. An online one gets no names. @param {string} text */
function utter(text) {
  const voice = currentVoice();
  if (!voice) return null;
  const utterance = new SpeechSynthesisUtterance(voice.localService ? text : withoutNames(text));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = Math.min(1.35, preferences.pace ** -0.35);
  synthesis?.speak(utterance);
  return utterance;
}

/** Speaks at once, even with the voice switched off. @param {string} text */
export function sample(text) {
  hush();
  return utter(text);
}

/**
 * Settles when the line has been said, or should have been: some browsers never report the end.
 * @param {string} text
 * @returns {Promise<unknown>}
 */
export function speak(text) {
  if (interjection) return interjection;
  const utterance = settings().speech && !isHeld() && sample(text);
  if (!utterance) return Promise.resolve();
  const said = new Promise((resolve) => {
    utterance.onend = resolve;
    utterance.onerror = resolve;
    const longest = Math.min(7000, 700 + 80 * text.length);
    setTimeout(resolve, longest * Math.min(1.3, preferences.pace * 1.5));
  });
  duckUntil(said);
  return said;
}

/** Says a line to its end, even while play goes on. Lines that come meanwhile are left unsaid. @param {string} text */
export function interject(text) {
  hush();
  const said = speak(text).then(() => {
    if (interjection === said) interjection = null;
  });
  interjection = said;
}
