// The Base: the form that a run starts from.

import { pawn } from "/games/time-stories/pieces.js";
import { h, select, tick } from "/shell/dom.js";
import { inventoryLists } from "./belongings.js";
import { box, button } from "./controls.js";
import { bonusWords } from "./rolls.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */
/** @import { Agent, Bonus } from "./view-types.js" */

/** @param {Child} label @param {Child} control */
const above = (label, control, look = "") =>
  h("label", { class: `above ${look}` }, h("span", {}, label), control);

/** @param {Context} context */
export function base(context) {
  const { view, mayAct } = context;
  const size = select(
    { 2: "2", 3: "3", 4: "4" },
    `${view.agents.length}`,
    (count) => context.command(`set team ${count}`),
    { disabled: !mayAct },
  );
  const names = view.characteristics.join(", ");
  return h(
    "section",
    { class: "base", key: "base", "aria-label": "Set-up" },
    h(
      "p",
      { class: "whole" },
      view.run > 1
        ? "Put the deck back in order. Choose receptacles afresh if you like, share out the items that you kept, remove any bonus that no longer applies, and change the TU if the failure card says so."
        : "Read the Base's cards and choose your receptacles. Copy them here, in the order that you sit, and what they start with under Resources.",
    ),
    h(
      "div",
      { class: "panel whole fields" },
      above(
        "Scenario",
        box(context, "Scenario", view.title, (text) => `title ${text}`),
        "long",
      ),
      above(
        "TU",
        box(context, "TU", view.tu, (text) => `set tu ${text}`),
      ),
      above("Receptacles", size),
      above(
        "Characteristics, with commas",
        box(context, "Characteristics, with commas", names, (text) => `characteristics ${text}`),
        "long",
      ),
    ),
    view.agents.map((agent, number) => receptacle(context, agent, number)),
    inventoryLists(view),
    mayAct && h("div", { class: "whole" }, preferences(context)),
  );
}

/** @param {Context} context @param {Agent} agent @param {number} index */
function receptacle(context, agent, index) {
  const number = index + 1;
  /** @param {string} label @param {string} name @param {number} value */
  const field = (label, name, value) =>
    above(
      label,
      box(context, `Receptacle ${number}: ${label}`, value, (n) => `set ${name} ${n}`),
    );
  return h(
    "div",
    { class: `panel fields own agent-${index}` },
    h(
      "div",
      { class: "named" },
      pawn(agent, index),
      box(context, `Receptacle ${number}: name`, agent.name, (text) => `name ${number} ${text}`),
    ),
    context.view.characteristics.map((name, each) =>
      field(name, `rating ${number} ${each + 1}`, agent.ratings[each]),
    ),
    field("Resistance", `resistance ${number}`, agent.resistance),
    field("LP", `most-lp ${number}`, agent.most_lp),
    agent.bonuses.map((bonus) => keptBonus(context, number, bonus)),
  );
}

/** It may have been another receptacle's, or a lost item's. @param {Context} context @param {number} number @param {Bonus} bonus */
function keptBonus(context, number, bonus) {
  const whose = `${number} ${bonus.characteristic + 1}`;
  const words = bonusWords(context.view, bonus);
  return h(
    "p",
    { class: "kept-bonus", key: whose },
    words,
    context.mayAct &&
      button(`drop ${whose}`, "Remove", () => context.command(`bonus ${whose}`), {
        "aria-label": `Remove: ${words}`,
      }),
  );
}

/** @param {Context} context */
export function preferences(context) {
  return [
    tick(
      "We roll real dice, and enter them on this device",
      context.hasRealDice,
      (isOn) => Object.assign(context, { hasRealDice: isOn }),
      "real-dice",
    ),
    tick(
      "After a failed run, keep only items with the Agency logo",
      context.view.keep_items === "agency",
      (isOn) => context.command(`keep ${isOn ? "agency" : "all"}`),
      "keep",
    ),
  ];
}
