// The lobby's list of the tables that this device holds keys to.

import { ask, Refusal } from "./api.js";
import { confirmed } from "./dialog.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { forgetTable, myTables, tableLink } from "./keys.js";

/** @import { Cover, Snapshot } from "./types.js" */
/** @import { Keys } from "./keys.js" */

const AT_A_TIME = 8;

/** @param {Cover[]} covers */
export function myTablesSection(covers) {
  const tables = Object.entries(myTables()).sort(([, a], [, b]) => b.seen - a.seen);
  if (!tables.length) return null;
  const list = h("ul", { class: "my-tables" });
  const more = h("button", { onclick: showMore }, "Show older tables");
  function showMore() {
    list.append(...tables.splice(0, AT_A_TIME).map(([id, keys]) => row(id, keys, covers)));
    more.hidden = !tables.length;
  }
  showMore();
  return h("section", {}, h("h2", {}, "My tables"), list, more);
}

/** @param {string} id @param {Keys} keys @param {Cover[]} covers */
function row(id, keys, covers) {
  const link = h("a", { href: tableLink(id) }, "Looking…");
  const forget = async () => {
    const text = "The table stays on the server, but this device will lose its way back in.";
    if (!(await confirmed("Forget this table?", text, "Forget it"))) return;
    forgetTable(id);
    item.remove();
  };
  const button = { class: "quiet", "aria-label": "Forget this table", onclick: forget };
  const item = h("li", {}, link, h("button", button, icon("close")));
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
