// The bar above a table, and the menu behind it.

import { ask, send } from "./api.js";
import { attempt, confirmed, openDialog } from "./dialog.js";
import { field, fill, form, h } from "./dom.js";
import { openPastGames, reviewLink } from "./past-games.js";
import { openPlayers } from "./players.js";
import { openPreferences } from "./preferences.js";
import { openRules } from "./rules.js";
import { tool } from "./tool.js";

/** @import { Board, Cover, Table } from "./types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting @param {Cover} cover @param {Table} table @param {() => Board | null} board */
export function tableBar(sitting, cover, table, board) {
  const heading = h("h1", {}, cover.title);
  const tools = h("nav", { "aria-label": "Table" });
  const home = h("img", { src: "/shell/mark.svg", alt: "Lobby", width: 30, height: 30 });

  return {
    element: h("header", { class: "bar" }, h("a", { href: "/" }, home), heading, tools),
    /** @param {string} title */
    update(title) {
      const { may_undo: isFree, settings, seat, prompt } = sitting.snapshot;
      heading.textContent = title;
      fill(
        tools,
        isFree && tool("undo", "Undo", () => sitting.undo()),
        settings.hints && seat !== null && tool("hint", "Hint", () => hint(sitting), !!prompt),
        tool("rules", "Rules", () => openRules(cover, board())),
        tool("people", "Players", () => openPlayers(sitting, cover)),
        tool("menu", "Menu", () => openMenu(sitting, cover, table)),
      );
    },
  };
}

/** @param {Sitting} sitting */
async function hint(sitting) {
  const thinking = h("p", { role: "status" }, "The bot is thinking…");
  const dialog = openDialog("Hint", thinking);
  const asked = ask(`${sitting.path}/hint`, { token: sitting.token, body: {} });
  const { prompt, move, label, reason } = await asked.catch((error) => {
    dialog.close();
    throw error;
  });
  const play = () => {
    dialog.close();
    sitting.post("moves", { prompt, move });
  };
  fill(
    thinking,
    h("strong", {}, named(label, sitting)),
    reason && [h("br"), named(reason, sitting)],
  );
  const button = h("button", { class: "primary", onclick: play }, "Do that");
  thinking.after(h("div", { class: "actions" }, button));
}

/** @param {Sitting} sitting @param {Cover} cover @param {Table} table */
function openMenu(sitting, cover, table) {
  const { snapshot } = sitting;
  const isMember = sitting.token !== null || sitting.host !== null;
  /** @param {string} label @param {() => unknown} act */
  const item = (label, act) => {
    const onclick = () => {
      dialog.close();
      attempt(act);
    };
    return h("button", { onclick }, label);
  };
  const concede = async () =>
    (await confirmed("Concede?", "This ends the game for you.", "Concede")) &&
    sitting.command("concede");
  const dialog = openDialog(
    "Menu",
    h(
      "div",
      { class: "stack" },
      snapshot.prompt && item("List my moves", () => listMoves(sitting)),
      snapshot.may_ask_undo && item("Take back my last move", () => sitting.undo()),
      isMember && snapshot.may_replace && item("Choose another game", table.chooseNext),
      snapshot.over && reviewLink(snapshot),
      snapshot.round > 1 && item("Review an earlier game", () => openPastGames(snapshot)),
      snapshot.over && item("Save this game as a file", () => download(sitting, cover)),
      snapshot.seat !== null && !snapshot.over && item("Concede", concede),
      item("Preferences", openPreferences),
      h("a", { class: "button", href: "/" }, "To the lobby"),
    ),
  );
}

/** Every legal move as a plain list, for whoever finds that easier than the board. @param {Sitting} sitting */
function listMoves(sitting) {
  const { prompt } = sitting.snapshot;
  /** @param {string} move */
  const play = (move) => {
    dialog.close();
    sitting.post("moves", { prompt: prompt?.id, move });
  };
  const answer = h("input", { maxlength: 200, required: true });
  const dialog = openDialog(
    "My moves",
    h(
      "div",
      { class: "stack" },
      prompt?.moves.map(({ move, label }) =>
        h("button", { onclick: () => play(move) }, named(label, sitting)),
      ),
      prompt?.text && form({}, () => play(`answer ${answer.value}`), field("Answer", answer)),
    ),
  );
}

/** @param {Sitting} sitting @param {Cover} cover */
async function download(sitting, cover) {
  const warning = "The file holds the whole mission, with all that you have not yet seen.";
  if (cover.has_spoilers && !(await confirmed("Spoilers", warning, "Save it"))) return;
  const { round } = sitting.snapshot;
  const response = await send(`${sitting.path}/record?round=${round}&spoilers=true`);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: `${cover.name}-${sitting.id.slice(0, 6)}-${round}.json` }).click();
  URL.revokeObjectURL(href);
}

/** The rules know seats only by number. @param {string} text @param {Sitting} sitting */
function named(text, { snapshot }) {
  return text.replace(
    /\bplayer (\d)\b/g,
    (whole, number) => snapshot.seats[number - 1]?.name ?? whole,
  );
}
