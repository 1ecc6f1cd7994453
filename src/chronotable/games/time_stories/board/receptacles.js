// The receptacles' sheets, with their belongings.

import { classes, h } from "/shell/dom.js";
import { button, prose, unseen } from "./context.js";
import { mark, pawn, token } from "./pieces.js";
import { choiceButtons, pageCard } from "./reading.js";

/** @import { Context } from "./context.js" */
/** @import { Agent, Body, Counter, Item, Power } from "./view-types.js" */

/** @param {Context} context */
export function receptacleSheets(context) {
  return context.view.agents.map(
    (agent, number) => agent.body && sheet(context, agent, agent.body, number),
  );
}

/** @param {Context} context @param {Agent} agent @param {Body} body @param {number} number */
function sheet(context, agent, body, number) {
  const { view, snapshot } = context;
  const isCaptain = view.agents.find((each) => each.seat === view.captain) === agent;
  const life = `${agent.lp} of ${body.lp} LP`;
  const fate = agent.back_at === null ? "Dead" : `Dead: back at ${agent.back_at} TU`;
  const details = () => context.open(body.title, () => portrait(context, body));
  return h(
    "article",
    {
      class: classes("sheet", `agent-${number}`, !agent.lp && "dead", agent.owes && "owes"),
      "data-agent": number,
    },
    button(
      `sheet-${number}`,
      [unseen("About"), context.picture(body, { alt: "" }), pawn(agent, number)],
      details,
      {
        class: "likeness",
        "data-tip": body.powers.map(powerTip).join("\n") || null,
      },
    ),
    h(
      "header",
      {},
      h("h3", {}, body.title),
      h(
        "small",
        {},
        agent.seat === snapshot.seat ? "You" : context.nameOf(agent.seat),
        isCaptain && mark("captain", "The Time Captain settles a tied vote"),
        agent.held && mark("padlock", "Held by a padlock"),
      ),
      h(
        "p",
        { class: "life", role: "img", "aria-label": life },
        agent.lp
          ? Array.from({ length: Math.max(body.lp, agent.lp) }, (_, n) =>
              h("span", { class: classes(n >= agent.lp && "lost") }, mark("heart", life)),
            )
          : fate,
      ),
    ),
    ratings(context, body),
    h(
      "div",
      { class: "belongings" },
      body.powers.filter((power) => power.ready_at !== null).map(restingPower),
      agent.counters.map((each) => belonging(context, number, each)),
      agent.items.map((each) => belonging(context, number, each)),
    ),
    agent.choices.map((choice, index) => {
      const buttons = choiceButtons(
        context,
        choice,
        [agent],
        () => `use ${agent.name} ${index + 1}`,
      );
      return Array.isArray(buttons) && buttons;
    }),
  );
}

/** @param {Context} context @param {Body} body */
function ratings({ view }, body) {
  const rating = (/** @type {string} */ name, /** @type {number} */ value, tip = "") =>
    h("li", { "data-tip": tip || `${name}: the dice rolled` }, h("b", {}, value), name);
  return h(
    "ul",
    { class: "ratings" },
    view.skills.map((skill, index) => rating(skill, body.skills[index])),
    rating(
      "Resist",
      body.resistance,
      `Resistance: more skulls than this cost ${view.rules.riposte_lp} LP`,
    ),
  );
}

/** A receptacle in full. @param {Context} context @param {Body} body */
export function portrait(context, body) {
  return h(
    "div",
    { class: "portrait" },
    context.picture(body),
    h(
      "div",
      {},
      h("h3", {}, body.title),
      h("small", {}, [`${body.lp} LP`, ...body.traits].join(" · ")),
    ),
    ratings(context, body),
    prose(body.text),
    body.powers.map(powerLine),
  );
}

/** @param {Power} power */
function powerText({ text, ready_at: readyAt }) {
  return text + (readyAt === null ? "" : readyAt < 0 ? " Spent." : ` Ready at ${readyAt} TU.`);
}

const powerTip = (/** @type {Power} */ power) => `${power.title}. ${powerText(power)}`;
const powerLine = (/** @type {Power} */ power) =>
  h("p", { class: "power" }, h("b", {}, `${power.title}. `), powerText(power));

/** @param {Power} power */
function restingPower(power) {
  const tip = { tabindex: 0, "data-tip": powerTip(power) };
  return h("span", { class: "chip resting", ...tip }, power.title);
}

/** @param {Counter} counter */
export function counterFace({ look, title, amount }) {
  return look ? [token(look), title] : [`${title}: `, h("b", {}, amount)];
}

/** @param {Context} context @param {number} owner @param {Item | Counter} thing */
function belonging(context, owner, thing) {
  const label =
    "amount" in thing
      ? counterFace(thing)
      : [thing.agency && mark("logo", "Agency logo: always kept between runs"), thing.title];
  const open = () => context.open(thing.title, () => aboutBelonging(context, owner, thing));
  return button(`thing-${owner}-${thing.name}`, label, open, { class: "chip thing" });
}

/** @param {Context} context @param {number} owner @param {Item | Counter} thing */
function aboutBelonging(context, owner, thing) {
  const { agents } = context.view;
  const giver = agents[owner];
  const page = "page" in thing ? context.page(thing.page) : undefined;
  const takers = giver.may_pass_to.map((number) => agents[number]);
  const pass = async (/** @type {Agent} */ taker) => {
    if (await context.table.command(`pass ${thing.name} ${giver.name} ${taker.name}`))
      context.close();
  };
  const what = "amount" in thing ? "Pass one" : "Pass it";
  const plain = "text" in thing ? thing.text : "Only its holder can read it.";
  return [
    page ? pageCard(context, page) : prose(plain),
    "powers" in thing && thing.powers.map(powerLine),
    thing.may_pass &&
      context.isPlaying &&
      h(
        "div",
        { class: "actions" },
        takers.map((taker) =>
          button(`pass-${taker.name}`, `${what} to ${taker.body?.title}`, () => pass(taker)),
        ),
        !takers.length &&
          h("small", {}, "It can be passed to an agent on the same space, for free."),
      ),
  ];
}
