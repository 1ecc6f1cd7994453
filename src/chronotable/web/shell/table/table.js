// A table's page: the bar, the game's board, and the log beside it.

import { ask, games } from "../api.js";
import { attempt, openDialog } from "../dialog.js";
import { el, fill, form, h } from "../dom.js";
import { loadBoard, loadHeadings, loadSetup, newBoardRoot } from "../games.js";
import { coachFor } from "../guide/guides.js";
import { renewPush } from "../push.js";
import { showTurn } from "./alerts.js";
import { tableBar } from "./bar.js";
import { handOverScreen } from "./hand-over.js";
import { joinTable, offerSeat } from "./join.js";
import { concede } from "./leaving.js";
import { logPanel } from "./log.js";
import { notices } from "./notices.js";
import { openPlayers } from "./players.js";
import { told } from "./second-person.js";
import { keptVerdict } from "./verdict.js";

/** @import { Board, Cover, Table } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {HTMLElement} page @param {string} id */
export async function showTable(page, id) {
  const [{ client, invite }, covers] = await Promise.all([joinTable(id), games()]);
  const { game } = client.snapshot;
  const cover = /** @type {Cover} */ (covers.find((each) => each.name === game));
  const [mount, coach] = await Promise.all([loadBoard(game), coachFor(client)]);
  const verdict = keptVerdict(client, () => show());
  const table = tableFor(client, cover, verdict.next);

  /** @type {Board | null} */
  let board = null;
  let mounted = "";
  const stage = el("div", { class: "stage" });
  const handOver = handOverScreen(client, stage, () => board?.isOpenHanded?.() ?? false);
  const main = el(
    "main",
    {},
    notices(client, cover, () => board?.outcome?.() ?? ""),
    verdict.notice,
    coach,
    stage,
    handOver,
  );
  const log = logPanel(client, await loadHeadings(game));
  const draw = () =>
    fill(page, h("div", { class: "table" }, tableBar(client, cover, table, board), main, log));
  draw();

  const show = () => {
    const { snapshot, news } = client;
    const moment = `${snapshot.round} ${snapshot.seat}`;
    const isNew = moment !== mounted;
    if (board && verdict.isKept()) return showTurn(cover.title, !!snapshot.prompt, news.length > 0);
    if (isNew || !board) {
      board?.destroy?.();
      const root = newBoardRoot(stage, game);
      [board, mounted] = [mount(root, table), moment];
      if (document.activeElement === document.body) root.focus({ preventScroll: true });
    }
    board.update(snapshot, isNew ? [] : news);
    stage.firstElementChild?.setAttribute("data-version", `${snapshot.version}`);
    draw();
    const isMyTurn = snapshot.prompt !== null && !cover.referees;
    showTurn(board.title?.() || cover.title, isMyTurn, news.length > 0);
  };
  client.addEventListener("snapshot", show);

  if (client.held.size) renewPush();
  const [only] = client.held.keys();
  client.look(client.held.size === 1 ? only : null);
  const isWaiting = client.snapshot.seats.some((seat) => seat.kind === "open");
  if (invite) offerSeat(client, invite, cover.title);
  else if (client.host && isWaiting && client.snapshot.version === 1) openPlayers(client, cover);
}

/** @param {TableClient} client @param {Cover} cover @param {Table["next"]} next @returns {Table} */
function tableFor(client, cover, next) {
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
    concede: () => concede(client, cover),
    next,
    chooseNext: () => attempt(async () => chooseNext(client, await about(), next)),
    sentence: (line) => told(client, line),
    art: (name) => client.art(name),
    about,
  };
}

/** @param {TableClient} client @param {any} about @param {Table["next"]} next */
async function chooseNext(client, about, next) {
  const { game, options, series } = client.snapshot;
  const root = el("div", { "data-game": game, class: "game-options" });
  const read = (await loadSetup(game))(root, { about, options, series });
  const start = async () => (await next(read())) && dialog.close();
  const button = h("button", { class: "primary" }, "Start the game");
  const dialog = openDialog(
    "The next game",
    form({ class: "stack" }, start, root, h("div", { class: "actions pinned" }, button)),
  );
  dialog.classList.add("wide");
}
