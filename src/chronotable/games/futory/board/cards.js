// Cards at their three sizes: a token, a face, and the whole card with its text.

import { classes, h, s } from "/shell/dom.js";
import { capital, costInWords, linesOf, summary } from "./view.js";

/** @import { Attributes, Child } from "/shell/dom.js" */
/** @import { Card, War } from "./view.js" */

/** @type {Record<string, string>} */
const PIPS = { F: "fire", G: "gold", L: "laser", A: "any" };

/** The class that gives a card its neon. @param {Card} card */
export function hue(card) {
  return `hue-${card.pays ?? card.type}`;
}

/** @param {Card} card */
export function emblem(card) {
  if (card.picture) return h("img", { key: card.art, class: "emblem", src: card.picture, alt: "" });
  const picture = { class: "emblem", viewBox: "0 0 48 48", "aria-hidden": true };
  return s("svg", picture, s("path", { d: card.emblem }));
}

/** @param {string} cost */
export function pips(cost, label = costInWords(cost)) {
  return h(
    "span",
    { class: "pips", role: "img", "aria-label": label },
    cost ? [...cost].map((pip) => h("b", { class: `pip hue-${PIPS[pip]}` }, pip)) : "free",
  );
}

/** @param {string[]} colours */
export function letters(colours) {
  return colours.map((colour) => colour.charAt(0).toUpperCase()).join("");
}

/** @param {number | null} hp @param {boolean} [isWounded] */
export function health(hp, isWounded = false) {
  return (
    hp !== null && h("span", { class: classes("hp", isWounded && "wounded") }, hp, h("i", {}, "HP"))
  );
}

/**
 * A card's face, as a button that opens it. Reading a card never plays it.
 * @param {War} war @param {string} key
 * @param {Attributes} [attributes] @param {Child} [marks] by default its HP
 */
export function face(war, key, attributes = {}, marks = health(war.cards[key].hp)) {
  const card = war.cards[key];
  return h(
    "button",
    {
      key: attributes["data-key"] ?? key,
      "data-tip": summary(war, key),
      onclick: () => war.inspect(key),
      ...attributes,
      class: classes("face", hue(card), attributes.class),
    },
    emblem(card),
    h("span", { class: "name" }, card.name),
    marks,
  );
}

/** A round emblem alone. @param {War} war @param {string} key @param {Attributes} [attributes] */
export function token(war, key, attributes = {}, counters = 0) {
  const card = war.cards[key];
  return h(
    "button",
    {
      "aria-label": card.name,
      key: attributes["data-key"] ?? key,
      "data-tip": summary(war, key),
      onclick: () => war.inspect(key),
      ...attributes,
      class: classes("token", hue(card), attributes.class),
    },
    emblem(card),
    counterMark(counters),
  );
}

/** @param {number} count */
export function counterMark(count) {
  return count > 0 && h("span", { class: "counters", "aria-hidden": true }, count);
}

/** @param {number} count */
export function counterWords(count) {
  return count > 0 ? ` (${count} counter${count > 1 ? "s" : ""})` : "";
}

/** @param {Card} card @param {Record<string, any>} options */
export function wholeCard(card, options) {
  const lines = linesOf(card, options);
  return h(
    "div",
    { class: classes("whole", hue(card)) },
    h(
      "div",
      { class: "top" },
      h("strong", {}, card.name),
      card.type !== "destiny" && pips(card.cost),
    ),
    h("div", { class: "window" }, emblem(card), health(card.hp)),
    h(
      "div",
      { class: "kind" },
      capital(card.type),
      card.number !== null && h("span", {}, `No. ${card.number}`),
    ),
    h(
      "div",
      { class: "text" },
      lines.length ? lines.map((line) => h("p", {}, line)) : h("p", {}, "No ability."),
      card.flavour && h("p", { dir: "auto" }, h("i", {}, card.flavour)),
    ),
  );
}
