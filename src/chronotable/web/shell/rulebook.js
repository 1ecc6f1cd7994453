// Lays out a game's rules for the table's Rules dialog, which searches them.

import { h } from "./dom.js";

/**
 * A board's rules.json, which language models are given too.
 * @typedef {object} Brief
 * @property {Record<string, string[]>} passages by heading; ours begin "Ruling:"
 * @property {Record<string, string>} glossary
 */

/** @param {string} game @returns {Promise<Brief>} */
export async function loadRules(game) {
  return (await fetch(`/games/${game}/rules.json`)).json();
}

/**
 * @param {Brief} brief
 * @param {Record<string, any>} numbers for the passages' slots, such as `{die}`
 * @param {Record<string, Record<string, string>>} lists more terms with their meanings, by heading
 */
export function rulebook({ passages, glossary }, numbers = {}, lists = {}) {
  const filled = (/** @type {string} */ text) =>
    text.replace(/\{(\w+)\}/g, (_, key) => numbers[key]);
  const entry = (/** @type {[string, string]} */ [term, meaning]) => [
    h("dt", {}, term),
    h("dd", {}, meaning),
  ];
  return h(
    "div",
    {},
    Object.entries(passages).map(([title, texts]) => [
      h("h3", {}, title),
      texts.map((text) => h("p", {}, filled(text))),
    ]),
    Object.entries({ Glossary: glossary, ...lists }).map(([title, terms]) => [
      h("h3", {}, title),
      h("dl", {}, Object.entries(terms).map(entry)),
    ]),
  );
}
