// Under the clock: what is being asked of me, my hand, and at the end the verdict.

import { toast } from "/shell/dialog.js";
import { classes, h, tick } from "/shell/dom.js";
import { remember } from "/shell/storage.js";
import { looseCard } from "./art.js";
import { CONFIRM } from "./choice.js";
import { openPlan, pinAll } from "./pins.js";
import { planStatus } from "./plan.js";
import { briefingOf, checksSeen, codeOf, isLost, nameOf } from "./view.js";

/** @import { Table } from "/shell/types.js" */
/** @import { Choice } from "./choice.js" */
/** @import { Snapshot } from "./view.js" */
/** @import { Card } from "./view-types.js" */

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick, look = "", more = {}) =>
  h("button", { class: look, key: label, "data-key": label, onclick, ...more }, label);

/** @param {Table} table @param {Snapshot} snapshot @param {Choice} choice @param {() => void} redraw */
export function playing(table, snapshot, choice, redraw) {
  const { view, seat, prompt } = snapshot;
  const isPlacing = prompt !== null && view.phase === "placement";

  /** @param {Card} card */
  const choose = (card) => {
    if (!choice.mayPlay(card)) {
      const order = view.clock.icons.find((icon) => icon.kind.startsWith("play-"));
      return toast(isPlacing && order ? order.text : "You can choose a card when it is your turn.");
    }
    choice.card = choice.card && codeOf(choice.card) === codeOf(card) ? null : card;
    redraw();
  };
  const cards = (seat === null ? [] : view.seats[seat].hand).map((card) => {
    const isChosen = isPlacing && choice.card !== null && codeOf(choice.card) === codeOf(card);
    const look = classes("held", isPlacing && (choice.mayPlay(card) ? "is-playable" : "is-barred"));
    const about = { "aria-label": nameOf(card), "aria-pressed": isChosen, key: codeOf(card) };
    return h(
      "button",
      { class: look, ...about, onclick: () => choose(card) },
      looseCard(card, card.value !== null),
    );
  });
  return [
    h(
      "p",
      { class: classes("asking", prompt && "is-mine"), role: "status" },
      (view.phase === "discussion" && planStatus(snapshot)) || asking(snapshot, choice),
    ),
    h("div", { class: "my-hand" }, cards),
    h("div", { class: "controls" }, prompt && controls(table, snapshot, choice, redraw)),
  ];
}

/** @param {Snapshot} snapshot @param {Choice} choice */
function asking({ view, prompt, seats, to_act: toAct }, choice) {
  if (!prompt) {
    const names = toAct.map((seat) => seats[seat].name).join(", ");
    const what = { discussion: "to look", "who-starts": "to say who starts", judging: "to judge" }[
      /** @type {string} */ (view.phase)
    ];
    return `Waiting for ${names} ${what ?? "to play"}.`;
  }
  if (view.phase === "discussion")
    return "Agree on a plan: tap a segment to pin it. Once you look, you are silent.";
  if (view.phase === "who-starts") return "Will you play the first card?";
  if (view.phase === "judging") return `Did the team keep to this? ${view.clock.judged.join(" ")}`;
  if (isLost(view)) return "This clock can no longer be passed.";
  if (!choice.card) return "Your turn: choose a card.";
  if (view.dead_ends.includes(choice.segment ?? 0)) return "⚠ After this, no pass is possible.";
  if (choice.move()) return "A placement cannot be taken back.";
  return `Choose a segment for ${nameOf(choice.card)}.`;
}

