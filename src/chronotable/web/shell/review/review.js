// A finished game's page: its board at any move, from any seat, with the game's own analysis.

import { ask, games } from "../api.js";
import { tool, topBar } from "../bar-button.js";
import { attempt, openDialog, showMessage, toast } from "../dialog.js";
import { el, field, fill, h, select } from "../dom.js";
import { loadBoard, loadStyle, newBoardRoot } from "../games.js";
import { icon } from "../icons.js";
import { placesAt } from "../person.js";
import { openRules } from "../rules-dialog.js";
import { dailyResult, sharedLink } from "../share.js";
import { analysisPanel } from "./analysis.js";
import { moveList, stepper } from "./moves.js";
import { openPlayOn } from "./play-on.js";
import { Replay } from "./replay.js";

/** @import { Board, Cover, Snapshot, Table } from "../types.js" */

/** @param {HTMLElement} page @param {string} id @param {string} round */
export async function showReview(page, id, round) {
  const [table, covers] = await Promise.all([
    lookAt(id),
    games(),
    loadStyle("/shell/review/review.css"),
  ]);
  const cover = /** @type {Cover} */ (covers.find((each) => each.name === table.game));
  const spoiler = table.seat === null && spoilerIn(table, round, cover);
  if (spoiler) await warnOf(page, spoiler);

  const link = new URLSearchParams(location.search);
  const viewers = ["all", ...table.seats.map((_, seat) => `${seat}`)];
  // Even a player of a mission may not want to read what only the others saw.
  const usual = cover.has_spoilers ? `${table.seat ?? "all"}` : "all";
  const viewer = viewers.find((each) => each === link.get("seat")) ?? usual;
  const replay = new Replay(table, round, viewer);
  const [mount] = await Promise.all([loadBoard(table.game), replay.open()]);

  /** @type {Board | null} */
  let board = null;
  const stage = el("div", { class: "stage" });
  const readOnly = readOnlyTable(replay);
  replay.addEventListener("position", () => {
    const { snapshot, news } = replay;
    // A board remembers what it last showed, which is only right for the very next move.
    if (!news || !board) {
      const scrolled = stage.firstElementChild?.scrollTop;
      board?.destroy?.();
      const root = newBoardRoot(stage, table.game);
      board = mount(root, readOnly);
      board.update(snapshot, []);
      requestAnimationFrame(() => root.scrollTo(0, scrolled ?? 0));
    } else {
      board.update(snapshot, news);
    }
    document.title = `Review: ${board.title?.() || cover.title}`;
    draw(document.title);
  });

  const tools = [
    tool("fork", "Play on", () => openPlayOn(replay, cover)),
    tool("send", "Share", () => openShare(replay, cover, table.seat === null ? null : board)),
    tool("rules", "Rules", () => openRules(cover, board)),
    tool("undo", "Back to the table", () => location.assign(`/t/${id}`)),
  ];
  const parts = [el("main", {}, stage, stepper(replay)), sidePanel(replay)];
  const draw = (title = "") =>
    fill(page, h("div", { class: "table review" }, topBar("Review", title, tools), parts));
  draw();
  await replay.go(link.has("move") ? Number(link.get("move")) : replay.last);
}

/** The table as this device's seat sees it, if it still has one. @param {string} id @returns {Promise<Snapshot>} */
async function lookAt(id) {
  return ask(`/tables/${id}`, { token: (await placesAt(id)).seats.find(Boolean) });
}

/** What a review would give away to someone who did not play. @param {Snapshot} table @param {string} round @param {Cover} cover */
function spoilerIn({ settings }, round, cover) {
  if (cover.has_spoilers) {
    return `This is someone else's game of ${cover.title}. It shows the cards that they read and the answers that they found.`;
  }
  const isTodays = round === "1" && settings.daily === new Date().toISOString().slice(0, 10);
  return isTodays && "This is someone else's game of today's daily deal. It shows every card.";
}

/** Resolves once the visitor has chosen to go on. @param {HTMLElement} page @param {string} text */
function warnOf(page, text) {
  return new Promise((onclick) => {
    const leave = h("a", { class: "button primary", href: "/" }, "To the lobby");
    showMessage(page, "Spoilers ahead", text, leave, h("button", { onclick }, "Show me anyway"));
  });
}

/** Beside the board on a wide screen, and a drawer under it on a narrow one. @param {Replay} replay */
function sidePanel(replay) {
  const setOpen = (/** @type {boolean} */ isOpen) => {
    if (!isOpen && body.matches(":focus-within")) handle.focus();
    handle.ariaExpanded = String(panel.classList.toggle("is-open", isOpen));
  };
  const headline = el("span", { class: "latest" }, "Analysis, seats and moves");
  /** @type {() => void} */
  const toggle = () => setOpen(!panel.matches(".is-open"));
  const handle = el(
    "button",
    { class: "handle", "aria-expanded": false, onclick: toggle },
    icon("chart"),
    h("span", { class: "unseen" }, "Analysis: "),
    headline,
  );
  /** @type {[string, string][]} */
  const seats = replay.seats.map(({ name }, seat) => [`${seat}`, `What ${name} saw`]);
  const viewer = select([["all", "Everything"], ...seats], replay.viewer, (chosen) =>
    attempt(() => replay.lookFrom(chosen)),
  );
  const body = el(
    "div",
    { class: "review-side" },
    field("Show", viewer),
    analysisPanel(replay, headline),
    moveList(replay),
  );
  const panel = el("aside", { class: "log", "aria-label": "Analysis and moves" }, handle, body);
  panel.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  replay.addEventListener("jump", () => setOpen(false));
  return panel;
}

/** @param {Replay} replay @param {Cover} cover @param {Board | null} board given to a player */
function openShare(replay, cover, board) {
  const { settings, round, over } = replay.snapshot;
  const outcome = settings.daily && round === 1 && over && !replay.aside && board?.outcome?.();
  openDialog(
    "Share this review",
    h(
      "p",
      {},
      "The link opens at this move. It also lets anyone watch the table, but seats nobody.",
    ),
    cover.has_spoilers && h("p", {}, "Whoever opens it is warned of spoilers first."),
    sharedLink("Link to this review", replay.link),
    outcome && [
      h("p", {}, "Or only the result, which gives no card away:"),
      dailyResult(settings, outcome),
    ],
  );
}

/** @param {Replay} replay @returns {Table} */
function readOnlyTable(replay) {
  const refuse = async () => {
    toast("This is a review. To try another move, choose “Play on”.");
    return false;
  };
  return {
    move: refuse,
    command: refuse,
    undo: refuse,
    concede: refuse,
    next: refuse,
    chooseNext: refuse,
    sentence: (line) => replay.sentence({ ...line, move: replay.move }),
    art: (name) => replay.art(name),
    about: async () => replay.story.about,
  };
}
