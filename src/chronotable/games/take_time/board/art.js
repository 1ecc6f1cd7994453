// The pieces, each drawn round the origin: cards, the Sand Bird, and the clock's icons.

import { classes, s } from "/shell/dom.js";

/** @import { Card, Icon } from "./view-types.js" */

export const CARD = { width: 100, height: 136 };

const SUN = `M0-6a6 6 0 100 12A6 6 0 000-6z${Array.from({ length: 8 }, (_, ray) => {
  const at = (/** @type {number} */ turn, /** @type {number} */ reach) =>
    [Math.sin, Math.cos].map((axis) => (axis(((ray + turn) * Math.PI) / 4) * reach).toFixed(1));
  return `M${at(-0.3, 8)}L${at(0, 13)}L${at(0.3, 8)}z`;
}).join("")}`;
const MOON = "M4-11A11.5 11.5 0 1011 5 9.5 9.5 0 014-11z";
const BIRD =
  "M-34 12C-24 8-16 6-10 1-20-6-27-17-27-30-14-24-4-17 1-8 1-16 3-23 8-29 12-21 13-13 12-6 16-12 24-12 27-6L36-3 27 0C24 13 10 19-6 14L-27 24-20 14z";
const CLOUD = "M-17 13a10 10 0 01-2-20 14 14 0 0126-6 11 11 0 0114 9 9 9 0 01-2 17z";

/** A sun or a moon, so that a card's colour never rests on colour alone. @param {"S" | "L"} colour */
function emblem(colour, y = 0, scale = 1) {
  const d = colour === "S" ? SUN : MOON;
  return s("path", { class: "emblem", d, transform: `translate(0 ${y}) scale(${scale})` });
}

/**
 * A face, or a back. Its owner sees the value of a face-down card faintly through the back.
 * @param {Card} card @param {boolean} isFace
 */
export function cardArt({ colour, value }, isFace) {
  const { width, height } = CARD;
  const frame = (/** @type {number} */ inset) => ({
    x: inset - width / 2,
    y: inset - height / 2,
    width: width - 2 * inset,
    height: height - 2 * inset,
    rx: 11 - inset / 2,
  });
  return s(
    "g",
    { class: classes("card", colour === "S" ? "solar" : "lunar", !isFace && "back") },
    s("rect", { class: "stock", ...frame(0) }),
    s("rect", { class: "border", ...frame(7) }),
    value === null
      ? [s("circle", { class: "border", r: 33 }), emblem(colour, 0, 1.9)]
      : [emblem(colour, -37, 1.2), s("text", { y: 12 }, value)],
  );
}

/** A card as an element of its own, for a hand. @param {Card} card @param {boolean} isFace */
export function looseCard(card, isFace) {
  const frame = { class: "loose", viewBox: "-52 -70 104 140", "aria-hidden": true };
  return s("svg", frame, cardArt(card, isFace));
}

export function birdArt() {
  const eye = s("circle", { cx: 21, cy: -4, r: 1.8 });
  return s("g", { class: "bird" }, s("path", { d: BIRD }), eye);
}

/** A text's size in the drawing's units, which the style sheet raises on a small clock. @param {number} size */
export function sized(size) {
  return { style: { "--size": `${size}px` } };
}

/** @param {string | number} text @param {number | string} y */
const word = (text, size = 30, y = 0) => s("text", { y, ...sized(size) }, text);
/** @param {string} top @param {string | number} bottom */
const pair = (top, bottom) => [
  word(top, 20, "-0.62em"),
  word(bottom, `${bottom}`.length > 3 ? 22 : 30, "0.38em"),
];
/** @param {string} d */
const line = (d, transform = "") => s("path", { class: "line", d, transform: transform || null });
/** @param {"S" | "L"} colour */
const small = (colour, x = 0, scale = 0.38) =>
  s(
    "g",
    { transform: `translate(${x}) scale(${scale})` },
    cardArt({ colour, value: null, up: false }, true),
  );
const outline = () => s("rect", { class: "line", x: -19, y: -25, width: 38, height: 50, rx: 5 });
const strike = () => s("path", { class: "line strike", d: "M-27 27L27-27" });
/** @param {number} way 1 for clockwise */
const arrow = (way) => line("M-26-14A30 30 0 0126-14M14-17L26-14 28-26", `scale(${way} 1)`);
/** @param {number} way 1 for up @param {"S" | "L"} [colour] */
const extreme = (way, colour) => {
  const peak = line(
    "M0 20V-20M-13-6L0-20 13-6M-15-27H15",
    `translate(${colour ? 15 : 0}) scale(${colour ? 0.8 : 1} ${way * 0.9})`,
  );
  return colour ? [small(colour, -14, 0.28), peak] : [peak];
};
const smallBird = (y = 0, scale = 0.7) =>
  s("path", { class: "solid", d: BIRD, transform: `translate(0 ${y}) scale(${scale})` });
