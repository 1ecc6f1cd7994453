// The bots' plan in words: its rule, how the planning stands, and afterwards where the bots left it.

import { h } from "/shell/dom.js";
import { briefingOf, plannerOf } from "./view.js";

/** @import { Briefing, Snapshot } from "./view.js" */

const GHOSTS_KEY =
  "Ghosts are the dashed cards: # is the order, and the large number the value wanted. A card covers the first free ghost of its segment. Pass over two ghosts to get one point nearer.";
const CHART_KEY =
  "Each segment says how many cards it wants, of which values, and about what total: “2× 4–6 ≈ 10” is two from 4 to 6, about 10 in all.";

/** What is amiss or still to come, in a sentence, or else nothing. @param {Snapshot} snapshot */
export function planStatus(snapshot) {
  const planning = plannerOf(snapshot)?.planning;
  if (planning === "thinking") return "The bots are working out their plan…";
  if (planning === "failed") return "The bots could not work out a plan to show.";
  const unmet = briefingOf(snapshot)?.unmet ?? [];
  if (!unmet.length) return "";
  const which = unmet.length > 1 ? "targets on segments" : "target on segment";
  return `The bots cannot meet the ${which} ${unmet.join(", ")}, and plan without it.`;
}

/** @param {Snapshot} snapshot @param {Briefing} briefing */
export function planInWords(snapshot, { text, tips = [], ghosts }) {
  const others = snapshot.seats.filter(
    ({ level }) => level === "random" || (ghosts && level === "easy"),
  );
  return [
    h("p", {}, text),
    tips.map((tip) => h("p", {}, tip)),
    h("p", { class: "muted" }, ghosts ? GHOSTS_KEY : CHART_KEY),
    others.map(({ name, level }) =>
      h("p", { class: "muted" }, `${name} (${level}) does not follow this plan.`),
    ),
  ];
}

/** @param {Snapshot} snapshot */
export function planNotes(snapshot) {
  if (snapshot.over) return departures(snapshot);
  const [briefing, status] = [briefingOf(snapshot), planStatus(snapshot)];
  if (!briefing && !status) return null;
  return [
    h("h3", {}, "The bots' plan"),
    status && h("p", { class: "plan-status" }, status),
    briefing && planInWords(snapshot, briefing),
  ];
}

/** @param {Snapshot} snapshot */
function departures({ seats }) {
  const rows = seats.flatMap(({ name, debriefing = [] }) =>
    debriefing.map((text) => h("li", {}, h("b", {}, `${name}. `), text)),
  );
  if (!rows.length) return null;
  return [h("h3", {}, "Where the bots left the plan"), h("ul", { class: "departures" }, rows)];
}
