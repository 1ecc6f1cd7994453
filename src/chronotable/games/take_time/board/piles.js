// The six segments round the dial: their cards, the plan pinned on them, and their totals.

import { classes, pressable, s } from "/shell/dom.js";
import { CARD, cardArt, sized } from "./art.js";
import { at, DIAL, middleOf, PILES, polar, RIM, wedge } from "./geometry.js";
import { ghostArt, ghostInWords, likely, meaningArt, meaningInWords, readingOf } from "./ghosts.js";
import { briefingOf, checksSeen, iconsAt, isLost, nameOf, placeInReveal } from "./view.js";

/** @import { Snapshot } from "./view.js" */
/** @import { Card, PlacedCard } from "./view-types.js" */

const ROOM = { width: 222, height: 176 };
const GAP = 8;
const LINE = 37;
const OVERHANG = 16; // of an owner's tag below its card, on a small clock
const BETWEEN_ROWS = 46; // room for those tags, at the size of a card

/**
 * @typedef {object} Showing
 * @property {boolean} isOpen whether the chosen card may go here
 * @property {Card | null} ghost a card that waits for confirmation here
 * @property {number} turned how many segments the reveal has turned over
 * @property {() => void} press
 * @property {(isOver: boolean) => void} hover
 */

/** @param {Snapshot} snapshot @param {number} segment @param {Showing} showing */
export function pile(snapshot, segment, { isOpen, ghost, turned, press, hover }) {
  const { view } = snapshot;
  const { cards, blocked } = view.segments[segment - 1];
  const { verdict } = view;
  const isTurned = verdict
    ? placeInReveal(verdict, segment) < turned
    : snapshot.over || view.phase === "judging";
  const faults = verdict ? checksSeen(verdict, turned).filter((check) => !check.holds) : [];
  const isFaulty = faults.some((check) => check.segments.includes(segment));
  const laid = cards.length + Number(ghost !== null);
  const reading = readingOf(snapshot, segment);
  const free = reading?.free.slice(laid - cards.length) ?? [];
  const count = laid + free.length;
  const meanings = cards.map(
    (card, index) =>
      snapshot.options.readings !== false && card.value === null && reading?.covered[index],
  );
  const captions = verdict ? [] : captionsOf(snapshot, segment, isOpen, count > 0);
  // The view of a finished attempt holds every value, which the reveal shows one pile at a time.
  const shown = cards.map((card) =>
    verdict && !isTurned && !card.up && card.seat !== snapshot.seat
      ? { ...card, value: null }
      : card,
  );

  const { spot, height } = arrange(count);
  const below = verdict ? 2 * LINE : captions.length * LINE;
  // Words go on the side away from the dial, which for the two top segments is above the cards.
  const isAbove = segment === 1 || segment === 6;
  const top = isAbove ? Math.min(below / 2, 4) - height / 2 : -(height + below) / 2;
  const words = isAbove ? -below - 4 : height + (cards.length ? OVERHANG : 0);
  const total = verdict && isTurned && totalOf(verdict, segment, view.by_difference);
  const label = [
    `Segment ${segment}`,
    shown
      .map((card, index) => {
        const meaning = meanings[index] ? ` (${meaningInWords(meanings[index])})` : "";
        return `${nameOf(card)} by ${snapshot.seats[card.seat].name}${meaning}`;
      })
      .join(", ") || "empty",
    reading?.free.map(ghostInWords).join(", then "),
    total && `total ${total}${isFaulty ? ", breaks a rule" : ""}`,
    blocked,
    ...captions.map(({ spoken }) => spoken),
    ...iconsAt(view, segment).map((icon) => icon.text),
  ];
  const felt = s("path", {
    class: classes(
      "segment",
      isOpen && "is-open",
      blocked && "is-blocked",
      isFaulty && "is-faulty",
      ghost && "is-chosen",
    ),
    d: wedge(segment, DIAL + 10, RIM, 0.8),
    "data-key": `segment-${segment}`,
    "data-tip": blocked,
    ...pressable(label.filter(Boolean).join(". "), press),
    onpointerenter: () => hover(true),
    onpointerleave: () => hover(false),
    onfocus: () => hover(true),
    onblur: () => hover(false),
  });
  const bar = {
    class: "bar",
    d: "M-17-17L17 17M17-17L-17 17",
    transform: at(middleOf(segment) - 23, RIM - 36),
  };
  const transform = `translate(${polar(middleOf(segment), PILES)}) translate(0 ${top})`;
  const lying = s(
    "g",
    { class: "pile", transform, "aria-hidden": true },
    shown.map((card, index) =>
      s(
        "g",
        spot(index),
        placed(card, isTurned, snapshot),
        meanings[index] && meaningArt(meanings[index]),
      ),
    ),
    free.map((each, index) =>
      s("g", spot(laid + index), ghostArt(snapshot, each, each === reading?.free[0])),
    ),
    ghost && s("g", { class: "ghost", ...spot(laid - 1) }, cardArt(ghost, ghost.up)),
    captions.map(({ kind, text }, index) => caption(kind, text, words + LINE * (index + 0.6))),
    total && totalBadge(total, isFaulty, words + LINE + 2),
  );
  return [felt, lying, blocked && s("path", bar)];
}

/** @param {string} kind @param {string} text @param {number} y */
function caption(kind, text, y) {
  return s(
    "text",
    { class: `caption ${kind}`, y, ...sized(Math.min(36, 470 / text.length)) },
    text,
  );
}

