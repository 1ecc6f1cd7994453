// Guided first games: starting one, and what this device remembers of it.

import { ask } from "../api.js";
import { loadStyle } from "../games.js";
import { myName } from "../person.js";
import { recall, remember } from "../storage.js";
import { sitDown } from "../tokens.js";

/** @import { Cover, Guide } from "../types.js" */
/** @import { TableClient } from "../table/client.js" */

/** @typedef {{done: string[], isClosed: boolean}} Progress */

const LEARNERS_PACE = 1.2;

/** @param {Cover} cover */
export async function startGuide(cover) {
  const guide = await loadGuide(cover.name);
  const wish = { game: cover.name, names: [myName()], pace: LEARNERS_PACE, hints: true };
  const table = await ask("/tables", { body: { ...wish, ...guide.table } });
  keepProgress(table.id, { done: [], isClosed: false });
  sitDown(table);
}

/** @param {string} id */
export function isGuided(id) {
  return progressOf(id) !== null;
}

/** Other tables never load the coach. @param {TableClient} client */
export async function coachFor(client) {
  const { id, game, round } = client.snapshot;
  const progress = progressOf(id);
  if (!progress || progress.isClosed || round > 1) return null;
  const [{ coach }, guide] = await Promise.all([
    import("./coach.js"),
    loadGuide(game),
    loadStyle("/shell/guide/coach.css"),
  ]);
  return coach(client, guide, progress, () => keepProgress(id, progress));
}

/** @param {string} game @returns {Promise<Guide>} */
async function loadGuide(game) {
  return (await import(`/games/${game}/lessons.js`)).guide;
}

/** @param {string} id @returns {Progress | null} */
function progressOf(id) {
  return recall(`guide.${id}`, null);
}

/** @param {string} id @param {Progress} progress */
function keepProgress(id, progress) {
  remember(`guide.${id}`, progress);
}
