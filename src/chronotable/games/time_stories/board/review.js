// A finished mission's analysis: each run's route on the plan, and where its TU went.

import { field, fill, h, s, select } from "/shell/dom.js";

/**
 * A stay at one place. `travel` is what leaving it cost.
 * @typedef {{move: number, title: string, x: number, y: number, plan: string | null,
 *   actions: number, travel: number, setbacks: number, gained: number}} Stop
 */
/** @typedef {{move: number, tu: number, left: number, ending: string | null, stops: Stop[]}} Run */
/** @typedef {Parameters<import("/shell/types.js").Analyse>[2]} Review */

/** @type {["actions" | "travel" | "setbacks", string, string][]} */
const USES = [
  ["actions", "Act", "TU that the group chose to spend here."],
  ["travel", "Travel", "TU that it cost to leave."],
  ["setbacks", "Lost", "TU lost to time shields and cards."],
];

/** @type {import("/shell/types.js").Analyse<{runs: Run[]}>} */
export function analyse(root, { runs }, review) {
  if (!runs.length) return;
  const titles = runs.map(({ ending }, index) => `Run ${index + 1}: ${ending ?? "given up"}`);
  /** @param {number} index @param {number} move */
  function draw(index, move) {
    const run = runs[index];
    const chooser = select(Object.entries(titles), `${index}`, (other) => draw(Number(other), -1));
    const body = [route(run, review), ledger(run, move, review)];
    fill(root, field("Route of", chooser), h("div", { class: "run-review", key: index }, body));
  }
  const runAt = (/** @type {number} */ move) => runs.findLastIndex((run) => run.move <= move);
  return (move) => draw(Math.max(0, runAt(move)), move);
}

/** One map for each plan that the run used. @param {Run} run @param {Review} review */
function route({ stops }, review) {
  const placed = stops.map((stop, index) => ({ ...stop, index }));
  return [...new Set(placed.map(({ plan }) => plan))].map((plan) => {
    const own = placed.filter((stop) => stop.plan === plan);
    const legs = own.slice(1).flatMap(({ x, y, index }, at) => {
      const from = own[at];
      return from.index + 1 === index ? `M${from.x} ${from.y}L${x} ${y}` : [];
    });
    const pins = [...new Set(own.map(({ title }) => title))].map((title) => {
      const visits = own.filter((stop) => stop.title === title);
      const style = { left: `${visits[0].x}%`, top: `${visits[0].y}%` };
      return h("b", { style, "data-tip": title }, visits.map(({ index }) => index + 1).join(", "));
    });
    const label = `The route: ${own.map(({ title }) => title).join(", then ")}`;
    return h(
      "div",
      { class: "route", role: "img", "aria-label": label },
      plan && h("img", { alt: "", src: review.art(plan) }),
      s(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        s("path", { d: legs.join("") }),
      ),
      pins,
    );
  });
}

/** @param {Run} run @param {number} move @param {Review} review */
function ledger({ stops, tu, left }, move, review) {
  const here = stops.findLastIndex((stop) => stop.move <= move);
  const sum = (/** @type {"actions" | "travel" | "setbacks" | "gained"} */ use) =>
    stops.reduce((total, stop) => total + stop[use], 0);
  const rows = stops.map((stop, index) =>
    h(
      "tr",
      { "aria-current": index === here ? "step" : null },
      h(
        "th",
        { scope: "row" },
        h(
          "button",
          { class: "quiet", key: stop.move, onclick: () => review.go(stop.move) },
          `${index + 1}. ${stop.title}`,
        ),
      ),
      USES.map(([use]) => h("td", {}, stop[use] || "·")),
    ),
  );
  const gained = sum("gained") ? `, gained ${sum("gained")}` : "";
  return h(
    "table",
    { class: "ledger" },
    h("caption", {}, `Began with ${tu} TU${gained} and ended with ${left}.`),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "col" }, "Place"),
        USES.map(([, title, tip]) => h("th", { scope: "col", "data-tip": tip }, title)),
      ),
    ),
    h("tbody", {}, rows),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("th", { scope: "row" }, "In all"),
        USES.map(([use]) => h("td", {}, sum(use))),
      ),
    ),
  );
}
