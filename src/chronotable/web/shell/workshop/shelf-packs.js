// The things on a person's shelf, as packs to play.

import { ask } from "../api.js";
import { openDraft } from "./drafts.js";

/** @import { Source } from "./api.js" */
/** @typedef {{id: string, kind: "upload" | "draft" | "report", game: string, title: string, version: number, written: number}} Item */

/** @param {Item} item an upload or a draft @returns {Promise<Source>} */
async function sourceOf({ id, kind, game }) {
  if (kind === "upload") return { game, pack: (await ask(`/workshop/shelf/${id}`)).body.hash };
  const [editing, { body }] = await Promise.all([
    import(`/games/${game}/editor-draft.js`),
    openDraft(id),
  ]);
  return editing.sourceOf(body);
}

/**
 * Has the server keep it as a pack, which a table or a link can name.
 * @param {Item} item @returns {Promise<{name: string, about: any}>}
 */
export async function packOf(item) {
  const read = await ask("/workshop/packs", { body: await sourceOf(item) });
  if (!read.ok) throw new Error(`“${item.title}” cannot be played: ${read.findings[0].cause}.`);
  return { name: read.hash, about: read.about };
}

/** What a new table offers besides the server's packs. @param {string} game */
export async function ownPacks(game) {
  /** @type {{items: Item[]}} */
  const { items } = await ask("/workshop/shelf");
  const own = items.filter((item) => item.game === game && item.kind !== "report");
  return own.map((item) => {
    const isAmbiguous = own.some((other) => other !== item && other.title === item.title);
    const title = `My shelf: ${item.title}${isAmbiguous ? ` (${dateOf(item)})` : ""}`;
    return { name: item.id, title, read: () => packOf(item) };
  });
}

/** @param {Item} item */
export function dateOf({ written }) {
  return new Date(written * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}
