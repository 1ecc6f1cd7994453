// The bots' plan on the dial: the ghost cards that are still free, and what the laid ones stand for.

import { classes, s } from "/shell/dom.js";
import { CARD, sized } from "./art.js";
import { briefingOf } from "./view.js";

/** @import { Ghost, Snapshot } from "./view.js" */

const COLOURS = { solar: "☀", lunar: "☾", other: "◐" };
const HIGHEST = 12;
const SHRINKS_FROM = 10;

/**
 * A segment as the plan reads it, from public facts alone.
 * @typedef {object} Reading
 * @property {Ghost[]} covered for each card laid, the ghost as it stood then
 * @property {Ghost[]} free
 * @property {number[]} values of all its cards, laid or to come; a face-down one counts as its ghost
 */

/** @param {Snapshot} snapshot @param {number} segment @returns {Reading | null} */
export function readingOf(snapshot, segment) {
  const briefing = briefingOf(snapshot);
  if (!briefing?.ghosts || snapshot.over) return null;
  const { cards } = snapshot.view.segments[segment - 1];
  let shift = 0;
  const ghosts = briefing.ghosts
    .filter((ghost) => ghost.segment === segment)
    .map((ghost, index) => {
      const [value, low, high] = [ghost.value, ghost.low, ghost.high].map((number) =>
        Math.max(1, Math.min(HIGHEST, number + shift)),
      );
      const card = cards[index];
      shift = card?.up ? (briefing.shift ?? 0) * ((card.value ?? value) - value) : 0;
      return { ...ghost, value, low, high };
    });
  const values = Array.from({ length: Math.max(cards.length, ghosts.length) }, (_, index) =>
    cards[index]?.up ? (cards[index].value ?? 1) : (ghosts[index]?.value ?? 1),
  );
  return { covered: ghosts.slice(0, cards.length), free: ghosts.slice(cards.length), values };
}

/** What the segment will likely come to, in the measure that must never fall. @param {Snapshot} snapshot @param {Reading} reading */
export function likely({ view }, { values }) {
  if (view.by_difference) return `gap ≈ ${Math.max(...values) - Math.min(...values)}`;
  const shrinks = values.length > 1 && view.clock.icons.some(({ kind }) => kind === "shrinking");
  const total = values.reduce((sum, value) => sum + (shrinks ? value % SHRINKS_FROM : value), 0);
  return `total ≈ ${total}`;
}

/** @param {Ghost} ghost */
export function ghostInWords({ order, value, colour }) {
  const which = colour === "other" ? ", one of each colour" : colour ? `, ${colour}` : "";
  return `ghost ${order} wants about ${value}${which}`;
}

/** What partners take a face-down card on this ghost to be. @param {Ghost} ghost */
export function meaningInWords({ value, low, high }) {
  return low === high ? `likely ${value}` : `likely about ${value}, from ${low} to ${high}`;
}

/** Whether no ghost that may be covered now comes before this one. @param {Snapshot} snapshot @param {Ghost} ghost */
function isEarliest(snapshot, ghost) {
  const orders = snapshot.view.segments.map(({ blocked }, index) =>
    blocked ? Infinity : (readingOf(snapshot, index + 1)?.free[0]?.order ?? Infinity),
  );
  return ghost.order === Math.min(...orders);
}

/** @param {Snapshot} snapshot @param {Ghost} ghost @param {boolean} isNext in its segment */
export function ghostArt(snapshot, ghost, isNext) {
  const { width, height } = CARD;
  const look = classes("planned", isNext && "is-next", isEarliest(snapshot, ghost) && "is-first");
  return s(
    "g",
    { class: look, key: `ghost-${ghost.order}`, "data-ghost": ghost.order },
    s("rect", { x: -width / 2, y: -height / 2, width, height, rx: 11 }),
    s("text", { class: "order", y: -38, ...sized(34), ...fitted(ghost.order) }, `#${ghost.order}`),
    s("text", { class: "value", y: ghost.colour ? 6 : 18, ...sized(56) }, ghost.value),
    ghost.colour && s("text", { y: 46, ...sized(32) }, COLOURS[ghost.colour]),
  );
}

/** A sign and two digits are wider than a card in a full pile. @param {number} number */
function fitted(number) {
  return number > 9 ? { textLength: 0.8 * CARD.width, lengthAdjust: "spacingAndGlyphs" } : {};
}

/** Laid over a partner's face-down card. @param {Ghost} ghost */
export function meaningArt({ value }) {
  return s(
    "g",
    { class: "meaning" },
    s("rect", { x: -45, y: -30, width: 90, height: 56, rx: 16 }),
    s("text", { ...sized(42), ...fitted(value) }, `≈${value}`),
  );
}
