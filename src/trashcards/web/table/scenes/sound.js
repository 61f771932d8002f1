// Synthesised sounds.

import { prefs } from "../../saved/prefs.js";

/** @typedef {[semitone: number, start: number, length: number]} Note */

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24];

/** @type {(semitones: number[], apart: number, length?: number) => Note[]} */
const run = (semitones, apart, length = 0.25) => semitones.map((n, i) => [n, i * apart, length]);

/** Semitones count from the C above middle C, and times are in seconds. */
const TUNES = {
  tap: run([-5], 0, 0.05),
  flip: run([-3, 4], 0.04, 0.06),
  shuffle: run([-12, -7, -10, -5, -12, -7, -10, -5, -8, -3], 0.07, 0.04),
  place: run([0, 7], 0.07),
  wild: run([12, 16, 19, 24], 0.05, 0.18),
  miss: run([-8, -10], 0.11, 0.14),
  turn: run([7, 12], 0.12, 0.3),
  call: run([7, 7, 12], 0.09),
  complete: run([0, 4, 7, 12, 16], 0.09, 0.35),
  gulp: run([-10, -19, -14], 0.06, 0.09),
  giggle: run([16, 14, 16, 12, 14], 0.06, 0.07),
  sneak: run([-12, -9, -12, -8, -7, 5], 0.11, 0.08),
  gift: run([4, 7, 12, 16], 0.08, 0.3),
  toot: run([-5, -5], 0.14, 0.11),
  fanfare: run([7, 12, 16, 19, 16, 19, 24], 0.07, 0.2),
  win: run([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.13, 0.45),
};

/** @type {AudioContext | undefined} */
let audio;

/** Call within a tap: iOS allows no sound until then, and again after a call. */
export function unlock() {
  if (prefs.sound && "AudioContext" in window) {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
}

/**
 * @param {keyof typeof TUNES} name
 * @param {number} [step] how far up the scale to play it
 */
export function sound(name, step = 0) {
  if (!prefs.sound || audio?.state !== "running") return;
  const shift = PENTATONIC[Math.min(step, PENTATONIC.length - 1)];
  for (const [semitone, start, length] of TUNES[name]) {
    const at = audio.currentTime + start;
    const frequency = 523.25 * 2 ** ((semitone + shift) / 12);
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.16, at + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
