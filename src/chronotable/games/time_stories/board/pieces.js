// The game's components: pawns, shields, dice, tokens and marks. Each says what it is.

import { h, s } from "/shell/dom.js";

/** @import { Agent, Need, Rules } from "./view-types.js" */

const SKULL =
  "M12 5a5.5 5.5 0 0 0-3.5 9.7V18h7v-3.3A5.5 5.5 0 0 0 12 5zM9.7 9.3a1.5 1.5 0 1 1 0 3 1.5 1.5 0 0 1 0-3zm4.6 0a1.5 1.5 0 1 1 0 3 1.5 1.5 0 0 1 0-3z";
const HEART = "M12 17.5C4 12 7 5 12 9c5-4 8 3 0 8.5z";
const STAR = "M12 5l1.8 4.4 4.7.4-3.6 3 1.1 4.7-4-2.5-4 2.5 1.1-4.7-3.6-3 4.7-.4z";
const BURST = "M12 3l2 6 6-2-4 5 4 5-6-2-2 6-2-6-6 2 4-5-4-5 6 2z";
const HOURGLASS = "M8 6h8v2l-3 3.5 3 3.5v2H8v-2l3-3.5L8 8z";

/** @type {Record<string, string>} */
const EMBLEMS = { normal: "", skull: SKULL, heart: HEART, time: HOURGLASS, special: STAR };
/** @type {Record<string, string>} */
const MARKS = {
  padlock: "M7 10V8a5 5 0 0 1 10 0v2h2v11H5V10zm2.5 0h5V8a2.5 2.5 0 0 0-5 0z",
  captain: "M3 8l5 4 4-8 4 8 5-4-2 12H5z",
  logo: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zM7.5 6h9L13 12l3.5 6h-9l3.5-6z",
  heart: "M12 22C-4 11 4-2 12 6c8-8 16 5 0 16z",
  resistance: "M12 2l9 3v7c0 5-4 8-9 10-5-2-9-5-9-10V5z",
  timer: HOURGLASS,
};
/** @type {Record<string, string>} */
const PATTERNS = {
  plain: "",
  stripes: "M4 7h16v2.5H4zM3 11h18v2.5H3zM4 15h16v2.5H4z",
  dots: "M6 6h4v4H6zM14 6h4v4h-4zM6 14h4v4H6zM14 14h4v4h-4z",
  cross: "M10 4h4v6h6v4h-6v6h-4v-6H4v-4h6z",
};

/** @param {string} look @param {string} tip @param {import("/shell/dom.js").Child[]} shapes */
function piece(look, tip, ...shapes) {
  const about = { role: "img", "aria-label": tip, "data-tip": tip };
  return s("svg", { class: look, viewBox: "0 0 24 24", "fill-rule": "evenodd", ...about }, shapes);
}

/** @param {string} name @param {string} tip */
export function mark(name, tip) {
  return piece(`mark ${name}`, tip, s("path", { d: MARKS[name] }));
}

/** @param {string} kind @param {Pick<Rules, "rest_lp" | "heart_lp" | "time_tu">} rules @param {string} special what the mission's special shield does */
export function shield(kind, rules, special = "") {
  const standing = "after each roll that leaves it standing";
  /** @type {Record<string, string>} */
  const tips = {
    normal: "Shield: one hit breaks it.",
    skull: `Skull shield: adds to the skulls that you roll. Doing nothing here costs ${rules.rest_lp} LP.`,
    heart: `Heart shield: costs ${rules.heart_lp} LP ${standing}.`,
    time: `Time shield: costs ${rules.time_tu} TU ${standing}.`,
    special: `Special shield, ${standing}: ${special}`,
  };
  return piece(
    `shield ${kind}`,
    tips[kind],
    s("path", { d: "M12 1l10 3v8c0 6-5 9-10 11-5-2-10-5-10-11V4z" }),
    s("path", { class: "emblem", d: EMBLEMS[kind] }),
  );
}

/** @param {string} face */
export function die(face) {
  const burst = (/** @type {string} */ transform) => s("path", { d: BURST, transform });
  const emblems = {
    hit: [burst("")],
    double: [burst("scale(.68)"), burst("translate(7.7 7.7) scale(.68)")],
    skull: [s("path", { d: SKULL })],
  }[face];
  const tip = { hit: "One hit", double: "Two hits", skull: "A skull" }[face] ?? "A blank";
  return piece(`die ${face}`, tip, s("rect", { width: 24, height: 24, rx: 5 }), ...(emblems ?? []));
}

/** @param {string} look such as "red dots" */
export function token(look) {
  const [colour, pattern] = look.split(" ");
  const disc = s("circle", { cx: 12, cy: 12, r: 11 });
  return piece(`token ${colour}`, `The ${look} token`, disc, s("path", { d: PATTERNS[pattern] }));
}

/** @param {Pick<Agent, "held"> & Partial<Pick<Agent, "body">>} agent @param {number} number @param {string} [tip] */
export function pawn(agent, number, tip = agent.body?.title ?? `Agent ${number + 1}`) {
  return piece(
    `pawn agent-${number}`,
    agent.held ? `${tip}, held by a padlock` : tip,
    s("path", { d: "M12 1a5 5 0 0 0-3.5 8.6L4 23h16L15.5 9.6A5 5 0 0 0 12 1z" }),
    s("text", { x: 12, y: 21 }, number + 1),
  );
}

/** @param {string} lead @param {Need | null} wanted */
export function need(lead, wanted) {
  return wanted && h("span", { class: "need" }, wanted.looks.map(token), `${lead} ${wanted.words}`);
}

/** Never rounds a risk away, or a chance up to a certainty. @param {number} chance */
export function percent(chance) {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}
