// What the parts of the board read from a view. Segments are counted from 1, seats from 0.

/** @import { Card, Verdict, View } from "./view-types.js" */

/**
 * @typedef {object} Ghost
 * @property {number} order
 * @property {number} segment
 * @property {number} value
 * @property {"solar" | "lunar" | "other" | null} colour
 * @property {number} low
 * @property {number} high
 */

/**
 * A bot's plan. The easy bot's has only the first three fields.
 * @typedef {object} Briefing
 * @property {string} text
 * @property {number | null} hand
 * @property {{cards: number, low: number, high: number, total: number, colour: string | null, note: string}[]} segments
 * @property {Ghost[]} [ghosts]
 * @property {number} [shift]
 * @property {string[]} [tips]
 * @property {number[]} [unmet]
 */

/** @typedef {import("/shell/types.js").Snapshot<View>} Snapshot */

export const SEGMENTS = [1, 2, 3, 4, 5, 6];

/** @param {Card} card */
export function nameOf({ colour, value }) {
  const name = colour === "S" ? "Solar" : "Lunar";
  return value === null ? `a ${name} card` : `${name} ${value}`;
}

/** @param {Card} card */
export function codeOf({ colour, value }) {
  return `${colour}${value}`;
}

/** @param {View} view @param {number} segment */
export function iconsAt(view, segment) {
  return view.clock.icons.filter((icon) => icon.column === view.segments[segment - 1].column);
}

/** The strongest bot that plans, whether or not it has a plan yet. @param {Snapshot} snapshot */
export function plannerOf({ seats }) {
  const rank = (/** @type {string | undefined} */ level) =>
    ["easy", "normal", "strong"].indexOf(level ?? "");
  const planners = seats.filter((seat) => seat.briefing || seat.planning);
  return planners.sort((a, b) => rank(b.level) - rank(a.level)).at(0);
}

/** @param {Snapshot} snapshot */
export function briefingOf(snapshot) {
  return /** @type {Briefing | undefined} */ (plannerOf(snapshot)?.briefing) ?? null;
}

/** Where the order starts. A Hand that nobody placed in time is drawn where the plan has it. @param {Snapshot} snapshot */
export function startOf(snapshot) {
  const { verdict, hand, hand_placed: isPlaced, hand_may_move: mayMove } = snapshot.view;
  return verdict?.start ?? ((!isPlaced && mayMove && briefingOf(snapshot)?.hand) || hand);
}

/** How many segments lie before this one, going round from where the reveal starts. @param {Verdict} verdict @param {number} segment */
export function placeInReveal(verdict, segment) {
  return (segment - verdict.start + 6) % 6;
}

/** The checks that can be judged once so many segments are turned over. @param {Verdict} verdict @param {number} turned */
export function checksSeen(verdict, turned) {
  return verdict.checks.filter(({ segments }) =>
    segments.length ? segments.every((at) => placeInReveal(verdict, at) < turned) : turned >= 6,
  );
}

/** Whether every open segment is a dead end. @param {View} view */
export function isLost({ segments, dead_ends: deadEnds }) {
  return segments.every(({ blocked }, index) => blocked || deadEnds.includes(index + 1));
}