/** @param {Table} table @param {Snapshot} snapshot @param {Choice} choice @param {() => void} redraw */
function controls(table, snapshot, choice, redraw) {
  const { view, prompt, series } = snapshot;
  if (view.phase === "discussion") {
    const isPinned = (/** @type {import("./view-types.js").Pin} */ pin) =>
      pin.target !== null || pin.note;
    const mayRepeat = series.last_plan?.some(isPinned) && !view.plan.some(isPinned);
    const briefing = briefingOf(snapshot);
    return [
      briefing && button("Hear the bots", () => openPlan(snapshot, briefing)),
      button("Look at my cards", () => table.move("look"), "primary"),
      mayRepeat && button("Pin the last plan", () => pinAll(table, series.last_plan)),
    ];
  }
  if (view.phase === "who-starts") {
    return prompt?.moves.map(({ move, label }) =>
      button(label, () => table.move(move), move === "start" ? "primary" : ""),
    );
  }
  if (view.phase === "judging") {
    return [
      button("We kept to it", () => table.move("kept"), "primary"),
      button("We broke it", () => table.command("broken")),
    ];
  }
  const move = choice.move();
  const setFace = (/** @type {boolean} */ isUp) => {
    choice.up = isUp;
    redraw();
  };
  const setConfirm = (/** @type {boolean} */ isOn) => remember(CONFIRM, isOn);
  const meanwhile = isLost(view)
    ? button("Give up", table.concede)
    : tick("Confirm first", choice.wantsConfirming, setConfirm, "ask");
  return [
    view.phase === "placement" &&
      view.allowance > 0 &&
      tick(`Face up (${view.allowance} left)`, choice.up, setFace, "face"),
    move
      ? button(choice.describe(), () => table.move(move), "primary", { "data-key": "confirm" })
      : meanwhile,
  ];
}

/** @param {Table} table @param {Snapshot} snapshot @param {number} turned @param {() => void} skip */
export function ending(table, snapshot, turned, skip) {
  const { view, series, seat, options: current, may_replace: mayGoOn } = snapshot;
  const { verdict } = view;
  const checks = verdict ? checksSeen(verdict, turned) : [];
  const measure = view.by_difference ? "Differences" : "Totals";
  const list = h(
    "ul",
    { class: "checks", key: "checks" },
    checks.map(({ rule, segments, holds, finding }) => {
      const where = segments.length
        ? ` (segment${segments.length > 1 ? "s" : ""} ${segments.join(", ")})`
        : "";
      return h(
        "li",
        { class: holds ? "holds" : "breaks", key: rule + where },
        `${holds ? "✓" : "✗"} ${rule}${holds ? "" : `, but ${finding}`}${where}`,
      );
    }),
    verdict?.in_order && turned >= 6 && h("li", { class: "holds" }, `✓ ${measure} never fall`),
  );
  if (verdict && turned < 6) {
    return [
      h("h2", {}, "The reveal…"),
      h("div", { class: "controls" }, button("Skip", skip)),
      list,
    ];
  }
  const causes = {
    stuck: "Failed: a player had no legal move",
    conceded: "Given up",
    resolution: "The clock is failed",
  };
  const { complete, clocks } = series.campaign;
  const isComplete = mayGoOn && verdict?.passed && complete && Object.keys(clocks).length > 1;
  const shown = likeliest(series.offers);
  const offers = shown.map(({ label, note, options }, index) => {
    const words = options.campaign && !current.campaign ? `Campaign: ${label}` : label;
    const look = index ? "" : "primary";
    return button(words, () => table.next(options), look, { "data-tip": note || null });
  });
  const notes = shown.flatMap(({ label, note }) => (note ? `${label}: ${note}` : []));
  return [
    h(
      "h2",
      { class: verdict?.passed ? "holds" : "breaks", role: "status" },
      verdict?.passed ? "The clock is passed" : causes[view.ended_by ?? "resolution"],
    ),
    isComplete && h("p", { class: "asking" }, "Every clock is passed: the campaign is complete."),
    list,
    seat !== null &&
      mayGoOn && [
        h("div", { class: "controls offers" }, offers, button("All clocks", table.chooseNext)),
        notes.length > 0 && h("small", { class: "offers" }, notes.join(" ")),
      ],
  ];
}

/** The first two, a clock from the Sleeve of Regrets, and a way back to the campaign. @param {import("/shell/types.js").Offer[]} offers */
function likeliest(offers) {
  const regret = offers.find(({ kind }) => kind === "sleeve");
  const back = offers.find(({ options }) => options.campaign);
  return offers.filter((offer, index) => index < 2 || offer === regret || offer === back);
}
