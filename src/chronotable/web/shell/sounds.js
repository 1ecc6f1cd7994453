// Short sounds, made in the page. Preferences has their switch.

import { recall } from "./storage.js";

/** @typedef {keyof typeof SOUNDS} Sound */

/** Each note's start and length in seconds, and its pitch in hertz. */
const SOUNDS = /** @type {const} */ ({
  card: { type: "triangle", notes: [[0, 0.05, 420]] },
  dice: {
    type: "square",
    notes: [
      [0, 0.025, 310],
      [0.06, 0.025, 370],
      [0.14, 0.025, 280],
      [0.25, 0.03, 340],
    ],
  },
  hit: { type: "sawtooth", notes: [[0, 0.2, 90]] },
  pass: {
    type: "sine",
    notes: [
      [0, 0.3, 523],
      [0.1, 0.3, 659],
      [0.2, 0.5, 784],
    ],
  },
  fail: {
    type: "triangle",
    notes: [
      [0, 0.3, 294],
      [0.18, 0.5, 208],
    ],
  },
  chime: {
    type: "sine",
    notes: [
      [0, 0.6, 660],
      [0.12, 0.6, 990],
    ],
  },
});
const GAP = 0.25;

/** @type {AudioContext | undefined} */
let context;

// Safari starts sound only during a tap or a key press, and a turn's chime comes with neither.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => (recall("chime", false) || recall("sounds", false)) && wake());
}

function wake() {
  context ??= new AudioContext();
  context.resume();
  return context;
}

/** Each different sound once, in order, if the player has sounds on. @param {(Sound | undefined)[]} sounds */
export function playSounds(sounds) {
  if (!recall("sounds", false)) return;
  for (const [place, sound] of [...new Set(sounds.flatMap((each) => each ?? []))].entries()) {
    play(sound, place * GAP);
  }
}

/** @param {Sound} sound */
export function play(sound, delay = 0) {
  // Until the page has been touched a browser holds sounds back, and would then play them all.
  if (!navigator.userActivation.hasBeenActive) return;
  const audio = wake();
  const { type, notes } = SOUNDS[sound];
  for (const [at, length, frequency] of notes) {
    const start = audio.currentTime + delay + at;
    const [tone, volume] = [new OscillatorNode(audio, { type, frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
