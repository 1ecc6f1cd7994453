// The server's HTTP interface.

/** @import { Cover } from "./types.js" */

/** The server said no, or could not be reached. The message is written for the player. */
export class Refusal extends Error {
  /** @param {string} code @param {string} reason */
  constructor(code, reason) {
    super(reason);
    this.code = code;
  }
}

const RETRY_DELAYS = [300, 1000, 2500];

/**
 * @typedef {object} Asking
 * @property {string | null} [token]
 * @property {object | Blob} [body] makes it a POST
 * @property {boolean} [repeatable] whether sending it twice is the same as once
 */

/** @param {string} path @param {Asking} [asking] @returns {Promise<any>} */
export async function ask(path, asking = {}) {
  return (await send(path, asking)).json();
}

/** @param {string} path @param {Asking} [asking] */
export async function send(path, { token, body, repeatable = !body } = {}) {
  /** @type {RequestInit} */
  const request = {
    method: body ? "POST" : "GET",
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
  };
  for (const delay of [...(repeatable ? RETRY_DELAYS : []), null]) {
    const response = await fetch(`/api${path}`, request).catch(() => null);
    if (response?.ok) return response;
    const refusal = await response?.json().catch(() => null);
    if (refusal?.code) throw new Refusal(refusal.code, refusal.reason);
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
  }
  throw new Refusal("offline", "The server cannot be reached. Check your connection.");
}

/** @param {string} name a file of the pack */
export function artRoute(name) {
  return `/art/${name.split("/").map(encodeURIComponent).join("/")}`;
}

/**
 * A data URL, since a picture shown that way can run no script and fetch nothing.
 * @param {string} path @param {Asking} [asking]
 */
export async function askPicture(path, asking) {
  return dataUrl(await (await send(path, asking)).blob());
}

/** @param {Blob} blob @returns {Promise<string>} */
export function dataUrl(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @type {Promise<Cover[]> | undefined} */
let covers;

export function games() {
  covers ??= ask("/games").then((answer) => [...answer.games, ...answer.referees]);
  return covers;
}

/** An id that lets the server tell a request sent twice from two requests. */
export function requestId() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
