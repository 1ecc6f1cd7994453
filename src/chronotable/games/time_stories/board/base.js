// The Base: the briefing and the choice of receptacles, and the debrief when all is over.

import { classes, h } from "/shell/dom.js";
import { button, prose } from "./context.js";
import { pageCard } from "./reading.js";
import { portrait } from "./receptacles.js";

/** @import { Context } from "./context.js" */
/** @import { Body, Debrief, Page } from "./view-types.js" */

// No mission's own text says this, since a mission can also be played on paper.
const AFTER_A_FIRST_RUN =
  "Your Journal keeps every card that you have seen. Once the run has begun, Shortcuts can queue what you already know how to do.";

/** @param {Context} context */
export function base(context) {
  const { view } = context;
  const cards = view.base.map((id, index) =>
    pageCard(context, /** @type {Page} */ (context.page(id)), {
      badge: h("span", { class: "letter" }, "ABCDEFG"[index]),
    }),
  );
  return [
    view.past.length
      ? [ending(context, false), view.past.length === 1 && h("p", {}, AFTER_A_FIRST_RUN)]
      : [h("h2", {}, "Briefing"), h("div", { class: "briefing" }, cards)],
    h("h2", {}, "Receptacles"),
    h(
      "div",
      { class: "faces bodies" },
      view.receptacles.map((body) => offer(context, body)),
    ),
  ];
}

/** @param {Context} context @param {Body} body */
function offer(context, body) {
  const move = `take ${body.name}`;
  const wearer = context.view.agents.find((agent) => agent.name === body.name);
  const label = wearer ? `Taken by ${context.nameOf(wearer.seat)}` : `Be ${body.title}`;
  return h(
    "article",
    { key: body.name, class: classes("face", wearer && "taken") },
    portrait(context, body),
    button(move, label, () => context.intend(move), {
      class: wearer ? "" : "primary",
      disabled: !context.can(move),
    }),
  );
}

/** @param {Context} context @param {boolean} isSuccess */
function ending(context, isSuccess) {
  const page = /** @type {Page} */ (context.page(context.view.past.at(-1)?.ending ?? null));
  return h(
    "section",
    { class: classes("ending", isSuccess && "success") },
    context.picture(page),
    h("div", {}, h("h2", {}, page.title), prose(page.text)),
  );
}

/** @param {Context} context @param {Debrief} found */
export function debrief(context, found) {
  const { snapshot, table } = context;
  const figure = (/** @type {number | string} */ value, /** @type {string} */ label) =>
    h("li", {}, h("b", {}, value), label);
  const missed = (/** @type {string} */ what, /** @type {string[]} */ titles) =>
    titles.length > 0 &&
    h(
      "details",
      { key: what },
      h("summary", {}, `${what} (${titles.length})`),
      h("p", {}, titles.join(" · ")),
    );
  return [
    found.given_up
      ? h("section", { class: "ending" }, h("h2", {}, "The mission was given up"))
      : ending(context, snapshot.returns?.[0] === 1),
    h("h2", {}, "Debrief"),
    h(
      "ul",
      { class: "figures" },
      figure(found.runs, found.runs === 1 ? "run" : "runs"),
      figure(found.spent, "TU spent"),
      figure(`${found.cards_read} of ${found.cards}`, "cards read"),
      figure(`${found.endings_seen} of ${found.endings}`, "endings seen"),
    ),
    missed("Places never seen", found.missed_places),
    missed("Things never found", found.missed_items),
    snapshot.may_replace &&
      snapshot.seat !== null &&
      h(
        "div",
        { class: "actions offers" },
        snapshot.series.offers.map(({ label, options }) =>
          button(label, label, () => table.next(options), { class: "primary" }),
        ),
        button("next", "Change the options…", () => table.chooseNext()),
      ),
  ];
}
