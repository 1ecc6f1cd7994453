// The side of the board: the group's tokens, and the journal, notes and shortcuts.

import { h, tick } from "/shell/dom.js";
import { isolated } from "/shell/names.js";
import { button, textEntry } from "./context.js";
import { pageCard, shareButton } from "./reading.js";
import { counterFace } from "./receptacles.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */
/** @import { QueueStep } from "./view-types.js" */

/** @type {Record<string, string>} */
const SHELVES = {
  base: "The Base",
  item: "Items and allies",
  ending: "Endings",
  saying: "Elsewhere",
};

/** @param {Context} context */
export function tokens({ view }) {
  return h(
    "ul",
    { class: "tokens", "aria-label": "The group's tokens and tracks" },
    view.counters.map((each) => h("li", { "data-tip": each.text || null }, counterFace(each))),
  );
}

/** @param {Context} context */
export function tools(context) {
  const { view } = context;
  const notes = view.notes.length ? `Notes (${view.notes.length})` : "Notes";
  const mayQueue = context.isPlaying && view.known.length > 0 && view.phase !== "base";
  return h(
    "nav",
    { class: "tools", "aria-label": "Records" },
    button("journal", "Journal", () => context.open("Journal", journal)),
    button("notes", notes, () => context.open("Shared notes", notebook)),
    mayQueue && button("shortcuts", "Shortcuts", () => openShortcuts(context)),
    context.isPlaying && button("give-up", "Give up", () => context.open("Give up", givingUp)),
  );
}

/** @param {Context} context */
function journal(context) {
  const search = h("input", {
    key: "search",
    type: "search",
    autocomplete: "off",
    placeholder: "Search",
    "aria-label": "Search the journal",
    value: context.typed.search,
    oninput({ target }) {
      context.typed.search = target.value;
      context.drawPanel();
    },
  });
  const wanted = context.typed.search.trim().toLowerCase();
  /** @type {Map<string, Child[]>} */
  const shelves = new Map();
  for (const page of context.view.journal) {
    const words = [page.where, page.title, page.text, page.description].join(" ").toLowerCase();
    if (!words.includes(wanted)) continue;
    const shelf = page.where || SHELVES[page.kind];
    const wide = page.kind === "location" && context.picture(page, { class: "whole" });
    const card = pageCard(context, page, { more: [wide, shareButton(context, page)] });
    shelves.set(shelf, [...(shelves.get(shelf) ?? []), card]);
  }
  const shelf = (/** @type {[string, Child[]]} */ [title, cards]) =>
    h(
      "details",
      {
        key: title,
        open: wanted !== "" || context.openShelves.has(title),
        ontoggle: remember(title),
      },
      h("summary", {}, `${title} (${cards.length})`),
      h("div", { class: "faces" }, cards),
    );
  const remember = (/** @type {string} */ title) => (/** @type {ToggleEvent} */ event) =>
    wanted || context.openShelves[event.newState === "open" ? "add" : "delete"](title);
  return [search, shelves.size ? [...shelves].map(shelf) : h("p", {}, "Nothing matches.")];
}

/** @param {Context} context */
function notebook(context) {
  const keep = (note = "") => Object.assign(context.typed, { note });
  /** @type {import("/shell/dom.js").Attributes} */
  const box = {
    key: "note",
    maxlength: context.view.rules.longest_note,
    "aria-label": "A new note",
    value: context.typed.note,
    oninput: ({ target }) => keep(target.value),
  };
  const add = async (/** @type {string} */ text) =>
    (await context.table.command(`note ${text}`)) && Boolean(keep());
  const erase = (/** @type {number} */ id) =>
    button(`erase-${id}`, "Erase", () => context.table.command(`erase ${id}`), { class: "quiet" });
  /** @param {number} place @param {number} seat */
  const signature = (place, seat) =>
    isolated(context.snapshot.signatures[place] ?? context.nameOf(seat));
  return [
    h("p", { class: "muted" }, "Everybody sees these, and they last from run to run."),
    h(
      "ul",
      { class: "notes" },
      context.view.notes.map(({ id, seat, text }, place) =>
        h(
          "li",
          { key: id },
          h("span", {}, h("b", {}, `${signature(place, seat)}: `), text),
          context.isPlaying && erase(id),
        ),
      ),
    ),
    context.isPlaying && textEntry(box, add, h("button", { class: "primary" }, "Add")),
  ];
}