/** @param {number} way @param {number} steps */
const flight = (way, steps) => [
  arrow(way),
  s("path", { class: "solid", d: BIRD, transform: `translate(-13 11) scale(${0.42 * way} .42)` }),
  s("text", { x: 15, y: 10, ...sized(32) }, steps),
];
/** @param {number} way */
const turn = (way) => [
  line("M20 12A23 23 0 1120-12M7-13L20-12 23-25", `scale(${way} 1)`),
  s("circle", { class: "solid", r: 6 }),
];
const secondHand = () => [line("M-26 15L26-15"), s("circle", { class: "solid", r: 7 })];

/** @type {Record<string, (...numbers: number[]) => import("/shell/dom.js").Child>} */
const GLYPHS = {
  cards: (count) => [outline(), word(count)],
  "only-solar": () => [small("S")],
  "only-lunar": () => [small("L")],
  "only-both": () => [small("S", -15, 0.29), small("L", 15, 0.29)],
  total: (low, high) => pair("Σ", `${low}–${high}`),
  near: (target) => [word(`≈${target}`)],
  no: (low, high) => [strike(), word(low === high ? low : `${low}–${high}`, high > 9 ? 22 : 28)],
  highest: () => extreme(1),
  "highest-solar": () => extreme(1, "S"),
  "highest-lunar": () => extreme(1, "L"),
  lowest: () => extreme(-1),
  "lowest-solar": () => extreme(-1, "S"),
  "lowest-lunar": () => extreme(-1, "L"),
  draw: () => [outline(), word("+1", 24)],
  "turn-cw": () => turn(1),
  "turn-ccw": () => turn(-1),
  closed: () => [
    line("M-11-4v-9a11 11 0 0122 0v9"),
    s("rect", { class: "solid", x: -19, y: -4, width: 38, height: 28, rx: 5 }),
  ],
  cloud: () => [s("path", { class: "solid", d: CLOUD })],
  "bird-cw": (steps) => flight(1, steps),
  "bird-ccw": (steps) => flight(-1, steps),
  "first-cards": () => [arrow(1), word("1st", 26, 9)],
  "second-hand": secondHand,
  "loose-second-hand": secondHand,
  "no-cap": () => [strike(), word(24)],
  everywhere: (count) => pair("each", count),
  difference: () => pair("high", "− low"),
  equal: (one, other) => pair("Σ", `${one}=${other}`),
  apart: (gap) => pair("gap", `${gap}+`),
  spread: (most) => pair("span", `≤${most}`),
  shrinking: () => pair("10+", "−10"),
  "no-face-up": () => [strike(), eye()],
  "fewer-reveals": (count) => [eye(-13, 0.7), word(`−${count}`, 26, 15)],
  "play-highest": () => pair("play", "high"),
  "play-lowest": () => pair("play", "low"),
  "play-leftmost": () => pair("play", "left"),
  "play-solar": () => [small("S", -14, 0.28), s("text", { x: 17, ...sized(20) }, "1st")],
  "hand-over": () => [line("M-24 0H22M9-13L22 0 9 13M-24-15v30")],
  "bird-start": (segment) => [smallBird(-12, 0.5), word(segment, 26, 18)],
  "loose-bird": () => [smallBird(-12, 0.5), word("?", 26, 18)],
  "must-cross": (times, done = 0) => [
    line("M0-30V4"),
    smallBird(-10, 0.55),
    word(done ? `${done}/${times}` : `×${times}`, 22, 21),
  ],
  "no-cross": () => [strike(), smallBird(2)],
};

export function eye(y = 0, scale = 1) {
  const lids = line("M-27 0Q0-27 27 0 0 27-27 0z");
  return s(
    "g",
    { transform: `translate(0 ${y}) scale(${scale})` },
    lids,
    s("circle", { class: "solid", r: 8 }),
  );
}

/** An icon's medallion, 80 across. A kind with no picture, such as "2nd", is its own word. @param {Icon} icon */
export function iconArt({ kind, numbers }) {
  const glyph = GLYPHS[kind]?.(...numbers) ?? word(kind, 27);
  return s("g", { class: "medallion" }, s("circle", { class: "plate", r: 39 }), glyph);
}

/** @param {Icon} icon */
export function looseIcon(icon) {
  return s(
    "svg",
    { class: "loose-icon", viewBox: "-42 -42 84 84", "aria-hidden": true },
    iconArt(icon),
  );
}
