// What the game itself makes of a finished game. Its `board/review.js` draws all but the headline.

import { ask } from "../api.js";
import { el, fill, h } from "../dom.js";
import { loadAnalyse } from "../games.js";

/** @import { Mark } from "../types.js" */
/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay @param {HTMLElement} headline where the drawer's handle says it too */
export function analysisPanel(replay, headline) {
  const { game } = replay.snapshot;
  const panel = el("section", { class: "analysis", "aria-label": "Analysis" });
  const status = el("p", { class: "headline", role: "status" });

  async function load() {
    status.textContent = "Analysing the game…";
    fill(panel, status);
    const { analysis } = await ask(replay.path("/analysis"));
    if (!analysis) return panel.remove();
    const analyse = await loadAnalyse(game);
    status.textContent = headline.textContent = replay.sentence({ text: analysis.headline });
    const root = el("div", { class: "findings", "data-game": game });
    fill(panel, status, root);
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
  const markButton = (mark) => {
    const onclick = () => replay.jump(mark.move);
    return h("button", { class: "marked", key: mark.move, onclick }, replay.sentence(mark));
  };

  function start() {
    load().catch((error) => {
      status.textContent = error.message;
      fill(panel, status, h("button", { onclick: start }, "Try again"));
    });
  }
  start();
  return panel;
}
