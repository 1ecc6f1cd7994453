// The strip along the bottom: whom the game waits for, the last roll, and the group's decisions.

import { classes, h } from "/shell/dom.js";
import { button } from "./desk.js";
import { die, pawn, shield } from "./pieces.js";
import { openPlan } from "./plan.js";

/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function dock(desk) {
  const { prompt } = desk.snapshot;
  const isVote = desk.view.phase === "ballot";
  return [
    h("p", { class: classes("status", prompt && "asked"), role: "status" }, status(desk)),
    lastRoll(desk),
    prompt &&
      h(
        "div",
        { class: "buttons" },
        desk.view.phase === "base" && button("bodies", "To the receptacles ↓", showReceptacles),
        agentPicker(desk),
        desk.view.proposer === null && rolls(desk),
        prompt.text && button("to-answer", "Answer the puzzle", showPuzzle, { class: "primary" }),
        hasMoreOnCard(desk) &&
          button("deeds", "Choices ↓", () => showDeeds(desk), { class: "when-narrow" }),
        mayMove(desk) && button("scene", "Move ↑", showPanorama, { class: "when-narrow" }),
        isVote ? votes(desk) : actions(desk),
        desk.can("wait") &&
          button("wait", "Let others go first", () => desk.intend("wait"), {
            class: "quiet",
            "data-tip": "Let the others go first. You will be asked again.",
          }),
      ),
  ];
}

/** @param {Desk} desk */
function mayMove({ view, active }) {
  return view.location?.entered && active?.options.some(({ move }) => move.startsWith("go "));
}

/** What the strip has no button for: a card's choices, and rolls with a power. @param {Desk} desk */
function hasMoreOnCard({ snapshot, active }) {
  const offered = [...(active?.options ?? []), ...(snapshot.prompt?.moves ?? [])];
  const mayChoose = offered.some(({ move }) => move.startsWith(`choose ${active?.name} `));
  return mayChoose || active?.options.some(({ roll }) => roll?.powers.length);
}

/** @param {Desk} desk */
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

/** @param {Desk} desk */
function status(desk) {
  const { view, snapshot, active } = desk;
  if (!snapshot.prompt)
    return `Waiting for ${snapshot.to_act.map((s) => desk.nameOf(s)).join(", ")}.`;
  if (view.proposer !== null) {
    return `${desk.nameOf(view.proposer)} proposes: ${view.votes[view.proposer]?.label}.`;
  }
  if (view.phase === "ballot" && view.agents.some((agent) => agent.held)) {
    return "A padlock holds the group here until its card is dealt with.";
  }
  const who = active?.body?.title;
  const taken = desk.mine.filter((agent) => agent.body).length;
  const ballot = view.location?.entered
    ? "Act for 1 TU, or travel on."
    : "Choose a card to step onto. Entering is free.";
  return {
    base: `Choose a receptacle${desk.mine.length > 1 ? `: ${taken + 1} of ${desk.mine.length}` : ""}.`,
    ballot: !view.location ? "Choose where to begin." : active ? ballot : "You still have a vote.",
    placing: `Choose a card for ${who}.`,
    actions: `1 TU is spent. What does ${who} do?`,
    breaking: "Which shield does the next hit break?",
    returning: `${who} returns: choose a card with a living agent.`,
    over: "",
  }[view.phase];
}

/** @param {Desk} desk */
function lastRoll({ view }) {
  const { roll } = view;
  if (!roll) return null;
  const total = h("b", {}, roll.hits === 1 ? "1 hit" : `${roll.hits} hits`);
  return h(
    "p",
    { class: "roll" },
    pawn(view.agents[roll.agent], roll.agent),
    roll.faces.map(die),
    total,
  );
}

/** @param {Desk} desk */
function agentPicker(desk) {
  const ready = desk.mine.filter((agent) => agent.options.length);
  if (ready.length < 2) return null;
  return h(
    "div",
    { class: "picker", role: "group", "aria-label": "Agent to move" },
    ready.map((agent) => {
      const choose = () => {
        desk.chosenAgent = agent.name;
        desk.redraw();
      };
      const face = pawn(agent, desk.view.agents.indexOf(agent));
      return button(`pick-${agent.name}`, face, choose, { "aria-pressed": agent === desk.active });
    }),
  );
}

/** The plain rolls, within reach however far the card has scrolled. @param {Desk} desk */
function rolls(desk) {
  const plain = desk.active?.options.filter(({ roll }) => roll?.powers.length === 0) ?? [];
  return plain.map(({ move, label, roll }) => {
    const name = plain.length > 1 ? roll?.test : "Roll";
    const cost = desk.opening ? " (1 TU)" : "";
    return button(`dock-${move}`, `${name}${cost}`, () => desk.intend(move), {
      class: "primary",
      "data-tip": label,
    });
  });
}

/** @param {Desk} desk */
function votes(desk) {
  const { view } = desk;
  const proposed = new Map(view.votes.flatMap((vote) => (vote ? [[vote.move, vote.label]] : [])));
  const vote = (/** @type {string} */ move, /** @type {string} */ label, look = "") =>
    desk.can(move) && button(move, label, () => desk.intend(move), { class: look });
  const offer = (/** @type {string} */ move, /** @type {string} */ label) =>
    !proposed.has(move) && vote(move, label);
  return [
    [...proposed].map(([move, label]) => vote(move, `Agree: ${label}`, "primary")),
    offer("enter", "Vote to enter"),
    offer("spend", "Spend 1 TU"),
    offer("replay", `Play the queue (${view.queue.length})`),
    view.location &&
      !view.agents.some((agent) => agent.held) &&
      button("travel", "Travel…", () => openPlan(desk)),
  ];
}

/** @param {Desk} desk */
function actions(desk) {
  const { active, snapshot } = desk;
  const rests = desk.mine.flatMap((agent) =>
    agent.options.filter(({ move }) => move.startsWith("rest ")),
  );
  const own = rests.find(({ move }) => move === `rest ${active?.name}`);
  const isHarmless = rests.every(({ label }) => !label.includes("LP"));
  const breaks = snapshot.prompt?.moves.filter(({ move }) => move.startsWith("break ")) ?? [];
  return [
    breaks.map(({ move, label }) =>
      button(move, [shield(move.split(" ")[1], ""), label], () => desk.intend(move)),
    ),
    own && button("rest", own.label, () => desk.intend(own.move)),
    rests.length > 1 &&
      isHarmless &&
      button("rest-all", `All ${rests.length} do nothing`, () =>
        desk.intend(...rests.map(({ move }) => move)),
      ),
  ];
}
