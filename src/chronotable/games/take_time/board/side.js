// Beside the clock: the players, the clock's rules in words, and the bots' plan.

import { classes, h } from "/shell/dom.js";
import { looseCard, looseIcon } from "./art.js";
import { initials } from "./piles.js";
import { planNotes } from "./plan.js";
import { nameOf } from "./view.js";

/** @import { Snapshot } from "./view.js" */
/** @import { Icon } from "./view-types.js" */

/** Whether this attempt counts, and what earlier ones have left. @param {Snapshot} snapshot */
export function mode({ options, series, is_review: isReview }) {
  const standings = options.campaign && !isReview ? series.campaign.clocks : {};
  const sleeve = Object.keys(standings).filter((id) => standings[id] === "sleeve");
  const facts = [
    options.bonus > 0 && `${options.bonus} bonus ${options.bonus === 1 ? "token" : "tokens"}`,
    sleeve.length > 0 && `Sleeve of Regrets: ${sleeve.join(", ")}`,
  ];
  const tip = "Each failure in a row earns a bonus token, which allows one more face-up card.";
  return h(
    "p",
    { class: "mode", "data-tip": options.bonus > 0 && tip },
    h("b", {}, options.campaign ? "Campaign" : "Free play"),
    !options.campaign && ", outside the campaign",
    facts.map((fact) => fact && ` · ${fact}`),
  );
}

/** @param {Snapshot} snapshot */
export function players({ view, seats, seat: mine, to_act: toAct, is_review: isReview }) {
  const rows = view.seats.map(({ hand, late, looked }, seat) => {
    const isWaitedFor = toAct.includes(seat);
    const isOpen = Boolean(isReview) && mine === null;
    const seen = (/** @type {typeof hand} */ cards) =>
      isOpen ? cards : cards.map((card) => ({ ...card, value: null }));
    const backs = (/** @type {typeof hand} */ cards) =>
      seen(cards).map((card) => looseCard(card, isOpen));
    const held = seen([...hand, ...late])
      .map(nameOf)
      .join(", ");
    const doing =
      view.phase === "discussion" ? (looked ? "silent" : "talking") : isWaitedFor ? "to play" : "";
    return h(
      "li",
      {
        class: classes(`seat-${seat}`, isWaitedFor && view.phase !== "discussion" && "is-acting"),
        "data-seat": seat,
      },
      h("span", { class: "badge", "aria-hidden": true }, initials(seats, seat)),
      h("span", { class: "name" }, seats[seat].name, seat === mine && " (you)"),
      h("small", {}, doing),
      h(
        "span",
        {
          class: classes("backs", isOpen && "face-up"),
          role: "img",
          "aria-label": held || "no cards",
        },
        backs(hand),
        late.length > 0 &&
          h(
            "span",
            {
              class: "late",
              "data-tip": `Picked up once the team has placed ${view.constants.late_after} cards.`,
            },
            backs(late),
          ),
      ),
    );
  });
  return h("ul", { class: "players", "aria-label": "Players" }, rows);
}

/** @param {Icon[]} icons @param {(icon: Icon) => number | null} [segmentOf] */
export function ruleList(icons, segmentOf = () => null) {
  const rows = icons.map((icon) =>
    h(
      "li",
      {},
      looseIcon(icon),
      h("span", {}, segmentOf(icon) && h("b", {}, `Segment ${segmentOf(icon)}: `), icon.text),
    ),
  );
  return h("ul", { class: "rule-list" }, rows);
}

/** @param {Snapshot} snapshot */
export function clockNotes(snapshot) {
  const { clock, segments, next_draw: nextDraw, undealt, bird, crossings } = snapshot.view;
  const has = (/** @type {string} */ kind) => clock.icons.some((icon) => icon.kind === kind);
  const { cap } = snapshot.view.constants;
  const measure = snapshot.view.by_difference ? "differences (high card less low)" : "totals";
  const plan = planNotes(snapshot);
  return h(
    "section",
    { class: "notes" },
    h("h2", {}, [clock.id, clock.title].filter(Boolean).join(" · ")),
    h("p", { class: "muted" }, [clock.chapter, clock.note].filter(Boolean).join(". ")),
    h(
      "p",
      {},
      `Put a card on every segment. Clockwise from the Hand, ${measure} must never fall${cap === null ? "" : `, and no total may be over ${cap}`}.`,
    ),
    clock.judged.map((rule) => h("p", {}, h("b", {}, "For the players to judge. "), rule)),
    plan,
    plan && clock.icons.length > 0 && h("h3", {}, "The icons"),
    ruleList(
      clock.icons,
      (icon) => segments.findIndex(({ column }) => column === icon.column) + 1 || null,
    ),
    bird !== null && has("must-cross") && h("p", {}, `Crossings so far: ${crossings}.`),
    nextDraw && h("p", {}, `${undealt} left to draw; the top one is ${nameOf(nextDraw)}.`),
  );
}
