// The receptacles' sheets, with their belongings.

import { classes, h } from "/shell/dom.js";
import { button, prose, unseen } from "./desk.js";
import { mark, pawn, token } from "./pieces.js";
import { choiceButtons, pageCard } from "./reading.js";

/** @import { Desk } from "./desk.js" */
/** @import { Agent, Body, Counter, Item, Power } from "./view.js" */

/** @param {Desk} desk */
export function crew(desk) {
  return desk.view.agents.map(
    (agent, number) => agent.body && sheet(desk, agent, agent.body, number),
  );
}

/** @param {Desk} desk @param {Agent} agent @param {Body} body @param {number} number */
function sheet(desk, agent, body, number) {
  const { view, snapshot } = desk;
  const isCaptain = view.agents.find((each) => each.seat === view.captain) === agent;
  const life = `${agent.lp} of ${body.lp} LP`;
  const fate = agent.back_at === null ? "Dead" : `Dead: back at ${agent.back_at} TU`;
  const details = () => desk.open(body.title, () => portrait(desk, body));
  return h(
    "article",
    {
      class: classes("sheet", `agent-${number}`, !agent.lp && "dead", agent.owes && "owes"),
      "data-agent": number,
    },
    button(
      `sheet-${number}`,
      [unseen("About"), desk.picture(body, { alt: "" }), pawn(agent, number)],
      details,
      {
        class: "likeness",
        "data-tip": body.powers.map((power) => powerLine(power).textContent).join("\n") || null,
      },
    ),
    h(
      "header",
      {},
      h("h3", {}, body.title),
      h(
        "small",
        {},
        agent.seat === snapshot.seat ? "You" : desk.nameOf(agent.seat),
        isCaptain && mark("captain", "The Time Captain settles a tied vote"),
        agent.held && mark("padlock", "Held by a padlock"),
      ),
      h(
        "p",
        { class: "life", role: "img", "aria-label": life },
        agent.lp
          ? Array.from({ length: body.lp }, (_, n) =>
              h("span", { class: classes(n >= agent.lp && "lost") }, mark("heart", life)),
            )
          : fate,
      ),
    ),
    ratings(desk, body),
    h(
      "div",
      { class: "belongings" },
      body.powers.filter((power) => power.ready_at !== null).map(restingPower),
      agent.counters.map((each) => belonging(desk, number, each)),
      agent.items.map((each) => belonging(desk, number, each)),
    ),
    agent.choices.map((choice, index) => {
      const buttons = choiceButtons(desk, choice, [agent], () => `use ${agent.name} ${index + 1}`);
      return Array.isArray(buttons) && buttons;
    }),
  );
}

/** @param {Desk} desk @param {Body} body */
function ratings({ view }, body) {
  const rating = (/** @type {string} */ name, /** @type {number} */ value, tip = "") =>
    h("li", { "data-tip": tip || `${name}: the dice rolled` }, h("b", {}, value), name);
  return h(
    "ul",
    { class: "ratings" },
    view.skills.map((skill, index) => rating(skill, body.skills[index])),
    rating("Resist", body.resistance, "Resistance: more skulls than this cost 1 LP"),
  );
}

/** A receptacle in full. @param {Desk} desk @param {Body} body */
export function portrait(desk, body) {
  return h(
    "div",
    { class: "portrait" },
    desk.picture(body),
    h(
      "div",
      {},
      h("h3", {}, body.title),
      h("small", {}, [`${body.lp} LP`, ...body.traits].join(" · ")),
    ),
    ratings(desk, body),
    prose(body.text),
    body.powers.map(powerLine),
  );
}

/** @param {Power} power */
function powerLine({ title, text, ready_at: readyAt }) {
  const rest = readyAt === null ? "" : readyAt < 0 ? " Spent." : ` Ready at ${readyAt} TU.`;
  return h("p", { class: "power" }, h("b", {}, `${title}. `), text, rest);
}

/** @param {Power} power */
function restingPower(power) {
  const tip = { tabindex: 0, "data-tip": powerLine(power).textContent };
  return h("span", { class: "chip resting", ...tip }, power.title);
}

/** @param {Counter} counter */
export function counterFace({ look, title, amount }) {
  return look ? [token(look), title] : [`${title}: `, h("b", {}, amount)];
}

/** @param {Desk} desk @param {number} owner @param {Item | Counter} thing */
function belonging(desk, owner, thing) {
  const label =
    "amount" in thing
      ? counterFace(thing)
      : [thing.agency && mark("logo", "Agency logo: always kept between runs"), thing.title];
  const open = () => desk.open(thing.title, () => aboutBelonging(desk, owner, thing));
  return button(`thing-${owner}-${thing.name}`, label, open, { class: "chip thing" });
}

/** @param {Desk} desk @param {number} owner @param {Item | Counter} thing */
function aboutBelonging(desk, owner, thing) {
  const { agents } = desk.view;
  const giver = agents[owner];
  const page = "page" in thing ? desk.page(thing.page) : undefined;
  const takers = agents.filter(
    (taker) =>
      taker !== giver &&
      taker.lp * giver.lp > 0 &&
      taker.space === giver.space &&
      (desk.mine.includes(giver) || desk.mine.includes(taker)),
  );
  const pass = async (/** @type {Agent} */ taker) => {
    if (await desk.table.command(`pass ${thing.name} ${giver.name} ${taker.name}`)) desk.close();
  };
  const what = "amount" in thing ? "Pass one" : "Pass it";
  const plain = "text" in thing ? thing.text : "Only its holder can read it.";
  return [
    page ? pageCard(desk, page) : prose(plain),
    "powers" in thing && thing.powers.map(powerLine),
    thing.may_pass &&
      desk.isPlaying &&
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
