// The lobby's list of the tables that this device holds keys to.

import { ask, Refusal } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { shareable } from "../share.js";
import { forgetTable, myTables, tableLink, tablesLink } from "../tokens.js";

/** @import { Cover, Snapshot } from "../types.js" */
/** @import { Keys } from "../tokens.js" */

const AT_A_TIME = 8;
const LONGEST_QR = 500;

/** @param {Cover[]} covers */
export function myTablesSection(covers) {
  const tables = latestFirst();
  if (!tables.length) return null;
  const list = el("ul", { class: "my-tables" });
  const more = el("button", { onclick: showMore }, "Show older tables");
  function showMore() {
    list.append(...tables.splice(0, AT_A_TIME).map(([id, keys]) => row(id, keys, covers)));
    more.hidden = !tables.length;
  }
  showMore();
  const results = h("button", { onclick: () => attempt(() => openResults(covers)) }, "My results");
  const move = h("button", { onclick: openMove }, "Move to another device");
  const actions = h("div", { class: "actions" }, more, results, move);
  return h("section", {}, h("h2", {}, "My tables"), list, actions);
}

function latestFirst() {
  return Object.entries(myTables()).sort(([, a], [, b]) => b.seen - a.seen);
}

function openMove() {
  const tables = latestFirst();
  const link = (/** @type {number} */ count) =>
    location.origin + tablesLink(tables.slice(0, count));
  let scanned = tables.length;
  while (link(scanned).length > LONGEST_QR) scanned -= 1;
  openDialog(
    "Move my tables",
    h("p", {}, "Open this on your other device, and nowhere else: whoever has it plays as you."),
    shareable("My tables", link(tables.length), link(scanned)),
    scanned < tables.length &&
      h("p", {}, `The code holds the latest ${scanned}; the link holds all.`),
  );
}

/** @param {Cover[]} covers */
async function openResults(covers) {
  const seats = latestFirst().filter(([, keys]) => keys.seats.length);
  const asked = seats.map(([id, keys]) => ask(`/tables/${id}/results`, { token: keys.seats[0] }));
  const settled = await Promise.allSettled(asked);
  const known = settled.flatMap((each) => (each.status === "fulfilled" ? [each.value] : []));
  const rows = covers.map(({ name, title }) => {
    /** @type {number[]} */
    const mine = known
      .filter(({ game }) => game === name)
      .flatMap(({ seat, returns }) => returns.map((/** @type {number[]} */ game) => game[seat]));
    const won = mine.filter(Boolean).length;
    const cells = [
      mine.length,
      won,
      mine.length ? `${Math.round((100 * won) / mine.length)}%` : "–",
    ];
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, title),
      cells.map((cell) => h("td", {}, cell)),
    );
  });
  const heads = ["Game", "Finished", "Won", "Rate"].map((name) => h("th", { scope: "col" }, name));
  const unread = seats.length - known.length;
  openDialog(
    "My results",
    h("table", { class: "results" }, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
    unread > 0 &&
      h("p", { class: "muted" }, `Tables that could not be read, and are left out: ${unread}.`),
  );
}

/** @param {string} id @param {Keys} keys @param {Cover[]} covers */
function row(id, keys, covers) {
  const link = el("a", { href: tableLink(id) }, "Looking…");
  const forget = async () => {
    const text = "The table stays on the server, but this device will lose its way back in.";
    if (!(await confirmed("Forget this table?", text, "Forget it"))) return;
    forgetTable(id);
    item.remove();
  };
  const button = { class: "quiet", "aria-label": "Forget this table", onclick: forget };
  const item = el("li", {}, link, h("button", button, icon("close")));
  Promise.all((keys.seats.length ? keys.seats : [null]).map((token) => look(id, token))).then(
    (views) => fill(link, summary(views, keys.seen, covers)),
    (error) => fill(link, error.message),
  );
  return item;
}

/** @param {string} id @param {string | null} token @returns {Promise<Snapshot>} */
async function look(id, token) {
  try {
    return await ask(`/tables/${id}`, { token });
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad_token") return ask(`/tables/${id}`);
    throw error;
  }
}

/** @param {Snapshot[]} views @param {number} seen @param {Cover[]} covers */
function summary(views, seen, covers) {
  const [{ game, seats, over, round, to_act: toAct }] = views;
  const isMine = views.some((view) => view.prompt);
  const waiting = `Waiting for ${toAct.map((seat) => seats[seat].name).join(", ")}`;
  const day = new Date(seen).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return [
    h("img", { src: `/games/${game}/cover.svg`, alt: "" }),
    h(
      "span",
      { class: "about" },
      h("strong", {}, covers.find((cover) => cover.name === game)?.title),
      h("small", {}, `${seats.map((seat) => seat.name).join(", ")} · game ${round} · ${day}`),
    ),
    h(
      "span",
      { class: isMine ? "chip lit" : "chip" },
      isMine ? "Your turn" : over ? "Finished" : waiting,
    ),
  ];
}
