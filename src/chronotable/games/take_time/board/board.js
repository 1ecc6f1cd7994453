// The Take Time board: puts the clock, the dock and the side together, and moves the pieces.

import { toast } from "/shell/dialog.js";
import { animate, classes, fill, h, prefersStillness, s } from "/shell/dom.js";
import { playSounds } from "/shell/sounds.js";
import { Choice } from "./choice.js";
import { dial, flightPreview, turnPreview } from "./dial.js";
import { ending, playing } from "./dock.js";
import { pile } from "./piles.js";
import { openSegment } from "./pins.js";
import { rules } from "./rules.js";
import { clockNotes, mode, players } from "./side.js";
import { placeInReveal, SEGMENTS, startOf } from "./view.js";

/** @import { Line, Mount } from "/shell/types.js" */
/** @import { Snapshot } from "./view.js" */
/** @import { View } from "./view-types.js" */

const REVEAL_BEAT = 850;

const SIDE = 960;

/** @type {Mount} */
export function mount(root, table) {
  const ruler = new ResizeObserver(([{ target }]) => {
    const unit = SIDE / Math.min(target.clientWidth, target.clientHeight);
    /** @type {SVGElement} */ (target).style.setProperty("--unit", `${unit}`);
  });
  const choice = new Choice();
  /** @type {Snapshot} */
  let now;
  let turned = SEGMENTS.length;
  let beat = 0;
  /** @type {number | null} the segment under the pointer or the focus */
  let hovered = null;

  /** @param {number} segment */
  function press(segment) {
    const { blocked } = now.view.segments[segment - 1];
    if (!choice.card || choice.isGiving) return openSegment(table, now, segment);
    if (!choice.mayGoTo(segment)) return toast(blocked ?? "That card cannot go there.");
    if (!choice.wantsConfirming) return table.move(choice.move(segment) ?? "");
    choice.segment = segment;
    draw();
    /** @type {HTMLElement | null} */ (root.querySelector('[data-key="confirm"]'))?.focus({
      preventScroll: true,
    });
  }

  function draw() {
    const piles = SEGMENTS.map((segment) =>
      pile(now, segment, {
        isOpen: !choice.isGiving && choice.mayGoTo(segment),
        ghost: choice.card && choice.segment === segment ? { ...choice.card, up: choice.up } : null,
        turned,
        press: () => press(segment),
        hover: (isOver) => {
          hovered = isOver ? segment : null;
          draw();
        },
      }),
    );
    const start = startOf(now);
    const previewed = hovered ?? choice.segment;
    const flight = previewed !== null && !now.over && now.view.segments[previewed - 1].flight;
    const turn = previewed !== null && now.view.segments[previewed - 1].dial_turn;
    const clock = s(
      "svg",
      {
        class: "clock",
        viewBox: `${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`,
        role: "group",
        "aria-label": "The clock",
      },
      s("g", {}, piles, dial({ ...now.view, hand: start })),
      flight && flightPreview(now.view.bird ?? 1, flight),
      turn && turnPreview(now.view, previewed, turn),
    );
    const dock = h(
      "div",
      { class: classes("dock", now.over && "is-over"), "data-resume": true, tabindex: -1 },
      now.over
        ? ending(table, now, turned, () => reveal(SEGMENTS.length))
        : playing(table, now, choice, draw),
    );
    const seats = h("div", { class: "seats" }, mode(now), players(now));
    const notes = h("div", { class: "side", tabindex: 0 }, clockNotes(now));
    root.classList.toggle("is-in-suspense", turned < SEGMENTS.length);
    fill(root, h("div", { class: "take-time" }, seats, clock, dock, notes));
    ruler.observe(/** @type {Element} */ (root.querySelector(".clock")));
  }

  /** Turns over so many segments, and goes on round the clock. @param {number} count */
  function reveal(count) {
    clearTimeout(beat);
    turned = count;
    draw();
    const { verdict } = now.view;
    const latest = SEGMENTS.find(
      (segment) => verdict && placeInReveal(verdict, segment) === count - 1,
    );
    for (const card of root.querySelectorAll(
      `[data-key="segment-${latest}"] + .pile [data-turn]`,
    )) {
      animate(card, [{ scale: "0 1" }, { scale: "1 1" }], { duration: 300 });
    }
    if (count < SEGMENTS.length) beat = setTimeout(() => reveal(count + 1), REVEAL_BEAT);
    playSounds([count < SEGMENTS.length ? "card" : verdict?.passed ? "pass" : "fail"]);
  }

  return {
    update(snapshot, news) {
      const before = now?.view;
      if (snapshot.prompt?.id !== now?.prompt?.id) hovered = null;
      now = snapshot;
      choice.follow(now);
      const has = (/** @type {string} */ kind) => news.some((line) => line.kind === kind);
      if (has("resolution")) reveal(prefersStillness() ? SEGMENTS.length : 0);
      else draw();
      if (has("place")) playSounds(["card"]);
      if (before && news.length) animateNews(root, news, before, now.view);
    },
    title: () => `Take Time ${now.view.clock.id}`,
    outcome: () => outcome(now.view),
    rules,
    destroy() {
      clearTimeout(beat);
      ruler.disconnect();
    },
  };
}

