// Short sounds, made from tones and noise, and the vibration that goes with some.

import { recall, remember } from "./memory.js";

/**
 * A tone or a band of noise, which slides from one pitch to another as it dies away. Times are in seconds.
 * @typedef {[kind: OscillatorType | "noise", delay: number, length: number, from: number, to: number,
 *   volume: number]} Voice
 */

/**
 * Wood on wood.
 * @param {number} pitch
 * @returns {Voice[]}
 */
const knock = (pitch, volume = 0.5, delay = 0) => [
  ["sine", delay, 0.09, pitch, pitch * 0.6, volume],
  ["noise", delay, 0.03, pitch * 6, pitch * 4, volume * 0.7],
];

/**
 * @param {number[]} pitches
 * @returns {Voice[]}
 */
const tune = (pitches, pace = 0.08) =>
  pitches.map((pitch, index) => ["triangle", index * pace, pace * 3.5, pitch, pitch, 0.2]);

/** @type {Record<string, {voices: Voice[], buzz?: number[]}>} The names are `Sound` in rendering/beats.py. */
const SOUNDS = {
  pick: { voices: [["sine", 0, 0.06, 520, 760, 0.16]], buzz: [8] },
  place: { voices: knock(260), buzz: [15] },
  step: { voices: knock(420, 0.22) },
  roll: { voices: [0, 0.07, 0.16, 0.27, 0.4].flatMap((delay) => knock(700 - 500 * delay, 0.25, delay)) },
  flip: { voices: [["noise", 0, 0.14, 700, 2600, 0.3], ...knock(330, 0.35, 0.16)], buzz: [12] },
  turn: { voices: [0, 0.05, 0.1].flatMap((delay) => knock(900, 0.12, delay)) },
  creak: { voices: [["sawtooth", 0, 0.5, 58, 84, 0.07]] },
  touch: { voices: knock(150, 0.6), buzz: [30] },
  crash: {
    voices: [["noise", 0, 0.4, 900, 160, 0.8], ...knock(90, 0.8), ...knock(300, 0.3, 0.17)],
    buzz: [80, 40, 40],
  },
  catch: { voices: [["square", 0, 0.16, 620, 210, 0.09], ...knock(200)], buzz: [25, 40, 25] },
  grow: { voices: tune([523, 659, 784]) },
  break: { voices: [["noise", 0, 0.25, 3200, 1400, 0.25], ...tune([392, 294])], buzz: [40] },
  count: { voices: tune([988], 0.03) },
  win: { voices: tune([523, 659, 784, 1047], 0.12), buzz: [30, 60, 30, 60, 80] },
};
const SILENT = "silent";

/** @type {AudioContext | undefined} */
let context;
/** @type {AudioBuffer | undefined} */
let noise;
export let isAudible = !recall("localStorage", SILENT);

// A browser lets a page sound and vibrate only once it has been touched.
for (const type of ["pointerup", "keyup"]) addEventListener(type, () => setTimeout(wake));

export function switchSound() {
  isAudible = !isAudible;
  remember("localStorage", SILENT, isAudible ? "" : "yes");
  wake();
  sound("pick");
}

/** @param {string | null | undefined} name */
export function sound(name) {
  const recipe = name && SOUNDS[name];
  if (!recipe || !isAudible || !context || document.hidden) return;
  if (recipe.buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(recipe.buzz);
  if (context.state === "running") for (const voice of recipe.voices) play(context, voice);
}

function wake() {
  if (!isAudible) return;
  context ??= new AudioContext();
  // Without a loudspeaker there is nothing to be done about it.
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {AudioContext} audio
 * @param {Voice} voice
 */
function play(audio, [kind, delay, length, from, to, volume]) {
  const start = audio.currentTime + delay;
  const source =
    kind === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: noiseOf(audio) })
      : new OscillatorNode(audio, { type: kind });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  const loudness = new GainNode(audio, { gain: 0 });
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.004);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
  if (pitched !== source) source.connect(pitched);
  pitched.connect(loudness).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {AudioContext} audio */
function noiseOf(audio) {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  return noise;
}
