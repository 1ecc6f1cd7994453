// The two ways through a finished game: the stepper under the board, and the list of moves.

import { el, fill, h } from "../dom.js";
import { icon } from "../icons.js";

/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay */
export function stepper(replay) {
  /** @type {[string, Parameters<typeof icon>[0], string, () => number][]} */
  const steps = [
    ["Home", "first", "The start", () => 0],
    ["ArrowLeft", "previous", "Previous move", () => replay.wanted - (replay.aside ? 0 : 1)],
    ["ArrowRight", "next", "Next move", () => replay.wanted + (replay.aside ? 0 : 1)],
    ["End", "last", "The end", () => replay.last],
  ];
  const [first, previous, next, last] = steps.map(([key, picture, label, move]) => {
    const about = { "aria-label": label, "aria-keyshortcuts": key, class: picture };
    const press = { "data-repeats": true, onclick: () => replay.go(move()) };
    return el("button", { ...about, ...press }, icon(picture));
  });
  addEventListener("keydown", (event) => {
    const step = steps.find(([key]) => key === event.key);
    const isTaken =
      event.target instanceof Element && event.target.closest("input, select, dialog");
    if (!step || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    replay.go(step[3]());
  });

  const slider = el("input", { type: "range", min: 0, max: replay.last, "aria-label": "Move" });
  slider.addEventListener("input", () => replay.go(slider.valueAsNumber));
  const flags = el("span", { class: "flags", "aria-hidden": true });
  const caption = el("p", { class: "caption", role: "status", tabindex: 0 });

  function draw() {
    const { move, aside } = replay;
    if (move < 0) return;
    slider.valueAsNumber = replay.wanted;
    const back = h(
      "button",
      { key: "back", onclick: () => replay.go(move).then(() => next.focus()) },
      "Back to the game",
    );
    fill(
      caption,
      aside
        ? [h("b", {}, aside), back]
        : [h("b", {}, `${move} / ${replay.last}`), told(replay, move)],
    );
    fill(
      flags,
      replay.marks.map((mark) =>
        h("i", { style: { left: `${(100 * mark.move) / replay.last}%` } }),
      ),
    );
  }
  replay.addEventListener("position", draw);
  replay.addEventListener("story", draw);
  return h(
    "section",
    { class: "stepper", "aria-label": "Step through the game" },
    caption,
    h("div", {}, first, previous, h("span", { class: "rail" }, flags, slider), next, last),
  );
}

/** @param {Replay} replay */
export function moveList(replay) {
  // One stop for the keyboard, however long the game: the arrows move through it.
  const list = el("ol", { class: "move-list", tabindex: 0, "aria-label": "The moves" });
  list.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    replay.go(replay.wanted + step);
  });

  function follow() {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const item = /** @type {HTMLElement | undefined} */ (list.children[replay.move]);
    item?.setAttribute("aria-current", "step");
    if (item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
  }
  function draw() {
    const item = (/** @type {unknown} */ _, /** @type {number} */ move) =>
      h(
        "li",
        { key: move, onclick: () => replay.jump(move) },
        h("small", {}, move),
        told(replay, move),
      );
    fill(list, replay.story.moves.map(item));
  }
  draw();
  replay.addEventListener("story", draw);
  replay.addEventListener("position", follow);
  new ResizeObserver(follow).observe(list);
  return list;
}

/** A move in words, with any mark on it. @param {Replay} replay @param {number} move */
function told(replay, move) {
  const { seat, label, log } = replay.story.moves[move];
  const name = seat === null ? null : replay.seatsAt(move)[seat].name;
  const silent = name ? `${name}: ${label ?? "decides"}.` : "The set-up.";
  const marks = replay.marks.filter((mark) => mark.move === move);
  return h(
    "span",
    {},
    marks.map((mark) => [h("mark", {}, `◆ ${replay.sentence(mark)}`), " "]),
    log.map((line) => replay.sentence({ ...line, move })).join(" ") || silent,
  );
}