/** @param {string} total @param {boolean} isFaulty @param {number} y */
function totalBadge(total, isFaulty, y) {
  const width = total.length > 3 ? 260 : 144;
  return s(
    "g",
    { class: classes("total", isFaulty && "is-faulty"), transform: `translate(0 ${y})` },
    s("rect", { x: -width / 2, y: -27, width, height: 54, rx: 27 }),
    s("text", { ...sized(total.length > 3 ? 34 : 40) }, `${isFaulty ? "✗" : "✓"} ${total}`),
  );
}

/** @param {import("./view-types.js").Verdict} verdict @param {number} segment @param {boolean} isByDifference */
function totalOf({ totals, ranks }, segment, isByDifference) {
  return isByDifference
    ? `Δ${ranks[segment - 1]} Σ${totals[segment - 1]}`
    : `${totals[segment - 1]}`;
}

/** The grid in which so many cards come out largest. @param {number} count */
function arrange(count) {
  const [width, tall] = [CARD.width + GAP, CARD.height + GAP];
  const grids = Array.from({ length: Math.max(count, 1) }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    return {
      columns,
      rows,
      scale: Math.min(0.95, ROOM.width / columns / width, ROOM.height / rows / tall),
    };
  });
  const { columns, rows, scale } = grids.reduce((best, grid) =>
    grid.scale > best.scale ? grid : best,
  );
  return {
    height: (rows * tall + (rows - 1) * BETWEEN_ROWS) * scale,
    spot: (/** @type {number} */ index) => {
      const [column, row] = [(index % columns) - (columns - 1) / 2, Math.floor(index / columns)];
      const down = tall / 2 + row * (tall + BETWEEN_ROWS);
      const transform = `scale(${scale}) translate(${column * width} ${down})`;
      return { transform, style: { "--scale": scale } };
    },
  };
}

/** @param {PlacedCard} card @param {boolean} isTurned @param {Snapshot} snapshot */
function placed(card, isTurned, { seats }) {
  return s(
    "g",
    { "data-turn": card.turn, key: card.turn },
    cardArt(card, card.up || isTurned),
    s(
      "g",
      { class: `owner seat-${card.seat}` },
      s("rect", { x: -22, y: -12, width: 44, height: 24, rx: 10 }),
      s("text", {}, initials(seats, card.seat)),
    ),
  );
}

/** Two letters of a name, or one and the seat's number where two names start alike. @param {{name: string}[]} seats @param {number} seat */
export function initials(seats, seat) {
  const starts = seats.map(({ name }) => [...name].slice(0, 2).join(""));
  const isShared = starts.filter((start) => start === starts[seat]).length > 1;
  return isShared ? `${[...starts[seat]][0]}${seat + 1}` : starts[seat];
}

/** @param {Snapshot} snapshot @param {number} segment @param {boolean} isOpen @param {boolean} hasCards */
function captionsOf(snapshot, segment, isOpen, hasCards) {
  const { target, note } = snapshot.view.plan[segment - 1];
  const { flight, dial_turn: turn } = snapshot.view.segments[segment - 1];
  const reading = readingOf(snapshot, segment);
  const chart = !reading && !snapshot.over && briefingOf(snapshot)?.segments[segment - 1];
  const captions = [];
  if (target !== null)
    captions.push({ kind: "pin", text: `⚑ ${target}`, spoken: `pinned target ${target}` });
  if (note)
    captions.push({
      kind: "pin",
      text: note.length > 22 ? `${note.slice(0, 21)}…` : note,
      spoken: `note: ${note}`,
    });
  if (reading?.values.length && snapshot.options.readings !== false) {
    const text = likely(snapshot, reading);
    captions.push({ kind: "chart", text, spoken: `likely ${text}` });
  }
  if (chart) {
    const values = chart.low === chart.high ? `${chart.low}` : `${chart.low}–${chart.high}`;
    const colour = { solar: " ☀", lunar: " ☾" }[chart.colour ?? ""] ?? "";
    const cards = chart.cards === 1 ? "card" : "cards";
    const spoken = `the bots plan ${chart.cards} ${chart.colour ?? ""} ${cards} of ${values}, totalling about ${chart.total}. ${chart.note}`;
    const wanted = `${chart.cards} ${cards}, ${values}${colour}`;
    // Beside cards there is room for one line only.
    const brief = `${chart.cards}× ${values}${colour} ≈ ${chart.total}`;
    const lines = hasCards ? [brief] : [wanted, `total ≈ ${chart.total}`];
    captions.push(
      ...lines.map((text, index) => ({ kind: "chart", text, spoken: index ? "" : spoken })),
    );
  }
  const isDeadEnd = snapshot.view.dead_ends.includes(segment) && !isLost(snapshot.view);
  if (isOpen && (flight || isDeadEnd)) {
    const flies = [`bird to ${flight?.to}`, ...(flight?.crosses ? ["crosses"] : [])];
    for (const text of isDeadEnd ? ["⚠ dead end"] : flies)
      captions.push({ kind: "flies", text, spoken: text });
  }
  if (isOpen && turn) {
    const way = turn.steps > 0 ? "clockwise" : "counterclockwise";
    const moved = turn.hand === snapshot.view.hand ? "" : `Hand to ${turn.hand}`;
    const text = `${turn.steps > 0 ? "↻" : "↺"} ${moved || "dial turns"}`;
    captions.push({ kind: "flies", text, spoken: `turns the dial ${way}. ${moved}` });
  }
  return captions;
}
