// The Workshop page: bring a pack or draw a clock, see what is wrong with it, and play it.

import { ask } from "../api.js";
import { attempt } from "../dialog.js";
import { fill, h } from "../dom.js";
import { loadStyle } from "../games.js";
import { logo } from "../icons.js";
import { sitDown } from "../tokens.js";
import { workshopOffer } from "./api.js";
import { packsPanel } from "./packs-panel.js";
import { shelf as makeShelf } from "./shelf.js";

/** @import { WorkshopGame } from "./api.js" */
/** @import { Shelf } from "./shelf.js" */
/** @typedef {{element: HTMLElement, open: (draft?: string) => Promise<void>}} Editor */

/** @param {HTMLElement} page */
export async function showWorkshop(page) {
  document.title = "Workshop · Chronotable";
  const packed = location.hash.match(/^#record=(.+)$/)?.[1];
  if (packed) return openRecord(packed);
  const [{ offered, limits, problems }] = await Promise.all([
    workshopOffer(),
    loadStyle("/shell/workshop/workshop.css"),
  ]);
  const shelf = makeShelf(offered, ({ id, kind, game }) => {
    if (kind === "draft") location.hash = `${game}/${id}`;
    else packs.reopen(id);
  });
  const packs = packsPanel(offered, shelf, limits.bytes, problems);
  /** @type {Map<string, Promise<Editor>>} */
  const editors = new Map();

  async function show() {
    const [place, draft] = location.hash.slice(1).split("/");
    const game = offered.find(({ name, palette }) => palette && name === place);
    const shown = game?.name ?? "";
    if (game && !editors.has(shown)) editors.set(shown, editorOf(game, shelf));
    const editor = await editors.get(shown);
    await editor?.open(draft);
    const tab = (/** @type {string} */ name, /** @type {string} */ label) =>
      h(
        "a",
        { class: "button", href: `#${name}`, "aria-current": name === shown && "page" },
        label,
      );
    const tabs = h(
      "nav",
      { "aria-label": "Tools" },
      tab("", "Your files"),
      offered.map(({ name, palette }) => palette && tab(name, palette.title)),
    );
    const home = h("a", { href: "/", "aria-label": "To the lobby" }, logo(40));
    const header = h("header", {}, home, h("h1", {}, "Workshop"), tabs);
    fill(page, h("div", { class: "workshop" }, header, h("main", {}, (editor ?? packs).element)));
  }

  addEventListener("hashchange", () => attempt(show));
  const refresh = () => document.hidden || attempt(shelf.refresh);
  addEventListener("focus", refresh);
  document.addEventListener("visibilitychange", refresh);
  await shelf.refresh();
  await show();
  const link = new URLSearchParams(location.hash.slice(1));
  const [game, pack] = link.get("pack")?.split("/") ?? [];
  if (pack) packs.open(async () => ({ source: { game, pack } }));
  else if (link.has("upload")) packs.reopen(String(link.get("upload")));
}

/** A report's link carries a whole record, compressed. @param {string} packed */
async function openRecord(packed) {
  history.replaceState(null, "", "/workshop");
  /** @type {Blob} */
  let body;
  try {
    const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
    body = await new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  } catch {
    throw new Error("This link is cut short. Save the record, and open it from the lobby.");
  }
  sitDown(await ask("/records", { body }));
}

/** @param {WorkshopGame} game @param {Shelf} shelf @returns {Promise<Editor>} */
async function editorOf(game, shelf) {
  const [{ editor }] = await Promise.all([
    import(`/games/${game.name}/editor.js`),
    loadStyle(`/games/${game.name}/board.css`),
    loadStyle(`/games/${game.name}/editor.css`),
  ]);
  return editor(game, shelf);
}
