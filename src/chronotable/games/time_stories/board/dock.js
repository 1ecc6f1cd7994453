// The strip along the bottom: whom the game waits for, the last roll, and the group's decisions.

import { classes, h } from "/shell/dom.js";
import { listed } from "/shell/names.js";
import { button } from "./context.js";
import { harmlessRest, inWords, standingOrders } from "./orders.js";
import { die, pawn, shield } from "./pieces.js";
import { openPlan } from "./plan.js";

/** @import { Context } from "./context.js" */
/** @import { Option } from "./view-types.js" */

const MOST_MOMENTS = 2;

/** @param {Context} context */
export function dock(context) {
  const { prompt } = context.snapshot;
  const isVote = context.view.phase === "ballot";
  return [
    context.moments.slice(-MOST_MOMENTS).map((line) => moment(context, line)),
    h("p", { class: classes("status", prompt && "asked"), role: "status" }, status(context)),
    lastRolls(context),
    prompt &&
      h(
        "div",
        { class: "buttons" },
        context.view.phase === "base" && button("bodies", "To the receptacles ↓", showReceptacles),
        sameTeam(context),
        agentPicker(context),
        context.view.proposer === null && [wholeTu(context), rolls(context)],
        prompt.text && button("to-answer", "Answer the puzzle", showPuzzle, { class: "primary" }),
        hasMoreOnCard(context) &&
          button("deeds", "Choices ↓", () => showDeeds(context), { class: "when-narrow" }),
        mayMove(context) && button("scene", "Move ↑", showPanorama, { class: "when-narrow" }),
        isVote ? votes(context) : actions(context),
        context.can("wait") &&
          button("wait", "Let others go first", () => context.intend("wait"), {
            class: "quiet",
            "data-tip": "Let the others go first. You will be asked again.",
          }),
      ),
  ];
}

/** @param {Context} context @param {import("/shell/types.js").Line} line */
function moment({ view, table }, line) {
  const { kind, data } = line;
  return h(
    "p",
    { class: `moment ${kind}` },
    kind === "travel" && h("b", { "aria-hidden": true }, data.die),
    data.agent !== undefined && pawn(view.agents[data.agent], data.agent),
    table.sentence(line),
  );
}

/** @param {Context} context */
function mayMove({ view, active }) {
  return view.location?.entered && active?.options.some(({ move }) => move.startsWith("go "));
}

/** What the strip has no button for: a card's choices, and rolls with a power. @param {Context} context */
function hasMoreOnCard({ snapshot, active }) {
  const offered = [...(active?.options ?? []), ...(snapshot.prompt?.moves ?? [])];
  const mayChoose = offered.some(({ move }) => move.startsWith(`choose ${active?.name} `));
  return mayChoose || active?.options.some(({ roll }) => roll?.powers.length);
}

/** @param {Context} context */
function showDeeds({ active }) {
  document.querySelector(`.reading [data-space="${active?.space}"] .deeds`)?.scrollIntoView();
}

function showPuzzle() {
  document.querySelector(".reading .puzzle")?.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null} */ (document.querySelector(".reading .puzzle input"))?.focus();
}

function showPanorama() {
  document.querySelector(".agency .scene > header")?.scrollIntoView();
}

function showReceptacles() {
  document.querySelector("h2:has(+ .bodies)")?.scrollIntoView();
}

/** @param {Context} context */
function status(context) {
  const { view, snapshot, active } = context;
  if (!snapshot.prompt)
    return `Waiting for ${snapshot.to_act.map((s) => context.nameOf(s)).join(", ")}.`;
  if (view.proposer !== null) {
    return `${context.nameOf(view.proposer)} proposes: ${view.votes[view.proposer]?.label}.`;
  }
  if (view.phase === "ballot" && view.plan.held) {
    return "A padlock holds the group here until its card is dealt with.";
  }
  const who = active?.body?.title;
  const taken = context.mine.filter((agent) => agent.body).length;
  const ballot = view.location?.entered
    ? "Act for 1 TU, or travel on."
    : "Choose a card to step onto. Entering is free.";
  return {
    base: `Choose a receptacle${context.mine.length > 1 ? `: ${taken + 1} of ${context.mine.length}` : ""}.`,
    ballot: !view.location ? "Choose where to begin." : active ? ballot : "You still have a vote.",
    placing: `Choose a card for ${who}.`,
    actions: `1 TU is spent. What does ${who} do?`,
    breaking: "Which shield does the next hit break?",
    returning: `${who} returns: choose a card with a living agent.`,
    over: "",
  }[view.phase];
}

/** The player's own dice stay in sight, and a later roll is given by its hits. @param {Context} context */
function lastRolls({ view, ownRoll }) {
  const { roll } = view;
  if (!roll) return null;
  const isFollowed = ownRoll && ownRoll.agent !== roll.agent;
  const rolls = isFollowed ? [ownRoll, { ...roll, faces: [] }] : [roll];
  return rolls.map(({ agent, faces, hits }) =>
    h(
      "p",
      { class: classes("roll", agent === roll.agent && "latest") },
      pawn(view.agents[agent], agent),
      faces.map(die),
      h("b", {}, hits === 1 ? "1 hit" : `${hits} hits`),
    ),
  );
}

