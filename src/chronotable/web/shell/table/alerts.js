// Tells a player whose attention is elsewhere that it is their turn.

import { recall } from "../storage.js";

let wasMine = false;

/** @param {string} title @param {boolean} isMine @param {boolean} isNews */
export function showTurn(title, isMine, isNews) {
  document.title = `${isMine ? "● Your turn · " : ""}${title} · Chronotable`;
  if (isMine && !wasMine && isNews) {
    if (recall("chime", false)) chime();
    if (recall("notify", false) && !document.hasFocus()) notify(title);
  }
  wasMine = isMine;
}

/** @param {string} title */
function notify(title) {
  try {
    new Notification("Your turn", { body: title, icon: "/shell/mark.svg", tag: location.pathname });
  } catch {
    // Phones allow notifications only from a service worker; the tab's title still says it.
  }
}

function chime() {
  const audio = new AudioContext();
  [660, 990].forEach((frequency, index) => {
    const start = audio.currentTime + index * 0.12;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.15, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  });
  setTimeout(() => audio.close(), 1000);
}
