// Keeps an editor's draft on the shelf. Until the server has an edit, this browser holds it.

import { ask } from "../api.js";
import { recall, remember } from "../storage.js";

/**
 * One tab's hold on a draft. Each edit raises `version`; `base` is the one that the server has.
 * @template {{title: string}} [Body=any]
 * @typedef {{id: string, game: string, writer: string, base: number, version: number, body: Body}} Held
 */

const UNSAVED = "unsaved-drafts";
const BEFORE_SAVING = 400;

/** @type {Map<string, Promise<void>>} by writer */
const saving = new Map();

function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} game @param {any} body @returns {Held} */
export function newDraft(game, body) {
  return { id: newId(), game, writer: newId(), base: 0, version: 0, body };
}

/** @param {string} name @returns {Promise<Held>} */
export async function openDraft(name) {
  const { id, game, title, version, body } = await ask(`/workshop/shelf/${name}`);
  return { id, game, writer: newId(), base: version, version, body: { ...body, title } };
}

/**
 * Resolves once the server has this edit. If the draft was changed elsewhere, its `id` is new.
 * @param {Held} held
 */
export function saveDraft(held) {
  held.version += 1;
  remember(UNSAVED, { ...unsaved(), [held.writer]: held });
  const pause = () => new Promise((resolve) => setTimeout(resolve, BEFORE_SAVING));
  const saved =
    saving.get(held.writer) ??
    pause()
      .then(() => send(held))
      .finally(() => saving.delete(held.writer));
  saving.set(held.writer, saved);
  return saved;
}

/** Sends the edits that a closed tab or a lost connection left behind. */
export async function saveLeftOvers() {
  await Promise.allSettled(saving.values());
  // One at a time, since the first may be the one that makes the cookie.
  for (const held of Object.values(unsaved())) await send(held);
}

/** @returns {Record<string, Held>} */
function unsaved() {
  return recall(UNSAVED, {});
}

/** @param {Held} held */
async function send(held) {
  while (held.base < held.version) {
    const { id, ...sent } = { ...held, title: held.body.title };
    const kept = await ask(`/workshop/shelf/${id}`, { body: sent, repeatable: true });
    Object.assign(held, { id: kept.id, base: sent.version });
  }
  const { [held.writer]: noted, ...others } = unsaved();
  if (noted?.version <= held.base) remember(UNSAVED, others);
}
