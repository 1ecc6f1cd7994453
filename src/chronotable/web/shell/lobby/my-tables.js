// The lobby's list of a person's tables, and their results.

import { ask } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, h } from "../dom.js";
import { icon } from "../icons.js";
import { isolated, listed } from "../names.js";
import { dropTable, tableLink } from "../tokens.js";
import { openMyCode } from "./my-code.js";

/** @import { Cover } from "../types.js" */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} [fault] why it does not open; it then has no other field
 * @property {string} game
 * @property {string} caption
 * @property {string | null} daily
 * @property {boolean} second_try
 * @property {string[]} names
 * @property {number[]} waits_for
 * @property {boolean} is_my_turn
 * @property {boolean} is_away
 * @property {boolean} over
 * @property {boolean} goes_on
 * @property {number} written
 */

/** @param {Cover[]} covers */
export async function myTablesSection(covers) {
  const list = el("ul", { class: "my-tables" });
  const more = el("button", { onclick: () => attempt(showMore) }, "Show older tables");
  const shown = new Set();
  let isWaitedFor = false;
  async function showMore() {
    /** @type {{tables: Summary[], more: boolean}} */
    const page = await ask(`/me/tables?skip=${list.children.length}`);
    for (const table of page.tables.filter(({ id }) => !shown.has(id))) {
      shown.add(table.id);
      list.append(row(table, covers));
      isWaitedFor ||= table.is_my_turn;
    }
    more.hidden = !page.more;
  }
  await showMore();
  const results = h("button", { onclick: () => attempt(() => openResults(covers)) }, "My results");
  const code = h("button", { onclick: () => attempt(() => openMyCode()) }, "My code");
  const actions = h("div", { class: "actions" }, more, results, code);
  return { element: h("section", {}, h("h2", {}, "My tables"), list, actions), isWaitedFor };
}

/** @param {Cover[]} covers */
async function openResults(covers) {
  const { games, unread } = await ask("/me/results");
  const rows = covers.map(({ name, title }) => {
    const { finished, won } = games[name] ?? { finished: 0, won: 0 };
    const cells = [finished, won, finished ? `${Math.round((100 * won) / finished)}%` : "–"];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const heads = ["Game", "Finished", "Won", "Rate"].map((name) => h("th", { scope: "col" }, name));
  openDialog(
    "My results",
    h("table", { class: "results" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
    unread > 0 &&
      h("p", { class: "muted" }, `Tables that could not be read, and are left out: ${unread}.`),
  );
}

/** @param {Summary} table @param {Cover[]} covers */
function row(table, covers) {
  const forget = async () => {
    const text = "The table stays for the others, but you lose your way back in, and its results.";
    if (!(await confirmed("Forget this table?", text, "Forget it"))) return;
    await ask(`/me/tables/${table.id}/forget`, { body: {}, repeatable: true });
    dropTable(table.id);
    item.remove();
  };
  const button = {
    class: "quiet",
    "aria-label": "Forget this table",
    onclick: () => attempt(forget),
  };
  const link = h("a", { href: tableLink(table.id) }, table.fault ?? summary(table, covers));
  const item = el("li", {}, link, h("button", button, icon("close")));
  return item;
}

/** @param {Summary} table @param {Cover[]} covers */
function summary(table, covers) {
  const { game, names, daily, caption } = table;
  const cover = covers.find(({ name }) => name === game);
  const what = daily ? `Daily deal${table.second_try ? ", second try" : ""}` : isolated(caption);
  const day = new Date(1000 * table.written).toLocaleDateString(undefined, {
    day: "numeric",
    month: "short",
  });
  return [
    h("img", { src: `/games/${game}/cover.svg`, alt: "" }),
    h(
      "span",
      { class: "about" },
      h("strong", {}, what),
      h("small", {}, `${cover?.title} · ${names.map(isolated).join(", ")} · ${day}`),
    ),
    h("span", { class: table.is_my_turn ? "chip lit" : "chip" }, standing(table, cover)),
  ];
}

/** @param {Summary} table @param {Cover} [cover] */
function standing(table, cover) {
  if (table.is_my_turn) return "Your turn";
  if (table.over) return table.goes_on ? "Play on" : "Finished";
  if (table.is_away) return "You are away";
  if (cover?.referees) return "Play on";
  return `Waiting for ${listed(table.waits_for.map((seat) => table.names[seat]))}`;
}
