// The time track, with the markers of returning agents and of timers.

import { classes, h } from "/shell/dom.js";
import { mark, pawn } from "./pieces.js";

/** @import { Context } from "./context.js" */

const LOW_TU = 5;

/** @param {Context} context */
export function track({ view }) {
  const most = Math.max(view.allowance, view.tu);
  const cell = (/** @type {number} */ tu) =>
    h(
      "div",
      { class: classes(tu > view.tu && "spent", tu === view.tu && "now", tu % 5 === 0 && "fifth") },
      h("span", { "aria-hidden": true }, tu),
      view.agents.map(
        (agent, number) =>
          agent.back_at === tu && pawn(agent, number, `${agent.body?.title} returns at ${tu} TU`),
      ),
      view.timers.includes(tu) && mark("timer", `Something happens at ${tu} TU`),
    );
  return [
    h(
      "p",
      { class: classes("clock", view.tu <= LOW_TU && "low"), "data-tip": "Temporal Units left" },
      h("strong", {}, view.tu),
      " TU",
    ),
    h(
      "div",
      { class: "cells" },
      Array.from({ length: most + 1 }, (_, index) => cell(most - index)),
    ),
    h("p", { class: "run" }, "Run ", h("strong", {}, view.run)),
  ];
}
