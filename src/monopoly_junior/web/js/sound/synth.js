// The instrument: one audio context, and the two kinds of voice that every sound is made of.

/** @typedef {import("./instruments.js").Voice} Voice */

/** Each has its own volume and its own switch. @typedef {"effects" | "music"} Channel */

const FAINT = 0.001;
// Starting a moment ahead keeps a busy tablet from cutting off the front of a sound.
const LEAD_SECONDS = 0.01;

/** @type {{context: AudioContext, channels: Record<Channel, GainNode>, hiss: AudioBuffer} | null} */
let audio = null;
/** @type {Record<Channel, number>} */
const volumes = { effects: 0, music: 0 };

function createAudio() {
  const context = new AudioContext();
  const [effects, music] = [volumes.effects, volumes.music].map((volume) => {
    const channel = context.createGain();
    channel.gain.value = volume;
    channel.connect(context.destination);
    return channel;
  });
  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.getChannelData(0).set(Float32Array.from({ length: hiss.length }, randomSample));
  return { context, channels: { effects, music }, hiss };
}

function randomSample() {
  return Math.random() * 2 - 1;
}

/**
 * iOS's silent switch mutes Web Audio, unless it counts as playback. That also pauses any other
 * app's music, so it is asked for only while there is something to hear.
 */
function chooseSession() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = volumes.effects || volumes.music ? "playback" : "auto";
}

/** Start or resume audio. Browsers allow this only during a tap or key press. */
export function wake() {
  try {
    chooseSession();
    if (!audio || audio.context.state === "closed") audio = createAudio();
    // Safari also has an "interrupted" state, after a call or a locked screen.
    if (audio.context.state !== "running") audio.context.resume().catch(() => {});
  } catch {
    // The game works without sound.
  }
}

/**
 * A volume of 0 also cuts off whatever is sounding.
 * @param {Channel} channel
 * @param {number} volume
 * @param {number} seconds For about two thirds of the change.
 */
export function setVolume(channel, volume, seconds = 0.01) {
  if (volumes[channel] === volume) return;
  volumes[channel] = volume;
  if (!audio) return;
  chooseSession();
  audio.channels[channel].gain.setTargetAtTime(volume, audio.context.currentTime, seconds);
}

/**
 * Play the voices now, or not at all: a suspended context would save them up for one loud burst.
 * @param {Channel} channel
 * @param {Voice[]} voices
 * @param {number} semitones How far to raise the pitch.
 */
export function play(channel, voices, semitones = 0) {
  if (!volumes[channel] || audio?.context.state !== "running") return;
  const { context, channels, hiss } = audio;
  const now = context.currentTime + LEAD_SECONDS;
  try {
    for (const voice of voices) {
      const start = now + voice.at;
      const { source, filter, pitch } =
        voice.wave === "noise" ? noise(context, hiss) : tone(context, voice.wave);
      const gain = envelope(context, voice, start);
      voice.hertz.forEach((hertz, index) => {
        const value = hertz * 2 ** (semitones / 12);
        const time = start + (voice.length * index) / Math.max(1, voice.hertz.length - 1);
        if (index === 0) pitch.setValueAtTime(value, time);
        else pitch.exponentialRampToValueAtTime(value, time);
      });
      source.connect(filter).connect(gain).connect(channels[channel]);
      source.onended = () => gain.disconnect();
      source.start(start);
      source.stop(start + voice.length);
    }
  } catch {
    // A lost sound must never stop a turn.
  }
}

/**
 * @param {AudioContext} context
 * @param {OscillatorType} wave
 */
function tone(context, wave) {
  const source = context.createOscillator();
  source.type = wave;
  // Takes the harsh edge off square and sawtooth waves.
  const filter = context.createBiquadFilter();
  filter.frequency.value = 2600;
  return { source, filter, pitch: source.frequency };
}

/**
 * @param {AudioContext} context
 * @param {AudioBuffer} hiss
 */
function noise(context, hiss) {
  const source = context.createBufferSource();
  source.buffer = hiss;
  source.loop = true;
  const filter = context.createBiquadFilter();
  filter.type = "bandpass";
  filter.Q.value = 1.2;
  return { source, filter, pitch: filter.frequency };
}

/**
 * Every voice fades in and out, since a sudden edge is heard as a click.
 * @param {AudioContext} context
 * @param {Voice} voice
 * @param {number} start
 */
function envelope(context, { length, level, held }, start) {
  const node = context.createGain();
  const { gain } = node;
  gain.value = 0;
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(level, start + (held ? length * 0.2 : 0.005));
  if (held) gain.linearRampToValueAtTime(level * 0.8, start + length * 0.65);
  else gain.exponentialRampToValueAtTime(Math.max(FAINT, level * 0.03), start + length * 0.9);
  gain.linearRampToValueAtTime(0, start + length);
  return node;
}
