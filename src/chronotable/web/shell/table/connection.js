// A table's live socket, for one seat or a spectator. It notices silence, and reconnects itself.

/** @import { Snapshot } from "../types.js" */

const PULSE = 15_000;
const PATIENCE = 6_000;
const LONGEST_RETRY = 4_000;

/**
 * @typedef {object} Listener
 * @property {(snapshot: Snapshot, isFirst: boolean) => void} onSnapshot
 * @property {(isOnline: boolean) => void} onStatus
 * @property {(refusal: {code: string, reason: string}) => void} onRefusal
 */

/**
 * @param {string} id @param {string | null} token @param {Listener} listener
 * @returns {() => void} closes it for good
 */
export function connect(id, token, listener) {
  const life = new AbortController();
  /** @type {WebSocket} */
  let socket;
  let [retry, timer] = [200, 0];

  /** @param {() => void} next @param {number} delay */
  function schedule(next, delay) {
    clearTimeout(timer);
    timer = setTimeout(next, delay);
  }

  function open() {
    let isFirst = true;
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${id}/live`);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      schedule(feelPulse, PULSE);
      if (message.code) return listener.onRefusal(message);
      const wasFirst = isFirst;
      [isFirst, retry] = [false, 200];
      listener.onStatus(true);
      listener.onSnapshot(message, wasFirst);
    };
    schedule(lose, PATIENCE);
  }

  function feelPulse() {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("{}");
    schedule(lose, PATIENCE);
  }

  function hangUp() {
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    clearTimeout(timer);
  }

  function lose() {
    hangUp();
    listener.onStatus(false);
    retry = Math.min(retry * 1.5, LONGEST_RETRY);
    schedule(open, retry * (0.5 + Math.random()));
  }

  addEventListener("offline", lose, life);
  document.addEventListener("visibilitychange", feelPulse, life);
  open();
  return () => {
    life.abort();
    hangUp();
  };
}
