// Each receptacle with its action, and the dialogs that place and correct it.

import { mark, pawn } from "/games/time-stories/pieces.js";
import { classes, h, tick } from "/shell/dom.js";
import { amount, box, button, line, moveButton } from "./controls.js";
import { bonusWords, openBonus, rollButton } from "./rolls.js";

/** @import { Context } from "./context.js" */
/** @import { Agent } from "./view-types.js" */

/** @param {Context} context */
export function team(context) {
  const cards = context.view.agents.map((agent, index) => agentCard(context, agent, index));
  return h("section", { class: "agents", "aria-label": "The team" }, cards);
}

/** @param {Agent} agent */
export function fate({ back_at: tu }) {
  return tu === null ? "Dead for this run" : `Dead, and returns at ${tu} TU`;
}

/** @param {Context} context @param {Agent} agent @param {number} index */
function agentCard(context, agent, index) {
  const { view, mayAct } = context;
  const { name, lp, space } = agent;
  const look = classes("panel own", `agent-${index}`, agent.has_action && "to-act", !lp && "dead");
  const ratings = view.characteristics.map((each, n) => `${each}\u00a0${agent.ratings[n]}`);
  const label = [
    pawn(agent, index, name),
    h("strong", {}, name),
    view.captain === index && mark("captain", "Time Captain"),
    agent.held && mark("padlock", "Held by a padlock"),
    h("span", { class: "life" }, mark("heart", "LP"), `${lp}/${agent.most_lp}`),
  ];
  return h(
    "article",
    { class: look, "aria-label": name },
    h(
      "header",
      {},
      button(`agent ${index}`, label, () => openAgent(context, index), {
        class: "who",
        disabled: !mayAct,
      }),
      button(`place ${index}`, space ? `On ${space}` : "Place", () => openSpaces(context, index), {
        disabled: !mayAct || !lp || view.location === null,
      }),
    ),
    h(
      "small",
      { class: "ratings" },
      [...ratings, `Resistance\u00a0${agent.resistance}`].join(" · "),
    ),
    lp ? actions(context, agent, index) : h("p", { class: "deeds" }, fate(agent)),
    agent.bonuses.map((bonus) => h("small", {}, bonusWords(view, bonus))),
  );
}

/** @param {Context} context @param {Agent} agent @param {number} index */
function actions(context, agent, index) {
  const number = index + 1;
  const mayGo = context.view.rules.spaces.some((space) => context.offers(`go ${number} ${space}`));
  const cost = agent.rest_lp > 0 && h("small", {}, `−${agent.rest_lp} LP`);
  return h(
    "div",
    { class: "deeds" },
    agent.odds.map((odds) => rollButton(context, index, odds)),
    agent.odds.length > 0 &&
      button(`bonus ${index}`, "Bonus", () => openBonus(context, index), {
        disabled: !context.mayAct,
      }),
    button(`go ${index}`, "Move", () => openSpaces(context, index, true), { disabled: !mayGo }),
    moveButton(context, `rest ${number}`, ["Nothing", cost]),
  );
}

/** @param {Context} context @param {number} index */
function openSpaces(context, index, isAction = false) {
  const { name } = context.view.agents[index];
  /** @param {string} space */
  const choose = (space) =>
    context.closeAfter(
      isAction
        ? context.move(`go ${index + 1} ${space}`)
        : context.command(`place ${index + 1} ${space}`),
    );
  /** @param {string} space */
  const spaceButton = (space) => {
    const there = context.view.agents.map(
      (agent, each) => agent.space === space && pawn(agent, each, agent.name),
    );
    return button(space, [space, there], () => choose(space), { "aria-label": `Space ${space}` });
  };
  context.open(`${isAction ? "Move" : "Place"} ${name}`, () => [
    h(
      "p",
      {},
      isAction
        ? "This is the agent's action for this TU."
        : "This is free: on entering, on returning from death, or when a card orders it.",
    ),
    h("div", { class: "spaces" }, context.view.rules.spaces.map(spaceButton)),
    !isAction && button("nowhere", "Take the pawn off", () => choose("nowhere")),
  ]);
}

/** @param {Context} context @param {number} index */
function openAgent(context, index) {
  const number = index + 1;
  /** @param {string} label @param {string} name @param {number} value */
  const row = (label, name, value) => line(label, amount(context, label, name, value));
  /** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => string} command */
  const flag = (label, isOn, command) =>
    tick(label, isOn, (on) => context.command(command(on)), label);
  context.open(`Receptacle ${number}`, () => {
    const { agents, characteristics, captain } = context.view;
    const agent = agents[index];
    if (!agent) return h("p", {}, "It has left the team.");
    return [
      box(context, "Name", agent.name, (text) => `name ${number} ${text}`),
      row("LP", `lp ${number}`, agent.lp),
      agent.lp
        ? [
            flag("Held by a padlock", agent.held, (on) => `set held ${number} ${+on}`),
            flag("Has an action", agent.has_action, (on) => `set acted ${number} ${+!on}`),
          ]
        : row("Returns at TU (0 for never)", `marker ${number}`, agent.back_at ?? 0),
      characteristics.map((name, n) => row(name, `rating ${number} ${n + 1}`, agent.ratings[n])),
      row("Resistance", `resistance ${number}`, agent.resistance),
      row("Full LP", `most-lp ${number}`, agent.most_lp),
      button("captain", "Make Time Captain", () => context.command(`set captain ${number}`), {
        disabled: captain === index,
      }),
    ];
  });
}
