// The workshop's routes: sending files, and following a job to its end.

import { ask, dataUrl, games } from "../api.js";

/** @import { Cover } from "../types.js" */

/**
 * A game, with what its authors' tools can do. One with a `palette` has a `board/editor.js`, which
 * exports `editor(game, shelf)`, a `board/editor-draft.js`, which exports `sourceOf(draft)`, and a
 * `board/editor.css`.
 * @typedef {Cover & {packs: string[], has_sheets: boolean, compares: boolean, start: string, palette: any}} WorkshopGame
 */
/** @typedef {{files?: Record<string, string>, game?: string, pack?: string}} Source */
/** @typedef {{severity: string, file: string, line: number, cause: string, suggestion: string}} Finding */
/** @typedef {{state: string, stage?: string, done?: number, total?: number}} Status */
/** @typedef {{link: string, file: string, ok?: boolean, findings?: Finding[], facts: string[], data?: any, shelved?: string, unshelved?: string}} Result */

const POLL = 400;
const BITMAP = /\/art\/[^/]+\.(png|jpe?g|webp)$/i;

/** @returns {Promise<{offered: WorkshopGame[], limits: Record<string, number>, problems: string[]}>} */
export async function workshopOffer() {
  const [covers, offer] = await Promise.all([games(), ask("/workshop")]);
  const offered = offer.games.map((/** @type {WorkshopGame} */ game) => ({
    ...covers.find(({ name }) => name === game.name),
    ...game,
  }));
  return { ...offer, offered };
}

/** @param {Uint8Array} bytes */
export function base64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {File[]} files @param {string} endings @param {number} mostBytes */
export async function filesOf(files, endings, mostBytes) {
  const own = files.filter(
    ({ name, webkitRelativePath }) =>
      BITMAP.test(webkitRelativePath) ||
      endings.split(",").some((end) => name.toLowerCase().endsWith(end)),
  );
  if (!own.length)
    throw new Error(
      `A pack's files end in ${endings.replaceAll(",", " ")}. For a folder, use “Choose a folder”.`,
    );
  if (own.reduce((sum, { size }) => sum + size, 0) > mostBytes) {
    throw new Error(`An upload holds at most ${mostBytes / 1e6} MB.`);
  }
  const read = own.map(async (file) => [
    file.webkitRelativePath || file.name,
    (await dataUrl(file)).split(",")[1] ?? "",
  ]);
  return Object.fromEntries(await Promise.all(read));
}

/**
 * Runs a job. It resolves to null if the signal stops it, and throws the reason if it fails.
 * One whose report is for the shelf goes on when the page is left.
 * @param {Record<string, unknown>} order @param {(status: Status) => void} onprogress @param {AbortSignal} signal
 * @returns {Promise<Result | null>}
 */
export async function runJob(order, onprogress, signal) {
  const path = `/workshop/jobs/${(await ask("/workshop/jobs", { body: order })).id}`;
  const leave = () => navigator.sendBeacon(`/api${path}/stop`);
  if (!order.shelve) addEventListener("pagehide", leave);
  try {
    while (true) {
      const status = await ask(path);
      if (signal.aborted) break;
      if (status.state === "done") return { ...status, link: `/api${path}/file` };
      if (status.state === "failed") throw new Error(status.reason);
      onprogress(status);
      await new Promise((resolve) => setTimeout(resolve, POLL));
    }
    await ask(`${path}/stop`, { body: {} });
    return null;
  } finally {
    removeEventListener("pagehide", leave);
  }
}
