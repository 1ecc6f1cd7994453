// What the game itself makes of a finished game. Its `board/review.js` draws all but the headline.

import { ask } from "../api.js";
import { fill, h } from "../dom.js";

/** @import { Analyse, Mark } from "../types.js" */
/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay @param {HTMLElement} headline where the drawer's handle says it too */
export function analysisPanel(replay, headline) {
  const { game } = replay.snapshot;
  const panel = h("section", { class: "analysis", "aria-label": "Analysis" });
  const status = h("p", { class: "headline", role: "status" });

  async function load() {
    status.textContent = "Analysing the game…";
    fill(panel, status);
    const { analysis } = await ask(replay.path("/analysis"));
    if (!analysis) return panel.remove();
    /** @type {{analyse: Analyse}} */
    const { analyse } = await import(`/games/${game}/review.js`);
    status.textContent = headline.textContent = replay.sentence({ text: analysis.headline });
    const root = h("div", { class: "findings", "data-game": game });
    panel.append(root);
    const follow = analyse(root, analysis, {
      names: replay.seats.map(({ name }) => name),
      go: (move) => replay.jump(move),
      imagine: (view, aside) => replay.imagine(view, aside),
      art: (name) => replay.art(name),
      markButtons: () => analysis.marks.map(markButton),
    });
    replay.addEventListener("position", () => follow?.(replay.move));
    follow?.(replay.wanted);
    replay.mark(analysis.marks);
  }

  /** @param {Mark} mark */
  const markButton = (mark) =>
    h("button", { class: "marked", onclick: () => replay.jump(mark.move) }, replay.sentence(mark));

  function start() {
    load().catch((error) => {
      status.textContent = error.message;
      fill(panel, status, h("button", { onclick: start }, "Try again"));
    });
  }
  start();
  return panel;
}
