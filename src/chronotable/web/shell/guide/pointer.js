// Points at a thing on the page, and goes on pointing as the board redraws. coach.css draws the ring.

import { topLayer } from "../dialog.js";

/** Keeps `data-pointed` on the first of some selectors that is in sight. */
export class Pointer {
  /** @type {string[]} */
  #selectors = [];
  /** @type {HTMLElement | SVGElement | null} */
  #target = null;
  #matched = "";

  constructor() {
    const watched = { childList: true, subtree: true, attributes: true };
    new MutationObserver(() => this.#find()).observe(document.body, watched);
    addEventListener("resize", () => this.#find());
  }

  /** @param {string[]} selectors */
  aim(selectors) {
    this.#selectors = selectors;
    this.#find();
  }

  focus() {
    const canFocus = this.#target?.matches("button, input, [tabindex]");
    /** @type {HTMLElement | null} */ (
      canFocus ? this.#target : document.querySelector(".board")
    )?.focus();
  }

  #find() {
    const within = topLayer();
    const inSight = (/** @type {string} */ selector) =>
      [...within.querySelectorAll(selector)].find((each) => each.getClientRects().length > 0);
    const matched = this.#selectors.find(inSight) ?? "";
    const target = /** @type {HTMLElement | SVGElement | null} */ (
      matched ? inSight(matched) : null
    );
    if (target !== this.#target) this.#target?.removeAttribute("data-pointed");
    target?.toggleAttribute("data-pointed", true);
    if (matched !== this.#matched) target?.scrollIntoView({ block: "nearest", inline: "nearest" });
    [this.#target, this.#matched] = [target, matched];
  }
}
