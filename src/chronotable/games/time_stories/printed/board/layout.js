// The sheet that says how to lay the real table out again, with which a later evening begins.

import { mark, pawn } from "/games/time-stories/pieces.js";
import { h } from "/shell/dom.js";
import { recall, remember } from "/shell/storage.js";
import { inventoryLists } from "./belongings.js";
import { bonusWords } from "./rolls.js";
import { fate } from "./team.js";
import { testInBrief, testsWon } from "./tests.js";
import { placeName } from "./travel.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Agent, View } from "./view-types.js" */

const EVENING_MS = 4 * 3600 * 1000;

/** Whether this device has been away from the table for hours. It is then back. @param {string} id */
export function returnsAfterABreak(id) {
  const now = Date.now();
  const recent = Object.entries(
    recall("printed-seen", /** @type {Record<string, number>} */ ({})),
  ).filter(([, seen]) => now - seen < EVENING_MS);
  remember("printed-seen", { ...Object.fromEntries(recent), [id]: now });
  return !recent.some(([table]) => table === id);
}

/** @param {View} view */
export function layoutSheet(view) {
  const { tu, run, location, locations, agents } = view;
  /** @param {string} title @param {Child[]} lines */
  const part = (title, lines) =>
    lines.length > 0 &&
    h(
      "section",
      { class: "panel list" },
      h("h3", {}, title),
      h(
        "ul",
        {},
        lines.map((each) => h("li", {}, each)),
      ),
    );
  const cards =
    location === null
      ? "Lay out the Base's cards and the plan."
      : ["Lay out the plan, and the cards of ", placeName(locations[location]), "."];
  return h(
    "section",
    { class: "layout", key: "layout", "aria-label": "Lay the table out" },
    h("h2", { class: "whole" }, "Lay the table out"),
    part("The board", [
      `This is run ${run}. Put the time token on ${tu}.`,
      h("span", {}, cards),
      `Give the Captain's die to the player of ${agents[view.captain].name}.`,
    ]),
    part(
      "Receptacles",
      agents.map((agent, index) => receptacle(view, agent, index)),
    ),
    part(
      "Shields still standing",
      view.tests.map((test) => testInBrief(view, test)),
    ),
    inventoryLists(view),
    part(
      "Locations that you know",
      locations.map((place) => [placeName(place), testsWon(place)]),
    ),
  );
}

/** @param {View} view @param {Agent} agent @param {number} index */
function receptacle(view, agent, index) {
  const facts = [
    agent.lp ? `${agent.lp} of ${agent.most_lp} LP` : fate(agent),
    agent.space && `Pawn on ${agent.space}`,
    agent.has_action && "Has yet to act in this TU",
    ...agent.bonuses.map((bonus) => bonusWords(view, bonus)),
  ];
  return [
    pawn(agent, index, agent.name),
    h("span", {}, h("strong", {}, agent.name), `: ${facts.filter(Boolean).join(". ")}.`),
    agent.held && mark("padlock", "Held by a padlock"),
  ];
}
