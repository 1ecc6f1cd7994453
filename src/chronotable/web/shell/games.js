// Loads a game's own part of the page when it is first needed.

import { h } from "./dom.js";

/** @import { Mount, Setup } from "./types.js" */

/** @type {Map<string, Promise<unknown>>} */
const styled = new Map();

/** @param {string} game @returns {Promise<Mount>} */
export async function loadBoard(game) {
  return (await load(game, "board")).mount;
}

/** @param {string} game @returns {Promise<Setup>} */
export async function loadSetup(game) {
  return (await load(game, "setup")).setup;
}

/** @param {string} href */
export function loadStyle(href) {
  if (!styled.has(href)) {
    const sheet = new Promise((done) => {
      document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
    });
    styled.set(href, sheet);
  }
  return styled.get(href);
}

/** @param {string} game @param {string} part */
async function load(game, part) {
  const sheet = loadStyle(`/games/${game}/board.css`);
  const [module] = await Promise.all([import(`/games/${game}/${part}.js`), sheet]);
  return module;
}