/** A roll is lit as the thing to do only if it can win. @param {Option} option */
function mayWin({ roll }) {
  return Boolean(roll?.win);
}

/** @param {Context} context */
function sameTeam(context) {
  const { view, mine } = context;
  const bodies = mine.map((agent) => view.past.at(-1)?.bodies[view.agents.indexOf(agent)]);
  const moves = bodies.map((name) => `take ${name}`);
  if (!mine.length || !moves.every((move) => context.can(move))) return null;
  const titles = bodies.map((name) => view.receptacles.find((it) => it.name === name)?.title ?? "");
  return button("same-team", `Be ${listed(titles)} again`, () => context.intend(...moves), {
    class: "primary",
  });
}

/** @param {Context} context */
function agentPicker(context) {
  const { ready } = context;
  if (ready.length < 2) return null;
  return h(
    "div",
    { class: "picker", role: "group", "aria-label": "Agent to move" },
    ready.map((agent) => {
      const choose = () => {
        context.chosenAgent = agent.name;
        context.redraw();
      };
      const face = pawn(agent, context.view.agents.indexOf(agent));
      return button(`pick-${agent.name}`, face, choose, {
        "aria-pressed": agent === context.active,
      });
    }),
  );
}

/** One press gives the standing orders of all this seat's agents that have yet to act. @param {Context} context */
function wholeTu(context) {
  const orders = standingOrders(context);
  if (context.mine.length < 2 || !orders.length) return null;
  const label = inWords(orders) + (context.opening ? " (1 TU)" : "");
  const rollers = orders.filter(({ option }) => option.roll);
  return button("whole-tu", label, () => context.order(orders), {
    key: `${orders.map(({ option }) => option.move)} ${label}`,
    class: rollers.some(({ option }) => mayWin(option)) ? "primary" : "",
    "data-orders": orders.map(({ option }) => option.move).join(),
    "data-tip":
      rollers.length > 1 &&
      "Once a test is won, the others there do nothing. If a card is unread, you are asked.",
  });
}

/** The plain rolls, within reach however far the card has scrolled. @param {Context} context */
function rolls(context) {
  const plain = context.active?.options.filter(({ roll }) => roll?.powers.length === 0) ?? [];
  return plain
    .filter(({ move }) => !isOnlyOrder(context, move))
    .map((option) => {
      const { move, label, roll } = option;
      const who = context.mine.length > 1 ? `${context.active?.body?.title}: ` : "";
      const name = who + (plain.length > 1 ? roll?.test : "Roll");
      const cost = context.opening ? " (1 TU)" : "";
      return button(`dock-${move}`, `${name}${cost}`, () => context.intend(move), {
        key: `${move} ${roll?.test} ${cost}`,
        class: mayWin(option) ? "primary" : "",
        "data-tip": label,
      });
    });
}

/** @param {Context} context */
function votes(context) {
  const { view } = context;
  const proposed = new Map(view.votes.flatMap((vote) => (vote ? [[vote.move, vote.label]] : [])));
  const vote = (/** @type {string} */ move, /** @type {string} */ label, look = "") =>
    context.can(move) && button(move, label, () => context.intend(move), { class: look });
  const offer = (/** @type {string} */ move, /** @type {string} */ label) =>
    !proposed.has(move) && vote(move, label);
  return [
    [...proposed].map(([move, label]) => vote(move, `Agree: ${label}`, "primary")),
    offer("enter", "Vote to enter"),
    offer("spend", "Spend 1 TU"),
    !proposed.has("replay") &&
      vote("replay", `Play the queue (about ${view.queue_tu} TU)`, "primary"),
    view.location && !view.plan.held && button("travel", "Travel…", () => openPlan(context)),
  ];
}

/** @param {Context} context */
function actions(context) {
  const { active, snapshot } = context;
  const own = active?.options.find(({ move }) => move === `rest ${active.name}`);
  const who = context.mine.length > 1 ? `${active?.body?.title}: ` : "";
  const rests = context.ready.flatMap((agent) => harmlessRest(agent)?.move ?? []);
  const breaks = snapshot.prompt?.moves.filter(({ move }) => move.startsWith("break ")) ?? [];
  return [
    breaks.map(({ move, label }) =>
      button(move, [shield(move.split(" ")[1], context.view.rules), label], () =>
        context.intend(move),
      ),
    ),
    own &&
      !isOnlyOrder(context, own.move) &&
      button("rest", who + own.label, () => context.intend(own.move), {
        key: own.move + own.label,
      }),
    rests.length > 1 &&
      rests.length === context.ready.length &&
      !isAllResting(context) &&
      button("rest-all", `All ${rests.length} do nothing`, () => context.intend(...rests)),
  ];
}

/** Whether the button for the standing orders makes just this move. @param {Context} context @param {string} move */
function isOnlyOrder(context, move) {
  const moves = standingOrders(context).map(({ option }) => option.move);
  return context.mine.length > 1 && moves.join() === move;
}

/** Whether the standing orders already say that all do nothing. @param {Context} context */
function isAllResting(context) {
  const orders = standingOrders(context);
  return orders.length > 0 && orders.every(({ option }) => !option.roll);
}
