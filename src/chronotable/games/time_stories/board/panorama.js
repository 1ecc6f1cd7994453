// The location: its cards side by side, with pawns above and a way to step onto each below.

import { classes, h } from "/shell/dom.js";
import { button, CARD_A, unseen } from "./desk.js";
import { mark, pawn, shield, token } from "./pieces.js";

/** @import { Desk } from "./desk.js" */
/** @import { Card, Location, Space } from "./view.js" */

/** @param {Desk} desk @param {Location} location */
export function panorama(desk, location) {
  const page = desk.page(location.page);
  const closer = () =>
    desk.open(page?.title ?? "", () => [
      h("div", { class: "closer", tabindex: 0 }, desk.picture(page, { alt: "" })),
      h("p", {}, page?.description),
    ]);
  return [
    h(
      "header",
      {},
      h("h2", { class: classes(location.red && "red") }, page?.title),
      location.red && h("span", { class: "chip red" }, "Red: leaving costs 2 TU more"),
      page?.art && button("closer", "Look closer", closer, { class: "quiet" }),
    ),
    h(
      "ol",
      { class: "panorama", style: { "--cards": location.spaces.length + 1 } },
      h("li", {}, pawns(desk, null), back(desk, location, CARD_A, "A", "The scene")),
      location.spaces.map((space, index) => column(desk, location, space, index)),
    ),
  ];
}

/** @param {Desk} desk @param {Location} location @param {Space} space @param {number} index */
function column(desk, location, { letter, card }, index) {
  return h(
    "li",
    {},
    pawns(desk, index),
    card
      ? back(desk, location, index, letter, card.back, card)
      : h("div", { class: "back gone" }, `${letter}: gone`),
    step(desk, letter),
  );
}

/** @param {Desk} desk @param {number | null} space */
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
 * @param {Desk} desk @param {Location} location @param {number} index @param {string} letter
 * @param {string} label @param {Card} [card]
 */
function back(desk, location, index, letter, label, card) {
  const slice = { "object-position": `${(100 * (index + 1)) / location.spaces.length}% 50%` };
  const seal = card?.open_to.length === 0 ? card.seal : null;
  const look = () => {
    desk.selected = desk.selected === index ? null : index;
    desk.redraw();
    document.querySelector(".columns")?.firstElementChild?.scrollIntoView({ block: "nearest" });
  };
  const isUnread = card && !card.read;
  return button(
    `card-${letter}`,
    [
      desk.picture(desk.page(location.page), { alt: "", style: slice }),
      h("span", { class: "letter" }, unseen("Card "), letter),
      isUnread && h("span", { class: "unread" }, "Unread"),
      card?.padlock && mark("padlock", "Padlock: holds an agent until it is dealt with"),
      seal && h("span", { class: "seal" }, "Sealed", h("span", {}, seal.looks.map(token))),
      h(
        "span",
        { class: "caption" },
        card?.tests.slice(0, 1).map((test) => test.shields.map((k) => shield(k, test.special))),
        h("span", {}, label),
      ),
    ],
    look,
    {
      class: "back",
      "aria-pressed": desk.selected === index,
    },
  );
}

/** @param {Desk} desk @param {string} letter */
function step(desk, letter) {
  const { active, view } = desk;
  const move = `go ${active?.name} ${letter}`;
  const isOption = active?.options.some((option) => option.move === move) && desk.canIntend(move);
  if (!active || !(isOption || desk.can(move))) return null;
  const cost = desk.opening === "spend" ? "1 TU" : view.phase === "actions" ? "" : "free";
  return button(
    `go-${letter}`,
    [pawn(active, view.agents.indexOf(active)), "Go", unseen(`to ${letter}`), h("small", {}, cost)],
    () => desk.intend(move),
    { class: "go" },
  );
}