/** @param {Context} context */
function openShortcuts(context) {
  /** @type {Set<string | undefined>} */
  const ticked = new Set();
  context.open("Shortcuts", () => shortcuts(context, ticked));
}

/** @param {Context} context @param {Set<string | undefined>} ticked in the order that they will be done */
function shortcuts(context, ticked) {
  const { known, queue } = context.view;
  const order = [...ticked];
  const toggle = (/** @type {QueueStep[]} */ steps, /** @type {boolean} */ isOn) => {
    for (const { id } of steps) ticked[isOn ? "add" : "delete"](id);
    context.drawPanel();
  };
  const line = (/** @type {QueueStep} */ step) =>
    tick(
      [
        ticked.has(step.id) && h("b", {}, `${order.indexOf(step.id) + 1}. `),
        h("span", { class: step.useful ? "" : "muted" }, stepWords(step)),
      ],
      ticked.has(step.id),
      (isOn) => toggle([step], isOn),
      `step-${step.id}`,
    );
  const stretch = (/** @type {QueueStep[]} */ steps) =>
    h("fieldset", {}, h("legend", {}, steps[0].place), steps.map(line));
  const enqueue = async () => {
    if (await context.table.command(`queue ${order.join(" ")}`)) context.close();
  };
  return [
    h(
      "p",
      {},
      "Tick what you know how to do, in the order that you want it done. The table then says " +
        "what it is likely to cost. The group does it at once, with real TU and dice, and stops at anything new.",
    ),
    queue.length > 0 && [
      h("p", {}, h("b", {}, "Queued: "), queue.map(stepWords).join("; ")),
      button("unqueue", "Empty the queue", () => context.table.command("queue")),
    ],
    known.toReversed().map(({ run, steps }) => {
      const useful = steps.filter((step) => step.useful);
      const tickAll = () => toggle(useful, true);
      return [
        h("h3", {}, `Run ${run}`),
        useful.length
          ? button(`all-${run}`, `Tick the ${useful.length} that still give something`, tickAll)
          : h("p", {}, "It has nothing more to give."),
        h(
          "div",
          { class: "stretches" },
          byVisit(steps.filter((step) => step.useful || step.label)).map(stretch),
        ),
      ];
    }),
    h(
      "div",
      { class: "actions pinned" },
      button("queue", `Queue ${order.length}`, enqueue, {
        class: "primary",
        disabled: !order.length,
      }),
    ),
  ];
}

/** Reading a card is the one step with no label. @param {QueueStep} step */
function stepWords({ card, label }) {
  return `${card}: ${label || "Read"}`;
}

/** @param {QueueStep[]} steps */
function byVisit(steps) {
  /** @type {QueueStep[][]} */
  const visits = [];
  for (const step of steps) {
    const last = visits.at(-1);
    if (last?.[0].place === step.place) last.push(step);
    else visits.push([step]);
  }
  return visits;
}

/** @param {Context} context */
function givingUp(context) {
  const abandon = () => {
    context.close();
    context.intend("abandon");
  };
  const concede = () => {
    context.close();
    context.table.concede();
  };
  return [
    h("p", {}, "The group can vote, between TU, to abandon this run and start the next at once."),
    button("abandon", "Vote to abandon this run", abandon, {
      class: "primary",
      disabled: !context.can("abandon"),
    }),
    h("p", {}, "To stop for the evening, just close the page: the table keeps everything."),
    button("concede", "End the whole mission", concede),
  ];
}
