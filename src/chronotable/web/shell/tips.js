// Anything with `data-tip` explains itself on hover, tap or focus.

import { topLayer } from "./dialog.js";
import { el } from "./dom.js";

const GAP = 8;

export function watchTips() {
  const tip = el("div", { class: "tip", popover: "manual", "aria-hidden": true });
  /** @type {Element | null} */
  let owner = null;
  document.body.append(tip);

  /** @param {EventTarget | null} target */
  function show(target) {
    owner = target instanceof Element ? target.closest("[data-tip]") : null;
    const text = owner?.getAttribute("data-tip");
    tip.togglePopover(false); // showing it anew puts it above a dialog that has opened since
    if (!owner || !text) return;
    tip.textContent = text;
    tip.togglePopover(true);
    const [at, own] = [owner.getBoundingClientRect(), tip.getBoundingClientRect()];
    const left = Math.min(at.left + (at.width - own.width) / 2, innerWidth - own.width - GAP);
    const above = at.top - own.height - GAP;
    const below = Math.min(at.bottom + GAP, innerHeight - own.height);
    tip.style.translate = `${Math.max(GAP, left)}px ${above > GAP ? above : below}px`;
  }

  addEventListener("pointerover", (event) => show(event.target));
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) show(target);
  });
  addEventListener("keydown", (event) => event.key === "Escape" && show(null));
  addEventListener("scroll", () => show(null), true);
  new MutationObserver((changes) => {
    if (!owner || changes.every(({ target }) => target === tip)) return;
    // A finger never leaves, so a tapped button's tip goes once the tap has had its effect.
    const isSpent = owner.closest("button") && matchMedia("(hover: none)").matches;
    if (isSpent || !topLayer().contains(owner)) show(null);
    else if (owner.getAttribute("data-tip") !== tip.textContent) show(owner);
  }).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
    attributeFilter: ["data-tip"],
  });
}
