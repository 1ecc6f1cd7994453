// Loads a game's own part of the page when it is first needed.

import { el, fill } from "./dom.js";

/** @import { Analyse, Mount, Setup } from "./types.js" */

/** @type {Map<string, Promise<unknown>>} */
const styled = new Map();

/** @param {string} game @returns {Promise<Mount>} */
export async function loadBoard(game) {
  return (await load(game, "board")).mount;
}

/** The kinds of line that begin a turn in the game's log. @param {string} game @returns {Promise<string[]>} */
export async function loadHeadings(game) {
  return (await load(game, "board")).HEADINGS ?? [];
}

/** @param {string} game @returns {Promise<Setup>} */
export async function loadSetup(game) {
  return (await load(game, "setup")).setup;
}

/** @param {string} game @returns {Promise<Analyse>} */
export async function loadAnalyse(game) {
  return (await load(game, "review", "review")).analyse;
}

/** Empties the stage for a board to be mounted. @param {Element} stage @param {string} game */
export function newBoardRoot(stage, game) {
  const root = el("div", { class: "board", "data-game": game, "data-resume": true, tabindex: -1 });
  fill(stage, root);
  return root;
}

/** @param {string} href */
export function loadStyle(href) {
  if (!styled.has(href)) {
    const sheet = new Promise((done) => {
      document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    styled.set(href, sheet);
  }
  return styled.get(href);
}

/** @param {string} game @param {string} part */
async function load(game, part, style = "board") {
  const sheet = loadStyle(`/games/${game}/${style}.css`);
  const [module] = await Promise.all([import(`/games/${game}/${part}.js`), sheet]);
  return module;
}
