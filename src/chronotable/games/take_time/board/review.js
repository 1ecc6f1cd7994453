// A finished attempt's analysis: the move that lost it, and a layout that would have passed.

import { fill, h } from "/shell/dom.js";
import { looseCard } from "./art.js";
import { nameOf } from "./view.js";

/** @import { View } from "./view-types.js" */

/**
 * @typedef {object} Analysis
 * @property {boolean | null} passable
 * @property {number | null} lost_at
 * @property {{from: number, next: {seat: number, label: string}, view: View} | null} way
 */

/** @type {import("/shell/types.js").Analyse<Analysis>} */
export function analyse(root, { passable, lost_at: lostAt, way }, review) {
  if (passable === false) fill(root, h("p", {}, "Nobody's move is to blame."));
  if (!way) return;
  const { seat, label } = way.next;
  const show = () => review.imagine(way.view, "A passing layout");
  fill(
    root,
    review.markButtons(),
    h(
      "p",
      {},
      lostAt === null
        ? "There were too many layouts to tell which move lost it."
        : `With every card on show, ${review.names[seat]} still had a way: “${label}”. It ends like this:`,
    ),
    layout(way.view),
    h("button", { onclick: show }, "Show a passing layout on the clock"),
  );
}

/** @param {View} view */
function layout({ segments, verdict }) {
  const piles = segments.map(({ cards }, index) => {
    const total = verdict?.totals[index];
    const label = `Segment ${index + 1}: ${cards.map(nameOf).join(", ")}; total ${total}`;
    return h(
      "li",
      {},
      h(
        "span",
        { role: "img", "aria-label": label },
        h("small", {}, `Seg. ${index + 1}`),
        cards.map((card) => looseCard(card, true)),
        h("b", {}, total),
      ),
    );
  });
  return h("ol", { class: "passing", "aria-label": "A passing layout" }, piles);
}