/** @param {View} view */
export function outcome({ clock, verdict }) {
  const broken = verdict?.checks.flatMap((check) => (check.holds ? [] : check.segments));
  const marks = SEGMENTS.map((segment) => (!broken || broken.includes(segment) ? "✗" : "✓"));
  const isWhole = verdict?.passed === false && verdict.checks.length > 0 && broken?.length === 0;
  const why = isWhole ? "by a rule of the whole clock" : marks.join("");
  return `Take Time ${clock.id} ${verdict?.passed ? "passed" : "failed"} ${why}`;
}

/** @param {HTMLElement} root @param {Line[]} news @param {View} before @param {View} view */
function animateNews(root, news, before, view) {
  /** @param {string} piece @param {number} from @param {number} to */
  const swing = (piece, from, to = 0, duration = 600) => {
    const frames = [{ rotate: `${from}deg` }, { rotate: `${to}deg` }];
    for (const element of from === to ? [] : root.querySelectorAll(`.clock ${piece}`)) {
      animate(element, frames, { duration, easing: "ease-in-out" });
    }
  };
  const shortest = (/** @type {number} */ steps) => (((steps % 6) + 9) % 6) - 3;
  /** @param {string} piece @param {number} from @param {number} to @param {number} offset */
  const point = (piece, from, to, offset) =>
    swing(piece, (to + shortest(from - to)) * 60 - offset, to * 60 - offset);

  point(".hand", before.hand, view.verdict?.start ?? view.hand, 60);
  point(".second-hand", before.second_hand ?? 0, view.second_hand ?? 0, 30);
  swing(".dial", shortest(view.segments[0].column - before.segments[0].column) * 60);
  const steps = news.reduce((sum, line) => sum + (line.kind === "bird" ? line.data.steps : 0), 0);
  swing(".flying", -60 * steps, 0, 500 + 200 * Math.abs(steps));
  const wings = steps !== 0 && root.querySelector(".flying .bird");
  if (wings)
    animate(wings, [{ scale: "1 1" }, { scale: "1.15 0.6" }, { scale: "1 1" }], {
      duration: 230,
      iterations: 2 + Math.abs(steps),
    });

  for (const { data } of news.filter((line) => line.kind === "place")) {
    const card = root.querySelector(`[data-turn="${data.turn}"]`);
    const from = root.querySelector(`[data-seat="${data.seat}"]`)?.getBoundingClientRect();
    if (!(card instanceof SVGGraphicsElement) || !from) continue;
    const { x, y } = new DOMPoint(
      from.x + from.width / 2,
      from.y + from.height / 2,
    ).matrixTransform(card.getScreenCTM()?.inverse());
    animate(card, [
      { translate: `${x}px ${y}px`, opacity: 0.4 },
      { translate: "0 0", opacity: 1 },
    ]);
  }
}
