// The side of the board: the group's tokens, and the journal, notes and shortcuts.

import { confirmed } from "/shell/dialog.js";
import { form, h, tick } from "/shell/dom.js";
import { counterFace } from "./crew.js";
import { button } from "./desk.js";
import { pageCard, shareButton } from "./reading.js";

/** @import { Desk } from "./desk.js" */
/** @import { Step } from "./view.js" */

/** @type {Record<string, string>} */
const SHELVES = {
  base: "The Base",
  item: "Items and allies",
  ending: "Endings",
  saying: "Elsewhere",
};

/** @param {Desk} desk */
export function tokens({ view }) {
  return h(
    "ul",
    { class: "tokens", "aria-label": "The group's tokens and tracks" },
    view.counters.map((each) => h("li", { "data-tip": each.text || null }, counterFace(each))),
  );
}

/** @param {Desk} desk */
export function tools(desk) {
  const { view } = desk;
  const notes = view.notes.length ? `Notes (${view.notes.length})` : "Notes";
  const mayQueue = desk.isPlaying && view.known.length > 0 && view.phase !== "base";
  return h(
    "nav",
    { class: "tools", "aria-label": "Records" },
    button("journal", "Journal", () => desk.open("Journal", journal)),
    button("notes", notes, () => desk.open("Shared notes", notebook)),
    mayQueue && button("shortcuts", "Shortcuts", () => openShortcuts(desk)),
    desk.isPlaying && button("give-up", "Give up", () => desk.open("Give up", givingUp)),
  );
}

/** @param {Desk} desk */
function journal(desk) {
  const search = desk.input("search", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the journal",
    oninput: () => desk.drawPanel(),
  });
  const wanted = search.value.trim().toLowerCase();
  /** @type {Map<string, HTMLElement[]>} */
  const shelves = new Map();
  for (const page of desk.view.journal) {
    const words = [page.where, page.title, page.text, page.description].join(" ").toLowerCase();
    if (!words.includes(wanted)) continue;
    const shelf = page.where || SHELVES[page.kind];
    const wide = page.kind === "location" && desk.picture(page, { class: "whole" });
    const card = pageCard(desk, page, null, wide, shareButton(desk, page));
    shelves.set(shelf, [...(shelves.get(shelf) ?? []), card]);
  }
  const shelf = (/** @type {[string, HTMLElement[]]} */ [title, cards]) =>
    h(
      "details",
      { open: wanted !== "" || desk.openShelves.has(title), ontoggle: remember(title) },
      h("summary", { "data-key": `shelf-${title}` }, `${title} (${cards.length})`),
      h("div", { class: "faces" }, cards),
    );
  const remember = (/** @type {string} */ title) => (/** @type {ToggleEvent} */ event) =>
    wanted || desk.openShelves[event.newState === "open" ? "add" : "delete"](title);
  return [search, shelves.size ? [...shelves].map(shelf) : h("p", {}, "Nothing matches.")];
}

/** @param {Desk} desk */
function notebook(desk) {
  const box = desk.input("note", { maxlength: 500, "aria-label": "A new note" });
  const add = async () => {
    if (box.value.trim() && (await desk.table.command(`note ${box.value}`))) box.value = "";
  };
  const erase = (/** @type {number} */ id) =>
    button(`erase-${id}`, "Erase", () => desk.table.command(`erase ${id}`), { class: "quiet" });
  return [
    h("p", { class: "muted" }, "Everybody sees these, and they last from run to run."),
    h(
      "ul",
      { class: "notes" },
      desk.view.notes.map(({ id, seat, text }) =>
        h(
          "li",
          {},
          h("span", {}, h("b", {}, `${desk.nameOf(seat)}: `), text),
          desk.isPlaying && erase(id),
        ),
      ),
    ),
    desk.isPlaying && form({ class: "row" }, add, box, h("button", { class: "primary" }, "Add")),
  ];
}

/** @param {Desk} desk */
function openShortcuts(desk) {
  /** @type {Set<string | undefined>} */
  const ticked = new Set();
  desk.open("Shortcuts", () => shortcuts(desk, ticked));
}

/** @param {Desk} desk @param {Set<string | undefined>} ticked in the order that they will be done */
function shortcuts(desk, ticked) {
  const { known, queue } = desk.view;
  const order = [...ticked];
  const toggle = (/** @type {Step[]} */ steps, /** @type {boolean} */ isOn) => {
    for (const { id } of steps) ticked[isOn ? "add" : "delete"](id);
    desk.drawPanel();
  };
  const line = (/** @type {Step} */ step) =>
    tick(
      [
        ticked.has(step.id) && h("b", {}, `${order.indexOf(step.id) + 1}. `),
        h("span", { class: step.useful ? "" : "muted" }, stepWords(step)),
      ],
      ticked.has(step.id),
      (isOn) => toggle([step], isOn),
      { "data-key": `step-${step.id}` },
    );
  const stretch = (/** @type {Step[]} */ steps) =>
    h("fieldset", {}, h("legend", {}, steps[0].place), steps.map(line));
  const play = async () => {
    if (!(await desk.table.command(`queue ${order.join(" ")}`))) return;
    desk.close();
    desk.intend("replay");
  };
  return [
    h(
      "p",
      {},
      "Tick what you know how to do, in the order that you want it done. The group then does it " +
        "at once, with real TU and dice, and stops at anything new.",
    ),
    queue.length > 0 && [
      h("p", {}, h("b", {}, "Queued: "), queue.map(stepWords).join("; ")),
      button("unqueue", "Empty the queue", () => desk.table.command("queue")),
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
      button("queue", `Queue ${order.length} and play`, play, {
        class: "primary",
        disabled: !order.length,
      }),
    ),
  ];
}

/** Reading a card is the one step with no label. @param {Step} step */
function stepWords({ card, label }) {
  return `${card}: ${label || "Read"}`;
}

/** @param {Step[]} steps */
function byVisit(steps) {
  /** @type {Step[][]} */
  const visits = [];
  for (const step of steps) {
    const last = visits.at(-1);
    if (last?.[0].place === step.place) last.push(step);
    else visits.push([step]);
  }
  return visits;
}

/** @param {Desk} desk */
function givingUp(desk) {
  const abandon = () => {
    desk.close();
    desk.intend("abandon");
  };
  const concede = async () => {
    desk.close();
    const warning = "This ends the whole mission for everybody, with no further run.";
    if (await confirmed("End the mission?", warning, "End the mission"))
      desk.table.command("concede");
  };
  return [
    h("p", {}, "The group can vote, between TU, to abandon this run and start the next at once."),
    button("abandon", "Vote to abandon this run", abandon, {
      class: "primary",
      disabled: !desk.can("abandon"),
    }),
    h("p", {}, "To stop for the evening, just close the page: the table keeps everything."),
    button("concede", "End the whole mission", concede),
  ];
}
