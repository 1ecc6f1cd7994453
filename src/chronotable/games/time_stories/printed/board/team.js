// Each receptacle with its action, and the dialogs that place and correct it.

import { mark, pawn } from "/games/time-stories/pieces.js";
import { classes, h, tick } from "/shell/dom.js";
import { amount, box, button, line, toggle } from "./controls.js";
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
      button(`place ${index}`, space ? `On ${space}` : "Place", () => openPawns(context), {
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

/** Beside a roll, a phone has room for one button, which leads to the others. @param {Context} context @param {Agent} agent @param {number} index */
function actions(context, agent, index) {
  const openOthers = () =>
    context.open(agent.name, () => h("div", { class: "others" }, otherActions(context, index)));
  return h(
    "div",
    { class: classes("deeds", agent.odds.length > 0 && "rolls") },
    agent.odds.map((odds) => rollButton(context, index, odds)),
    otherActions(context, index),
    agent.odds.length > 0 &&
      button(`others ${index}`, "Bonus, move…", openOthers, {
        class: "others",
        disabled: !context.mayAct,
      }),
  );
}

/** @param {Context} context @param {number} index */
function otherActions(context, index) {
  const { agents, rules } = context.view;
  const { odds = [], rest_lp: lost = 0 } = agents[index] ?? {};
  const rest = `rest ${index + 1}`;
  const mayGo = rules.spaces.some((space) => context.offers(`go ${index + 1} ${space}`));
  const nothing = ["Nothing", lost > 0 && h("small", {}, `−${lost} LP`)];
  return [
    odds.length > 0 &&
      button(`bonus ${index}`, "Bonus", () => openBonus(context, index), {
        disabled: !context.mayAct,
      }),
    button(`go ${index}`, "Move", () => openMove(context, index), { disabled: !mayGo }),
    button(rest, nothing, () => context.closeAfter(context.move(rest)), {
      disabled: !context.offers(rest),
    }),
  ];
}

/** @param {Context} context @param {number} index */
function openMove(context, index) {
  /** @param {string} space */
  const spaceButton = (space) => {
    const move = `go ${index + 1} ${space}`;
    const there = context.view.agents.map(
      (agent, each) => agent.space === space && pawn(agent, each, agent.name),
    );
    return button(space, [space, there], () => context.closeAfter(context.move(move)), {
      "aria-label": `Space ${space}`,
      disabled: !context.offers(move),
    });
  };
  context.open(`Move ${context.view.agents[index].name}`, () => [
    h("p", {}, "This is the agent's action for this TU."),
    h("div", { class: "spaces" }, context.view.rules.spaces.map(spaceButton)),
  ]);
}

/** Every pawn at once, since all agents enter together. @param {Context} context */
function openPawns(context) {
  /** @param {number} index @param {string} space */
  const place = (index, space) => {
    const { agents } = context.view;
    const where = agents[index].space === space ? "nowhere" : space;
    const isLast = agents.every((agent, each) => each === index || agent.space || !agent.lp);
    const request = context.command(`place ${index + 1} ${where}`);
    if (isLast) context.closeAfter(request);
  };
  /** @param {Agent} agent @param {number} index */
  const row = (agent, index) => {
    const spaces = context.view.rules.spaces.map((space) =>
      toggle(`${index} ${space}`, space, agent.space === space, () => place(index, space)),
    );
    const legend = h("legend", {}, agent.name);
    return agent.lp > 0 && h("fieldset", {}, legend, h("div", { class: "choices" }, spaces));
  };
  context.open("Place the pawns", () => [
    h("p", {}, "This is free: on entering, or when a card orders it. Tap again to take one off."),
    context.view.agents.map(row),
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
