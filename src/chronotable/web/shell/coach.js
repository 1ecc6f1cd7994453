// The coach of a guided game. It only reads the table and points, so it can never block a move.

import { ask } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Progress } from "./guides.js" */
/** @import { Sitting } from "./sitting.js" */
/** @import { Guide, Lesson, Line, Moment } from "./types.js" */

/** @typedef {{prompt: string, move?: string, words: string}} Advice */

/** @param {Sitting} sitting @param {Guide} guide @param {Progress} progress @param {() => void} save */
export function coach(sitting, { lessons = {}, controls = () => [] }, progress, save) {
  const words = h("p", { role: "status" });
  const buttons = h("div", { class: "replies" });
  const close = { class: "quiet", "aria-label": "Close the guide", "data-tip": "Close the guide" };
  const element = h(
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
    const found = await ask(`${sitting.path}/hint`, { token: sitting.token, body: {} }).then(
      ({ move, label, reason }) => ({ move, words: `Try: ${label}. ${reason}`.trim() }),
      () => ({ words: "Choose any move." }),
    );
    if (advice.prompt !== prompt) return;
    advice = { prompt, ...found };
    draw();
  }

  function draw() {
    const latest = (/** @type {string} */ kind) => log.findLast((line) => line.kind === kind);
    const now = { ...sitting.snapshot, log, latest };
    const isOn = !progress.isClosed && now.round === 1 && now.seat !== null;
    const name = Object.keys(lessons).find(
      (each) => isOn && !progress.done.includes(each) && applies(lessons[each], now),
    );
    const hadFocus = element.contains(document.activeElement);
    shown = name ? { name, prompt: now.prompt?.id } : null;
    element.hidden = !name;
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
    const text = [read(lesson.text), advised?.words].filter(Boolean).join(" ");
    if (words.textContent !== text)
      fill(words, read(lesson.text), advised && [" ", h("b", {}, advised.words)]);
    element.dataset.lesson = name;
    pointer.aim(move ? controls(move) : lesson.at ? [read(lesson.at)] : []);

    const next = () => {
      finish(name);
      draw();
    };
    const isToRead = !lesson.move && !lesson.advises && !lesson.repeats;
    fill(
      buttons,
      isToRead &&
        h(
          "button",
          { class: "primary", "data-key": "next", onclick: next },
          now.over ? "Done" : "Next",
        ),
      move &&
        h(
          "button",
          { class: "skip", "data-key": "go", onclick: () => pointer.focus() },
          "Go to it",
        ),
    );
  }

  sitting.addEventListener("snapshot", () => {
    const { snapshot } = sitting;
    log = snapshot.log_is_whole ? snapshot.log : [...log, ...snapshot.log];
    if (shown?.prompt && shown.prompt !== snapshot.prompt?.id) finish(shown.name);
    draw();
  });
  return element;
}

/** @param {Lesson} lesson @param {Moment} now */
function applies({ when, move, advises }, now) {
  const isLegal = !move || now.prompt?.moves.some((each) => each.move === move);
  return Boolean(isLegal && (!advises || now.prompt) && (!when || when(now)));
}

/** Keeps `data-pointed` on the first of some selectors that is in sight, as the board redraws. */
class Pointer {
  /** @type {string[]} */
  #selectors = [];
  /** @type {HTMLElement | SVGElement | null} */
  #target = null;
  #matched = "";

  constructor() {
    const watched = { childList: true, subtree: true, attributeFilter: ["open"] };
    new MutationObserver(() => this.#find()).observe(document.body, watched);
    addEventListener("resize", () => this.#find());
  }

  /** @param {string[]} selectors */
  aim(selectors) {
    this.#selectors = selectors;
    this.#find();
  }

  focus() {
    const canFocus = this.#target && this.#target.tabIndex >= 0;
    /** @type {HTMLElement | null} */ (
      canFocus ? this.#target : document.querySelector(".board")
    )?.focus();
  }

  #find() {
    const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const inSight = (/** @type {string} */ selector) =>
      [...within.querySelectorAll(selector)].find((each) => each.getClientRects().length > 0);
    const matched = this.#selectors.find(inSight) ?? "";
    const target = /** @type {HTMLElement | SVGElement | null} */ (
      matched ? inSight(matched) : null
    );
    if (target !== this.#target) this.#target?.removeAttribute("data-pointed");
    target?.setAttribute("data-pointed", "");
    if (matched !== this.#matched) target?.scrollIntoView({ block: "nearest", inline: "nearest" });
    [this.#target, this.#matched] = [target, matched];
  }
}
