// The clock itself: the dial with its icons, the two Hands, and the Sand Bird.

import { s } from "/shell/dom.js";
import { birdArt, eye, iconArt, sized } from "./art.js";
import { arc, at, DIAL, middleOf, polar, wedge } from "./geometry.js";
import { iconsAt, SEGMENTS } from "./view.js";

/** @import { DialTurn, Flight, Icon, View } from "./view-types.js" */

const HAND = "M-11 0L-5-225C-24-238-20-262-7-280L0-330 7-280C20-262 24-238 5-225L11 0z";
const PERCH = { angle: 17, radius: DIAL - 8 };

/** For one to four icons in a segment: each one's angle from its middle, radius and size. */
const SPOTS = [
  [[0, 163, 1.35]],
  [
    [-14, 160, 0.95],
    [14, 160, 0.95],
  ],
  [
    [-14, 180, 0.85],
    [14, 180, 0.85],
    [0, 130, 0.62],
  ],
  [
    [-11, 178, 0.75],
    [11, 178, 0.75],
    [-14, 128, 0.68],
    [14, 128, 0.68],
  ],
];

/** Round the corners, for the icons of the whole clock. */
const CORNERS = [
  [-425, -425],
  [-425, 425],
  [425, 425],
  [-330, -440],
  [-330, 440],
  [330, 440],
  [-440, -330],
  [-440, 330],
  [440, 330],
];

/** @param {View} view */
export function dial(view) {
  const ticks = Array.from({ length: 60 }, (_, minute) => {
    const [from, to] = [DIAL - (minute % 5 ? 12 : 18), DIAL - 6];
    return `M${polar(minute * 6, from)}L${polar(minute * 6, to)}`;
  });
  return [
    s("circle", { class: "bezel", r: DIAL }),
    s(
      "g",
      { class: "dial" },
      SEGMENTS.map((segment) =>
        s("path", {
          class: `sector shade-${view.segments[segment - 1].column % 2}`,
          d: wedge(segment, 0.1, DIAL - 6),
        }),
      ),
      s("path", { class: "ticks", d: ticks.join("") }),
      s("circle", { class: "ticks", r: 84 }),
    ),
    view.second_hand !== null && secondHand(view.second_hand),
    s(
      "g",
      { class: "dial" },
      SEGMENTS.map((segment) => segmentIcons(iconsAt(view, segment), segment)),
    ),
    SEGMENTS.map((segment) =>
      s(
        "g",
        { class: "numeral", transform: at(middleOf(segment), 84), "aria-hidden": true },
        s("circle", { r: 21 }),
        s("text", {}, segment),
      ),
    ),
    hand(view),
    s("circle", { class: "hub", r: 58 }),
    s(
      "text",
      { class: "hub-name", ...sized(Math.min(38, 165 / view.clock.id.length)) },
      view.clock.id,
    ),
    view.bird !== null && bird(view),
    view.clock.icons
      .filter((icon) => icon.column === null)
      .slice(0, CORNERS.length)
      .map((icon) => (icon.kind === "must-cross" ? withCount(icon, view.crossings) : icon))
      .map((icon, index) =>
        explained(icon, `translate(${CORNERS[index]})`, index < 3 ? 1.35 : 0.95),
      ),
    allowance(view.allowance),
  ];
}

/** Where the bird would land, and by which way. @param {number} from @param {Flight} flight */
export function flightPreview(from, { steps, to }) {
  return s(
    "g",
    { class: "flight" },
    s("path", {
      class: "trail",
      d: arc(middleOf(from) + PERCH.angle, steps * 60, DIAL - 17),
    }),
    perched(to),
  );
}

/** Which way the dial would turn, and where that would leave the Hand. @param {View} view @param {number} segment @param {DialTurn} turn */
export function turnPreview(view, segment, { steps, hand: to }) {
  return s(
    "g",
    { class: "turning" },
    s("path", { class: "trail", d: arc(middleOf(segment), steps * 60, DIAL - 17) }),
    to !== view.hand &&
      s("path", { class: "next-hand", d: HAND, transform: `rotate(${(to - 1) * 60})` }),
  );
}

/** @param {Icon[]} icons @param {number} segment */
function segmentIcons(icons, segment) {
  const spots = SPOTS[Math.min(icons.length, SPOTS.length) - 1] ?? [];
  return spots.map(([angle, radius, size], index) =>
    explained(icons[index], at(middleOf(segment) + angle, radius), size),
  );
}

/** @param {Icon} icon @param {number} done */
function withCount(icon, done) {
  return { ...icon, numbers: [...icon.numbers, done] };
}

/** @param {Icon} icon @param {string} place @param {number} scale */
function explained(icon, place, scale) {
  const transform = `${place} scale(${scale})`;
  return s("g", { transform, style: { "--scale": scale }, ...tip(icon.text) }, iconArt(icon));
}

/** Not a stop for the keyboard, since the same words stand in the list of rules. @param {string} text */
function tip(text) {
  return { role: "img", "aria-label": text, "data-tip": text };
}

/** @param {View} view */
function hand(view) {
  const loose = view.clock.loose_hand ? " On this clock the team may move it." : "";
  const text = `The Hand. The order starts here, at segment ${view.hand}, and runs clockwise.${loose}`;
  return s(
    "g",
    { class: "hand", style: { rotate: `${(view.hand - 1) * 60}deg` }, ...tip(text) },
    s("path", { d: HAND }),
    s("circle", { cy: -252, r: 8 }),
    s("path", { class: "way", d: `${arc(1, 9, 448)}m-13-13l13 13-17 8` }),
  );
}

/** @param {number} segment */
function secondHand(segment) {
  const text = `The Second Hand closes segments ${segment} and ${((segment + 2) % 6) + 1}, and moves on after each turn.`;
  return s(
    "g",
    { class: "second-hand", style: { rotate: `${middleOf(segment)}deg` }, ...tip(text) },
    s("path", { d: "M0-268L11-232 3-222V222L11 232 0 268-11 232-3 222V-222L-11-232z" }),
  );
}

/** @param {View} view */
function bird({ bird: segment, crossings }) {
  const crossed = crossings === 1 ? "once" : `${crossings} times`;
  const text = `The Sand Bird is at segment ${segment}, and has crossed the Hand ${crossed}.`;
  return s("g", { class: "flying", ...tip(text) }, perched(segment ?? 1));
}

/** @param {number} segment */
function perched(segment) {
  const angle = middleOf(segment) + PERCH.angle;
  // It faces clockwise, which is to the left in the lower half.
  const facing = angle > 90 && angle < 270 ? -1 : 1;
  return s(
    "g",
    { transform: `${at(angle, PERCH.radius)} scale(${1.35 * facing} 1.35)` },
    birdArt(),
  );
}

/** @param {number} left */
function allowance(left) {
  const text = `The team may still play ${left} ${left === 1 ? "card" : "cards"} face up.`;
  return s(
    "g",
    {
      class: "medallion",
      transform: "translate(425 -425) scale(1.25)",
      style: { "--scale": 1.25 },
      ...tip(text),
    },
    s("rect", { class: "plate", x: -38, y: -39, width: 76, height: 78, rx: 14 }),
    eye(-16, 0.75),
    s("text", { y: 17, ...sized(32) }, left),
  );
}
