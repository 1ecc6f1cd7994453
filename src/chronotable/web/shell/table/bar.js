// The bar above a table, and the menu behind it.

import { ask } from "../api.js";
import { tool, topBar } from "../bar-button.js";
import { attempt, openDialog } from "../dialog.js";
import { el, field, fill, form, h } from "../dom.js";
import { openPreferences } from "../preferences.js";
import { openRules } from "../rules-dialog.js";
import { concede, openLeave } from "./leaving.js";
import { download, openPastGames, reviewLink } from "./past-games.js";
import { openPlayers } from "./players.js";

/** @import { Board, Cover, Table } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {TableClient} client @param {Cover} cover @param {Table} table @param {Board | null} board */
export function tableBar(client, cover, table, board) {
  const { may_undo: isFree, settings, seat, prompt } = client.snapshot;
  const tools = board && [
    isFree && tool("undo", "Undo", () => client.undo()),
    settings.hints && seat !== null && tool("hint", "Hint", () => hint(client), !!prompt),
    tool("rules", "Rules", () => openRules(cover, board)),
    tool("people", "Players", () => openPlayers(client, cover)),
    tool("menu", "Menu", () => openMenu(client, cover, table)),
  ];
  return topBar("Table", board?.title?.() || cover.title, tools);
}

/** @param {TableClient} client */
async function hint(client) {
  const thinking = el("p", { role: "status" }, "The bot is thinking…");
  const dialog = openDialog("Hint", thinking);
  const asked = client.taught
    ? Promise.resolve(client.taught)
    : ask(`${client.path}/hint`, { token: client.token, body: {} });
  const { prompt, move, label, reason, instead } = await asked.catch((error) => {
    dialog.close();
    throw error;
  });
  if (instead) {
    fill(thinking, instead);
    return;
  }
  const play = () => {
    dialog.close();
    client.post("moves", { prompt, move });
  };
  fill(thinking, h("strong", {}, label), reason && [h("br"), reason]);
  const button = h("button", { class: "primary", onclick: play }, "Do that");
  thinking.after(el("div", { class: "actions" }, button));
}

/** @param {TableClient} client @param {Cover} cover @param {Table} table */
function openMenu(client, cover, table) {
  const { snapshot } = client;
  const isMember = client.token !== null || client.host !== null;
  /** @param {string} label @param {() => unknown} act */
  const item = (label, act) => {
    const onclick = () => {
      dialog.close();
      attempt(act);
    };
    return h("button", { onclick }, label);
  };
  const dialog = openDialog(
    "Menu",
    h(
      "div",
      { class: "stack" },
      snapshot.prompt && item("List my moves", () => listMoves(client)),
      snapshot.may_ask_undo && item("Take back my last move", () => client.undo()),
      isMember && snapshot.may_replace && item("Choose another game", table.chooseNext),
      snapshot.over && reviewLink(snapshot),
      snapshot.round > 1 && item("Review an earlier game", () => openPastGames(client, cover)),
      snapshot.over &&
        item("Save this game as a file", () => download(client, cover, snapshot.round)),
      snapshot.seat !== null && item("Leave my seat", () => openLeave(client, cover)),
      snapshot.seat !== null && !snapshot.over && item("Concede", () => concede(client, cover)),
      item("Preferences", openPreferences),
      h("a", { class: "button", href: "/" }, "To the lobby"),
      !snapshot.over &&
        h(
          "p",
          { class: "muted" },
          "Every move is already saved. A file holds the whole game, secrets and all, so there is one only when the game is over.",
        ),
    ),
  );
}

/** Every legal move as a plain list, for whoever finds that easier than the board. @param {TableClient} client */
function listMoves(client) {
  const { prompt } = client.snapshot;
  /** @param {string} move */
  const play = (move) => {
    dialog.close();
    client.post("moves", { prompt: prompt?.id, move });
  };
  const answer = el("input", { maxlength: 200, required: true });
  const dialog = openDialog(
    "My moves",
    h(
      "div",
      { class: "stack" },
      prompt?.moves.map(({ move, label }) => h("button", { onclick: () => play(move) }, label)),
      prompt?.text && form({}, () => play(`answer ${answer.value}`), field("Answer", answer)),
    ),
  );
}
