// What can be done with a pack that loads: check, balance, print and play.

import { ask } from "../api.js";
import { attempt, confirmed } from "../dialog.js";
import { el, field, fill, h, select } from "../dom.js";
import { openNewTable } from "../lobby/new-table.js";
import { runJob } from "./api.js";

/** @import { Finding, Result, Source, Status, WorkshopGame } from "./api.js" */
/** @import { Shelf } from "./shelf.js" */

const GAMES = /** @type {[string, string][]} */ ([
  ["", "The usual"],
  ["30", "30, for a quick look"],
  ["1000", "1,000"],
  ["5000", "5,000"],
]);
const SPOILERS = "A report or a printout shows the whole mission, with its answers.";
const REPORTS = /** @type {Record<string, string>} */ ({ check: "Check", balance: "Balance" });

/**
 * @param {WorkshopGame} game @param {Shelf} shelf
 * @param {() => Source} source @param {() => string} title
 * @param {boolean} isOwn whether they brought it
 */
export function packActions(game, shelf, source, title, isOwn) {
  const output = el("div", { class: "stack output" });
  const options = el("textarea", { rows: 5, spellcheck: "false", placeholder: game.start });
  const against = el("input", { placeholder: "option: value", spellcheck: "false" });
  const chosen = { games: "", players: "", paper: "a4" };
  /** @param {keyof typeof chosen} name @param {Parameters<typeof select>[0]} choices */
  const setting = (name, choices) =>
    select(choices, chosen[name], (value) => Object.assign(chosen, { [name]: value }));
  const counts = game.players.map(
    (count) => /** @type {[string, string]} */ ([`${count}`, `${count}`]),
  );
  let running = new AbortController();
  let mayRead = isOwn || !game.has_spoilers;

  /** @param {string} task */
  async function run(task) {
    mayRead ||= await confirmed("Spoil this mission?", SPOILERS, "Show me");
    if (!mayRead) return;
    forget();
    const { signal } = running;
    const button = h("button", { key: "stop", onclick: forget }, "Stop");
    /** @param {Status} [status] */
    const show = (status) =>
      fill(output, h("div", { class: "row" }, progressMeter(status), button));
    show();
    const order = {
      ...source(),
      task,
      options: options.value,
      against: task === "balance" ? against.value : "",
      games: Number(chosen.games) || null,
      players: Number(chosen.players) || null,
      paper: chosen.paper,
      spoilers: true,
      shelve: task in REPORTS ? `${REPORTS[task]} of ${title()}` : null,
    };
    try {
      const result = await runJob(order, show, signal);
      if (result && !signal.aborted) fill(output, outcome(task, result));
      if (result?.shelved) attempt(shelf.refresh);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      if (!signal.aborted) fill(output, h("p", { class: "bad", role: "alert" }, reason));
    }
    output.scrollIntoView({ block: "nearest" });
  }

  async function play() {
    forget();
    const given = source();
    const body = { ...given, options: options.value };
    const { signal } = running;
    const read = await ask("/workshop/packs", { body });
    if (signal.aborted) return;
    if (!read.ok) return fill(output, findingList(read.findings));
    const name = given.pack ?? read.hash;
    await openNewTable(game, { name, title: read.title, about: read.about }, read.options);
  }

  /** @param {string} task @param {string} label */
  const tool = (task, label) => h("button", { onclick: () => run(task) }, label);
  const example = () => {
    options.value = game.start;
    forget();
  };
  /** What was made or found before an edit no longer holds. */
  function forget() {
    running.abort();
    running = new AbortController();
    fill(output);
  }
  const element = el(
    "div",
    { class: "stack", oninput: forget },
    h(
      "div",
      { class: "tools" },
      h("button", { class: "primary", onclick: () => attempt(play) }, "Play it"),
      tool("check", "Check"),
      tool("balance", "Balance"),
      tool("print", "Print"),
      game.has_sheets && [tool("xlsx", "As XLSX"), tool("csv", "As CSV")],
    ),
    h(
      "details",
      {},
      h("summary", {}, "Settings, and a position to start from"),
      h(
        "div",
        { class: "tools" },
        field("Games", setting("games", GAMES)),
        field("Players", setting("players", [["", "The usual"], ...counts])),
        field("Paper", setting("paper", { a4: "A4", letter: "Letter" })),
      ),
      game.compares && field("Balance against another option", against),
      h("label", { class: "stack" }, "Options or a position, as YAML", options),
      game.start && h("button", { onclick: example }, "Use the example"),
    ),
    output,
  );
  return { element, forget };
}

/** @param {Status} [status] */
export function progressMeter(
  { state, stage, done = 0, total } = { state: "", stage: "Starting" },
) {
  const count = total ? `: ${done.toLocaleString()} of ${total.toLocaleString()}` : "";
  const words = state === "waiting" ? "Waiting for another job" : `${stage}${count}`;
  const bar = h("progress", { value: total ? done / total : null });
  return h("label", { class: "meter" }, h("span", {}, words), bar);
}

/** @param {Finding[]} findings */
export function findingList(findings) {
  const items = findings.map(({ severity, file, line, cause, suggestion }) =>
    h(
      "li",
      { class: severity },
      h("span", {}, h("b", {}, severity), " ", h("code", {}, `${file}:${line}`)),
      h("span", {}, cause),
      suggestion && h("span", { class: "muted" }, suggestion),
    ),
  );
  return items.length > 0 && h("ul", { class: "findings" }, items);
}

/** @param {string} task @param {Result} result */
function outcome(task, { ok, findings = [], facts, link, file, unshelved }) {
  const verdict = !ok
    ? "It has errors"
    : findings.length
      ? "No errors, but do look at these"
      : "No problems found";
  const saving = { class: "button", href: link, download: true };
  return [
    h("h3", { role: "status" }, task === "check" ? verdict : "Ready"),
    findingList(findings),
    h(
      "ul",
      { class: "told" },
      facts.map((fact) => h("li", {}, fact)),
    ),
    unshelved && h("p", { class: "bad" }, `This is not on your shelf. ${unshelved}`),
    h(
      "div",
      { class: "tools" },
      file === "html" &&
        h("a", { class: "button", href: link, target: "_blank" }, "Open the report"),
      h("a", saving, `Save the ${file.toUpperCase()}`),
    ),
  ];
}
