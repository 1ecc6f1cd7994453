// What the rules tell the board. Segments are counted from 1, seats from 0.

/** @typedef {{colour: "S" | "L", value: number | null, up: boolean}} Card */
/** @typedef {Card & {seat: number, turn: number}} PlacedCard */
/** @typedef {{kind: string, numbers: number[], column: number | null, token: string | null, text: string}} Icon */
/** @typedef {{steps: number, to: number, crosses: boolean}} Flight */
/** @typedef {{cards: PlacedCard[], column: number, blocked: string | null, flight: Flight | null}} Segment */
/** @typedef {{rule: string, segments: number[], holds: boolean, finding: string}} Check */
/** @typedef {{passed: boolean, start: number, totals: number[], ranks: number[], checks: Check[]}} Verdict */
/** @typedef {{target: number | null, note: string}} Pin */

/**
 * @typedef {object} Clock
 * @property {string} id
 * @property {string} title
 * @property {string} chapter
 * @property {string} note
 * @property {boolean} loose_hand
 * @property {number[]} second_hand_starts
 * @property {Icon[]} icons
 */

/**
 * @typedef {object} View
 * @property {Clock} clock
 * @property {"discussion" | "who-starts" | "placement" | "hand-over" | "over"} phase
 * @property {number | null} current
 * @property {number} allowance
 * @property {number} hand
 * @property {number | null} second_hand
 * @property {number | null} bird
 * @property {number} crossings
 * @property {{looked: boolean, hand: Card[], late: Card[]}[]} seats
 * @property {Segment[]} segments
 * @property {number[]} dead_ends where my card would leave the bird no path that passes
 * @property {Card | null} given
 * @property {number} undealt
 * @property {Card | null} next_draw
 * @property {"resolution" | "stuck" | "conceded" | null} ended_by
 * @property {Verdict | null} verdict
 * @property {Pin[]} plan
 */

/**
 * A bot's plan.
 * @typedef {object} Briefing
 * @property {string} text
 * @property {number | null} hand
 * @property {{cards: number, low: number, high: number, total: number, colour: string | null, note: string}[]} segments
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

/** The plan of the strongest bot that has one. @param {Snapshot} snapshot @returns {Briefing | null} */
export function briefingOf({ seats }) {
  const rank = (/** @type {string | undefined} */ level) =>
    ["easy", "normal", "strong"].indexOf(level ?? "");
  const briefed = seats.filter((seat) => seat.briefing);
  return briefed.sort((a, b) => rank(b.level) - rank(a.level))[0]?.briefing ?? null;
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
