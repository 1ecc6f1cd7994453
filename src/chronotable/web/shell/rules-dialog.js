// A game's rules inside the table, with a search that narrows them down.

import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/** @import { Board, Cover } from "./types.js" */

/** @param {Cover} cover @param {Board | null} board */
export function openRules(cover, board) {
  const text = el("div", { class: "rules", "data-game": cover.name }, board?.rules?.());
  const found = el("p", { class: "muted", role: "status" });
  const search = el("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the rules",
  });
  search.addEventListener("input", () => {
    const count = narrow(text, search.value.toLowerCase().split(/\s+/).filter(Boolean));
    found.textContent = search.value.trim() ? `${count} found` : "";
  });
  openDialog(`${cover.title}: rules`, search, found, text).classList.add("wide");
}

/**
 * Hides the passages that lack a word, and the headings left with nothing under them.
 * @param {HTMLElement} text @param {string[]} words
 */
function narrow(text, words) {
  /** @type {NodeListOf<HTMLElement>} */
  const parts = text.querySelectorAll("h2, h3, h4, p, li, dd");
  let [count, heading] = [0, /** @type {HTMLElement | null} */ (null)];
  for (const part of parts) {
    if (part.matches("h2, h3, h4")) {
      heading = part;
      part.hidden = words.length > 0;
      continue;
    }
    const term = /** @type {HTMLElement | null} */ (
      part.matches("dt + dd") ? part.previousElementSibling : null
    );
    const said = [heading, term, part]
      .map((each) => each?.textContent)
      .join(" ")
      .toLowerCase();
    part.hidden = !words.every((word) => said.includes(word));
    if (term) term.hidden = part.hidden;
    if (!part.hidden && heading) heading.hidden = false;
    count += Number(!part.hidden);
  }
  return count;
}
