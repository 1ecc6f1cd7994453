// A table's page: the bar, the game's board, and the log beside it.

import { ask, games } from "../api.js";
import { attempt, openDialog } from "../dialog.js";
import { fill, form, h } from "../dom.js";
import { loadBoard, loadSetup } from "../games.js";
import { coachFor } from "../guide/guides.js";
import { showTurn } from "./alerts.js";
import { tableBar } from "./bar.js";
import { sentence } from "./client.js";
import { handOverScreen } from "./hand-over.js";
import { joinTable, offerSeat } from "./join.js";
import { logPanel } from "./log.js";
import { notices } from "./notices.js";
import { openPlayers } from "./players.js";

/** @import { Board, Cover, Table } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {HTMLElement} page @param {string} id */
export async function showTable(page, id) {
  const [{ client, invite }, covers] = await Promise.all([joinTable(id), games()]);
  const { game } = client.snapshot;
  const cover = /** @type {Cover} */ (covers.find((each) => each.name === game));
  const [mount, coach] = await Promise.all([loadBoard(game), coachFor(client)]);
  const table = tableFor(client);

  /** @type {Board | null} */
  let board = null;
  let mounted = "";
  const stage = h("div", { class: "stage" });
  const bar = tableBar(client, cover, table, () => board);
  const handOver = handOverScreen(client, stage, () => board?.isOpenHanded?.() ?? false);
  const main = h(
    "main",
    {},
    notices(client, cover, () => board?.outcome?.() ?? ""),
    coach,
    stage,
    handOver,
  );
  fill(page, h("div", { class: "table" }, bar.element, main, logPanel(client)));

  client.addEventListener("snapshot", () => {
    const { snapshot, news } = client;
    const moment = `${snapshot.round} ${snapshot.seat}`;
    const isNew = moment !== mounted;
    if (isNew || !board) {
      board?.destroy?.();
      const root = h("div", { class: "board", "data-game": game, tabindex: -1 });
      const hadFocus =
        document.activeElement === document.body || stage.contains(document.activeElement);
      stage.replaceChildren(root);
      [board, mounted] = [mount(root, table), moment];
      if (hadFocus) root.focus({ preventScroll: true });
    }
    keepingFocus(stage, () => board?.update(snapshot, isNew ? [] : news));
    const title = board.title?.() || cover.title;
    bar.update(title);
    showTurn(title, snapshot.prompt !== null, news.length > 0);
  });

  const [only] = client.held.keys();
  client.look(client.held.size === 1 ? only : null);
  const isWaiting = client.snapshot.seats.some((seat) => seat.kind === "open");
  if (invite) offerSeat(client, invite, cover.title);
  else if (client.host && isWaiting && client.snapshot.version === 1) openPlayers(client, cover);
}

/**
 * When a redraw removes the focused control, the keyboard goes on from the board's part
 * that has `data-resume`, or else from the board.
 * @param {HTMLElement} stage @param {() => void} redraw
 */
function keepingFocus(stage, redraw) {
  const wasInside = stage.contains(document.activeElement);
  redraw();
  if (wasInside && document.activeElement === document.body) {
    const part = stage.querySelector("[data-resume]") ?? stage.firstElementChild;
    /** @type {HTMLElement} */ (part).focus({ preventScroll: true });
  }
}

/** @param {TableClient} client @returns {Table} */
function tableFor(client) {
  /** @type {Map<string, Promise<any>>} */
  const abouts = new Map();
  const about = () => {
    const { pack } = client.snapshot;
    const known = abouts.get(pack) ?? ask(`${client.path}/about`);
    abouts.set(pack, known);
    known.catch(() => abouts.delete(pack));
    return known;
  };
  return {
    move: (move) => client.move(move),
    command: (command) => client.command(command),
    undo: () => client.undo(),
    next: (options) => client.next(options),
    chooseNext: () => attempt(async () => chooseNext(client, await about())),
    sentence: (line) => sentence(line, client.snapshot.seats),
    art: (name) => client.art(name),
    about,
  };
}

/** @param {TableClient} client @param {any} about */
async function chooseNext(client, about) {
  const { game, options, series } = client.snapshot;
  const root = h("div", { "data-game": game, class: "game-options" });
  const read = (await loadSetup(game))(root, { about, options, series });
  const start = async () => (await client.next(read())) && dialog.close();
  const button = h("button", { class: "primary" }, "Start the game");
  const dialog = openDialog(
    "The next game",
    form({ class: "stack" }, start, root, h("div", { class: "actions pinned" }, button)),
  );
  dialog.classList.add("wide");
}
