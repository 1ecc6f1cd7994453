// The location: its cards side by side, with pawns above and a way to step onto each below.

import { classes, h } from "/shell/dom.js";
import { button, CARD_A, unseen } from "./context.js";
import { mark, pawn, shield, token } from "./pieces.js";
import { showCard } from "./reading.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */
/** @import { Agent, Card, Location, Page, Space } from "./view-types.js" */

/** @param {Context} context @param {Location} location */
export function panorama(context, location) {
  const page = context.page(location.page);
  return [
    h(
      "header",
      {},
      h("h2", { class: classes(location.red && "red") }, page?.title),
      location.red &&
        h("span", { class: "chip red" }, `Red: leaving costs ${context.view.rules.red_tu} TU more`),
      page?.art &&
        button("closer", "Look closer", () => lookCloser(context, location, page), {
          class: "quiet",
        }),
    ),
    h(
      "ol",
      { class: "panorama", style: { "--cards": location.spaces.length + 1 } },
      h("li", {}, pawns(context, null), back(context, location, CARD_A, "A", "The scene")),
      location.spaces.map((space, index) => column(context, location, space, index)),
    ),
  ];
}

/** What the story has changed in a card's slice of the picture. @param {Context} context @param {Card | null} [card] */
function overlays({ table }, card) {
  return card?.overlays.map((art) => h("img", { key: art, src: table.art(art), alt: "" }));
}

/** The whole picture as it now is. @param {Context} context @param {Location} location @param {Page} page */
function picture(context, { spaces }, page) {
  return h(
    "div",
    { class: "vista", style: { "--cards": spaces.length + 1 } },
    context.picture(page, { alt: "" }),
    h("div"),
    spaces.map(({ card }) => h("div", {}, overlays(context, card))),
  );
}

/** The description is folded away, since it may solve a picture puzzle. @param {Context} context @param {Location} location @param {Page} page */
function lookCloser(context, location, page) {
  const changes = location.spaces.map(
    ({ letter, card }) => card?.overlays[0] && h("p", {}, `Now, at ${letter}: ${card.back}`),
  );
  /** @param {string} label @param {Child} content */
  const fold = (label, content) => h("details", {}, h("summary", {}, label), content);
  context.open(page.title, () => [
    h("div", { class: "fitted" }, picture(context, location, page)),
    fold(
      "Enlarge (scrolls sideways)",
      h("div", { class: "closer", tabindex: 0 }, picture(context, location, page)),
    ),
    page.description &&
      fold("Describe the picture (may give a puzzle away)", [
        h("p", {}, page.description),
        changes,
      ]),
  ]);
}

/** @param {Context} context @param {Location} location @param {Space} space @param {number} index */
function column(context, location, { letter, card }, index) {
  return h(
    "li",
    {},
    pawns(context, index),
    card
      ? back(context, location, index, letter, card.back, card)
      : h("div", { class: "back gone" }, `${letter}: gone`),
    step(context, letter),
  );
}

/** @param {Context} context @param {number | null} space */
function pawns({ view }, space) {
  const isThere = view.agents.map((agent) => agent.lp > 0 && agent.space === space);
  return h(
    "div",
    { class: "pawns" },
    view.agents.map((agent, number) => isThere[number] && pawn(agent, number)),
  );
}

/**
 * Pressing a card only looks at it.
 * @param {Context} context @param {Location} location @param {number} index @param {string} letter
 * @param {string} label @param {Card} [card]
 */
function back(context, location, index, letter, label, card) {
  const slice = { "object-position": `${(100 * (index + 1)) / location.spaces.length}% 50%` };
  const seal = card?.open_to.length === 0 ? card.seal : null;
  const look = () => {
    context.selected = context.selected === index ? null : index;
    context.redraw();
    showCard(index);
  };
  const isUnread = card && !card.read;
  return button(
    `card-${letter}`,
    [
      context.picture(context.page(location.page), { alt: "", style: slice }),
      overlays(context, card),
      h("span", { class: "letter" }, unseen("Card "), letter),
      isUnread && h("span", { class: "unread" }, "Unread"),
      card?.padlock && mark("padlock", "Padlock: holds an agent until it is dealt with"),
      seal && h("span", { class: "seal" }, "Sealed", h("span", {}, seal.looks.map(token))),
      h(
        "span",
        { class: "caption" },
        testsOnOffer(context, index, card).map((test) =>
          h(
            "span",
            {},
            test.shields.map((kind) => shield(kind, context.view.rules, test.special)),
          ),
        ),
        h("span", {}, label),
      ),
    ],
    look,
    {
      class: "back",
      "aria-pressed": context.selected === index,
    },
  );
}

/** Those that this seat's agents there may roll, or else those open to all, or else every one. @param {Context} context @param {number} space @param {Card} [card] */
function testsOnOffer({ mine }, space, card) {
  const tests = card?.tests ?? [];
  const options = mine.flatMap((agent) => (agent.space === space ? agent.options : []));
  const offered = tests.filter(({ label }) => options.some(({ roll }) => roll?.test === label));
  return [offered, tests.filter(({ who }) => !who)].find(({ length }) => length) ?? tests;
}

/** @param {Context} context @param {string} letter */
function step(context, letter) {
  const { active, ready, view } = context;
  const moveOf = (/** @type {Agent} */ { name }) => `go ${name} ${letter}`;
  const mayGo = (/** @type {Agent} */ agent) =>
    context.can(moveOf(agent)) ||
    (context.opening && agent.options.some(({ move }) => move === moveOf(agent)));
  const cost = context.opening === "spend" ? "1 TU" : view.phase === "actions" ? "" : "0 TU";
  /** @param {string} key @param {Child} who @param {Agent[]} agents */
  const go = (key, who, agents) => {
    const moves = agents.map(moveOf);
    const label = [who, unseen(`to ${letter}`), h("small", {}, cost)];
    return button(key, label, () => context.intend(...moves), {
      class: "go",
      key: `${moves} ${cost}`,
    });
  };
  const named = context.mine.length > 1 && h("span", { "aria-hidden": true }, active?.body?.title);
  const party = ready.filter(mayGo);
  return h(
    "div",
    { class: "steps" },
    active &&
      mayGo(active) &&
      go(`go-${letter}`, [named, pawn(active, view.agents.indexOf(active)), "Go"], [active]),
    party.length > 1 &&
      go(`all-${letter}`, party.length === 2 ? "Both" : `All ${party.length}`, party),
  );
}
