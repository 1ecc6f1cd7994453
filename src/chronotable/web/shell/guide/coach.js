// The coach of a guided game. It only reads the table and points, so it can never block a move.

import { ask, games } from "../api.js";
import { attempt } from "../dialog.js";
import { el, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { playNow } from "../lobby/new-table.js";
import { openShelf } from "../lobby/shelf.js";
import { Pointer } from "./pointer.js";

/** @import { Progress } from "./guides.js" */
/** @import { TableClient } from "../table/client.js" */
/** @import { Guide, Lesson, Line, Moment } from "../types.js" */

/** @typedef {{prompt: string, move?: string, words: string}} Advice */

/** @param {TableClient} client @param {Guide} guide @param {Progress} progress @param {() => void} save */
export function coach(client, { lessons, next, controls = () => [] }, progress, save) {
  const words = el("p", { role: "status" });
  const buttons = el("div", { class: "replies" });
  const close = { class: "quiet", "aria-label": "Close the guide", "data-tip": "Close the guide" };
  const element = el(
    "section",
    { class: "coach", "aria-label": "Guide", tabindex: -1, hidden: true },
    icon("hint"),
    words,
    buttons,
    h("button", { ...close, onclick: dismiss }, icon("close")),
  );
  const pointer = new Pointer();
  /** @type {Line[]} */
  let log = [];
  /** @type {{name: string, prompt: string | undefined} | null} */
  let shown = null;
  /** @type {Advice | null} */
  let advice = null;

  function dismiss() {
    progress.isClosed = true;
    save();
    draw();
  }

  /** @param {string} name */
  function finish(name) {
    if (!lessons[name].repeats) progress.done.push(name);
    save();
  }

  /** @param {string} prompt */
  async function seekAdvice(prompt) {
    advice = { prompt, words: "Finding a good move…" };
    const found = await ask(`${client.path}/hint`, { token: client.token, body: {} }).then(
      ({ move, label }) => ({ move, words: `Try: ${label}.` }),
      () => ({ words: "Choose any move." }),
    );
    if (advice.prompt !== prompt) return;
    advice = { prompt, ...found };
    draw();
  }

  function draw() {
    const latest = (/** @type {string} */ kind) => log.findLast((line) => line.kind === kind);
    const now = { ...client.snapshot, log, latest };
    const isOn = !progress.isClosed && now.round === 1 && now.seat !== null;
    const due = Object.keys(lessons).filter(
      (each) => isOn && !progress.done.includes(each) && applies(lessons[each], now),
    );
    const [name] = due;
    client.taught = due.map((each) => asHint(lessons[each], now)).find(Boolean);
    const hadFocus = element.contains(document.activeElement);
    shown = name ? { name, prompt: now.prompt?.id } : null;
    element.hidden = !name;
    element.classList.toggle("leads-on", Boolean(name && lessons[name].onward));
    if (name) teach(name, now);
    else pointer.aim([]);
    // The keyboard goes on from the thing to use.
    if (hadFocus && !element.querySelector(":focus")?.checkVisibility()) pointer.focus();
  }

  /** @param {string} name @param {Moment} now */
  function teach(name, now) {
    const lesson = lessons[name];
    const read = (/** @type {Lesson["text"]} */ part) =>
      typeof part === "string" ? part : part(now);
    if (lesson.advises && now.prompt && advice?.prompt !== now.prompt.id) seekAdvice(now.prompt.id);
    const advised = lesson.advises ? advice : null;
    const move = lesson.move ?? advised?.move;
    fill(words, read(lesson.text), advised && [" ", h("b", {}, advised.words)]);
    element.dataset.lesson = name;
    pointer.aim(move ? controls(move) : lesson.at ? [read(lesson.at)] : []);

    fill(buttons, reply(name, now), move && button("Go to it", "go", () => pointer.focus()));
  }

  /** A lesson that asks for a move needs no button. @param {string} name @param {Moment} now */
  function reply(name, { game, over }) {
    const { move, advises, repeats, onward } = lessons[name];
    if (move || advises || repeats) return null;
    const playOne = async () => {
      const cover = (await games()).find((each) => each.name === game);
      if (cover) await (next ? playNow(cover, next) : openShelf(cover));
    };
    return button(onward ?? (over ? "Done" : "Next"), "next", () => {
      if (onward) return attempt(playOne);
      finish(name);
      draw();
    });
  }

  client.addEventListener("snapshot", () => {
    const { snapshot } = client;
    log = snapshot.log_is_whole ? snapshot.log : [...log, ...snapshot.log];
    if (shown?.prompt && shown.prompt !== snapshot.prompt?.id) finish(shown.name);
    // A move that is taken back is taught again, where its lesson still applies.
    if (client.news.some(({ kind }) => kind === "undo")) {
      progress.done = progress.done.filter((name) => !lessons[name]?.move);
      save();
    }
    draw();
  });
  return element;
}

/** @param {Lesson} lesson @param {Moment} now */
function applies({ when, move, advises }, now) {
  const isLegal = !move || now.prompt?.moves.some((each) => each.move === move);
  return Boolean(isLegal && (!advises || now.prompt) && (!when || when(now)));
}

/** @param {Lesson} lesson @param {Moment} now */
function asHint({ move, text }, now) {
  const offered = now.prompt?.moves.find((each) => each.move === move);
  if (!now.prompt || !offered) return undefined;
  return { prompt: now.prompt.id, ...offered, reason: typeof text === "string" ? text : text(now) };
}

/** @param {string} label @param {"next" | "go"} key @param {() => unknown} onclick */
function button(label, key, onclick) {
  const look = key === "go" ? "skip" : "primary";
  return h("button", { class: look, "data-key": key, key: label, onclick }, label);
}
