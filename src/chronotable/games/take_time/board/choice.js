// A placement as it is being put together: a card, its face, and a segment.

import { recall } from "/shell/storage.js";
import { codeOf, nameOf } from "./view.js";

/** @import { Snapshot } from "./view.js" */
/** @import { Card } from "./view-types.js" */

export const CONFIRM = "take-time.confirm";

export class Choice {
  /** @type {Card | null} */
  card = null;
  /** @type {number | null} */
  segment = null;
  up = false;
  /** @type {Set<string>} */
  #legal = new Set();
  /** @type {string | undefined} */
  #prompt;
  #isPlacing = false;

  /** @param {Snapshot} snapshot */
  follow({ prompt, view }) {
    if (prompt?.id === this.#prompt) return;
    this.#prompt = prompt?.id;
    this.#legal = new Set(prompt?.moves.map(({ move }) => move));
    this.#isPlacing = view.phase === "hand-over";
    this.card = prompt && this.#isPlacing ? view.given : null;
    this.up = this.card?.up ?? false;
    this.segment = null;
  }

  get wantsConfirming() {
    return recall(CONFIRM, true);
  }

  /** With Hand-over, a player chooses only the card and its face. */
  get isGiving() {
    return [...this.#legal].some((move) => move.startsWith("give "));
  }

  /** @param {Card} card */
  mayPlay(card) {
    return [...this.#legal].some((move) => move.split(" ")[1] === codeOf(card));
  }

  /** @param {number} segment */
  mayGoTo(segment) {
    return this.#legal.has(this.move(segment) ?? "");
  }

  move(segment = this.segment) {
    if (!this.card) return null;
    const face = this.up ? "up" : "down";
    if (this.isGiving) return `give ${codeOf(this.card)} ${face}`;
    if (segment === null) return null;
    return this.#isPlacing ? `place ${segment}` : `play ${codeOf(this.card)} ${segment} ${face}`;
  }

  describe() {
    if (!this.card || !this.move()) return "";
    const card = `${nameOf(this.card)} face ${this.up ? "up" : "down"}`;
    return this.isGiving ? `Give ${card}` : `Place ${card} at ${this.segment}`;
  }
}
