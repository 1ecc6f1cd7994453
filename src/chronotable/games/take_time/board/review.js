// A finished attempt's analysis: the move that lost it, and a layout that would have passed.

import { fill, h } from "/shell/dom.js";
import { looseCard } from "./art.js";
import { nameOf, placeInReveal, SEGMENTS } from "./view.js";

/** @import { View } from "./view-types.js" */

/**
 * @typedef {object} Advice
 * @property {number} move
 * @property {number} seat
 * @property {{label: string, passes: number}} made
 * @property {{label: string, passes: number}} better
 * @property {boolean} is_planned
 */

/**
 * @typedef {object} Analysis
 * @property {boolean | null} passable
 * @property {number | null} lost_at
 * @property {Advice | null} [advice]
 * @property {{from: number, next: {seat: number, label: string}, view: View} | null} way
 */

/** @type {import("/shell/types.js").Analyse<Analysis>} */
export function analyse(root, { passable, lost_at: lostAt, way, advice }, review) {
  if (passable === false) fill(root, h("p", {}, "Nobody's move is to blame."));
  if (advice && !way) fill(root, adviceInWords(advice, review.names));
  if (!way) return;
  const { seat, label } = way.next;
  const show = () => review.imagine(way.view, "A passing layout");
  fill(
    root,
    advice
      ? adviceInWords(advice, review.names)
      : h("p", {}, "On what each player knew, no card was a clear mistake."),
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

/** @param {Advice} advice @param {string[]} names */
function adviceInWords({ move, seat, made, better, is_planned: isPlanned }, names) {
  const share = (/** @type {number} */ passes) => `${Math.round(100 * passes)}%`;
  return h(
    "p",
    { class: "advice" },
    h("b", {}, "One thing to do differently. "),
    `At move ${move}, ${names[seat]} chose “${made.label}”. “${better.label}”${isPlanned ? ", the plan's own move," : ""} passes ${share(better.passes)} of the deals that fitted what they knew, against ${share(made.passes)}.`,
  );
}

/** In the order that it is judged, from the Hand. @param {View} view */
function layout({ segments, verdict, by_difference: isByDifference }) {
  if (!verdict) return null;
  const measure = isByDifference ? "difference" : "total";
  const order = SEGMENTS.toSorted((a, b) => placeInReveal(verdict, a) - placeInReveal(verdict, b));
  const piles = order.map((segment) => {
    const [{ cards }, rank] = [segments[segment - 1], verdict.ranks[segment - 1]];
    const label = `Segment ${segment}: ${cards.map(nameOf).join(", ")}; ${measure} ${rank}`;
    return h(
      "li",
      {},
      h(
        "span",
        { role: "img", "aria-label": label },
        h("small", {}, `Seg. ${segment}`),
        cards.map((card) => looseCard(card, true)),
        h("b", {}, isByDifference && "Δ", rank),
      ),
    );
  });
  return [
    h("ol", { class: "passing", "aria-label": "A passing layout" }, piles),
    h("small", {}, `From the Hand, before segment ${verdict.start}, no ${measure} falls.`),
  ];
}
