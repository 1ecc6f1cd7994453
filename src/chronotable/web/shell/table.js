// A table's page: the bar, the game's board, and the log beside it.

import { showTurn } from "./alerts.js";
import { ask, games } from "./api.js";
import { arrive, offerSeat } from "./arrival.js";
import { tableBar } from "./bar.js";
import { attempt, openDialog } from "./dialog.js";
import { fill, form, h } from "./dom.js";
import { loadBoard, loadSetup } from "./games.js";
import { coachFor } from "./guides.js";
import { handOverScreen } from "./hand-over.js";
import { logPanel } from "./log.js";
import { notices } from "./notices.js";
import { openPlayers } from "./players.js";
import { sentence } from "./sitting.js";

/** @import { Board, Cover, Table } from "./types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {HTMLElement} page @param {string} id */
export async function showTable(page, id) {
  const [{ sitting, invite }, covers] = await Promise.all([arrive(id), games()]);
  const { game } = sitting.snapshot;
  const cover = /** @type {Cover} */ (covers.find((each) => each.name === game));
  const [mount, coach] = await Promise.all([loadBoard(game), coachFor(sitting)]);
  const table = tableFor(sitting);

  /** @type {Board | null} */
  let board = null;
  let mounted = "";
  const stage = h("div", { class: "stage" });
  const bar = tableBar(sitting, cover, table, () => board);
  const handOver = handOverScreen(sitting, stage, () => board?.isOpenHanded?.() ?? false);
  const main = h(
    "main",
    {},
    notices(sitting, cover, () => board?.outcome?.() ?? ""),
    coach,
    stage,
    handOver,
  );
  fill(page, h("div", { class: "table" }, bar.element, main, logPanel(sitting)));

  sitting.addEventListener("snapshot", () => {
    const { snapshot, news } = sitting;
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

  const [only] = sitting.held.keys();
  sitting.look(sitting.held.size === 1 ? only : null);
  const isWaiting = sitting.snapshot.seats.some((seat) => seat.kind === "open");
  if (invite) offerSeat(sitting, invite, cover.title);
  else if (sitting.host && isWaiting && sitting.snapshot.version === 1) openPlayers(sitting, cover);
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

/** @param {Sitting} sitting @returns {Table} */
function tableFor(sitting) {
  /** @type {Map<string, Promise<any>>} */
  const abouts = new Map();
  const about = () => {
    const { pack } = sitting.snapshot;
    const known = abouts.get(pack) ?? ask(`${sitting.path}/about`);
    abouts.set(pack, known);
    known.catch(() => abouts.delete(pack));
    return known;
  };
  return {
    move: (move) => sitting.move(move),
    command: (command) => sitting.command(command),
    undo: () => sitting.undo(),
    next: (options) => sitting.next(options),
    chooseNext: () => attempt(async () => chooseNext(sitting, await about())),
    sentence: (line) => sentence(line, sitting.snapshot.seats),
    art: (name) => sitting.art(name),
    about,
  };
}

/** @param {Sitting} sitting @param {any} about */
async function chooseNext(sitting, about) {
  const { game, options, series } = sitting.snapshot;
  const root = h("div", { "data-game": game, class: "game-options" });
  const read = (await loadSetup(game))(root, { about, options, series });
  const start = async () => (await sitting.next(read())) && dialog.close();
  const button = h("button", { class: "primary" }, "Start the game");
  const dialog = openDialog(
    "The next game",
    form({ class: "stack" }, start, root, h("div", { class: "actions pinned" }, button)),
  );
  dialog.classList.add("wide");
}
