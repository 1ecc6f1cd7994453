// Lays out a game's rules for the table's Rules dialog, which searches them.

import { h } from "./dom.js";

/**
 * @param {Record<string, string[]>} sections passages by heading; ours begin "Ruling:"
 * @param {Record<string, Record<string, string>>} lists terms with their meanings, by heading
 */
export function rulebook(sections, lists) {
  const entry = (/** @type {[string, string]} */ [term, meaning]) => [
    h("dt", {}, term),
    h("dd", {}, meaning),
  ];
  return h(
    "div",
    {},
    Object.entries(sections).map(([title, passages]) => [
      h("h3", {}, title),
      passages.map((text) => h("p", {}, text)),
    ]),
    Object.entries(lists).map(([title, terms]) => [
      h("h3", {}, title),
      h("dl", {}, Object.entries(terms).map(entry)),
    ]),
  );
}
