// The guided first game: the first Mirage clock, with two bots. The lessons read the clock's icons,
// and the strongest bot names the moves, so they hold for any clock and any deal.

import { briefingOf, nameOf } from "./view.js";

/** @import { Icon, View } from "./view-types.js" */
/** @typedef {import("/shell/types.js").Moment<View>} Moment */

const FLIGHTS = ["bird-cw", "bird-ccw"];
const CROSSINGS = ["no-cross", "must-cross"];
const TAUGHT = [...FLIGHTS, ...CROSSINGS, "cloud", "no-cap"];

/** @param {Moment} now */
const isTalking = ({ view, prompt }) => view.phase === "discussion" && prompt !== null;
/** @param {Moment} now @param {string[]} kinds */
const iconOf = ({ view }, kinds) => view.clock.icons.find(({ kind }) => kinds.includes(kind));
/** @param {Moment} now */
const otherIcon = ({ view }) => view.clock.icons.find(({ kind }) => !TAUGHT.includes(kind));
/** @param {Icon | undefined} icon */
const iconSelector = (icon) => `.clock [role="img"][aria-label="${CSS.escape(icon?.text ?? "")}"]`;
/** @param {Moment} now */
const placed = ({ view }) => view.segments.flatMap(({ cards }) => cards);
/** @param {Moment} now */
const blocked = ({ view }) => view.segments.find((segment) => segment.blocked);

/** @param {string} move */
function controls(move) {
  const [verb, code, segment, face] = move.split(" ");
  if (verb === "look") return ['[data-key="Look at my cards"]'];
  if (verb === "start") return [`[data-key="I'll start"]`];
  if (verb === "wait") return ['[data-key="Let someone else start"]'];
  const colour = code.startsWith("S") ? "S" : "L";
  const card = nameOf({ colour, value: Number(code.slice(1)), up: false });
  return [
    `.held[aria-label="${card}"][aria-pressed="false"]`,
    `[data-key="face"]${face === "up" ? ":not(:checked)" : ":checked"}`,
    `[data-key="segment-${segment}"]:not(.is-chosen)`,
    '[data-key="confirm"]',
  ];
}

/** @type {import("/shell/types.js").Guide<View>} */
export const guide = {
  // A deal that the advised moves pass, on the compiled engine and the uncompiled.
  table: { seats: ["human", "bot:normal", "bot:normal"], options: { clock: "M-1" }, seed: 71 },
  next: { campaign: true },
  controls,
  lessons: {
    aim: {
      when: isTalking,
      at: ".players",
      text: "You and two bots win or lose together. You hold twelve cards between you, each from 1 to 12, and must lay them all round the clock.",
    },
    order: {
      when: isTalking,
      at: ".clock .hand",
      text: ({ view: { constants } }) =>
        `Each of the six segments needs a card. Going clockwise from the gold Hand, their totals must never fall${constants.cap === null ? "" : `, nor be over ${constants.cap}`}.`,
    },
    bird: {
      when: (now) => isTalking(now) && now.view.bird,
      at: ".clock .flying",
      text: ({ view }) =>
        `This is the Sand Bird, on segment ${view.bird}. A card placed at the bird's segment moves it one step clockwise.`,
    },
    flights: {
      when: (now) => isTalking(now) && iconOf(now, FLIGHTS),
      at: (now) => iconSelector(iconOf(now, FLIGHTS)),
      text: (now) => {
        const icon = iconOf(now, FLIGHTS);
        return `Segment ${icon?.column} has a bird icon. ${icon?.text} Press any icon to read it.`;
      },
    },
    crossing: {
      when: (now) => isTalking(now) && iconOf(now, CROSSINGS),
      at: (now) => iconSelector(iconOf(now, CROSSINGS)),
      text: (now) =>
        `${iconOf(now, CROSSINGS)?.text} So the order in which the team fills the segments matters too.`,
    },
    otherRule: {
      when: (now) => isTalking(now) && otherIcon(now),
      at: (now) => iconSelector(otherIcon(now)),
      text: (now) => `Every icon adds a rule. This one says: ${otherIcon(now)?.text}`,
    },
    plan: {
      when: (now) => isTalking(now) && briefingOf(now),
      at: '[data-ghost="1"]',
      text: (now) =>
        `The team may talk only before it looks. The bots' plan is these dashed ghost cards, in order: #1 wants about ${briefingOf(now)?.ghosts?.[0].value}. Cover the ghost nearest to one of your cards, early ones first.`,
    },
    planning: {
      when: (now) => isTalking(now) && !briefingOf(now),
      repeats: true,
      text: "The bots are working out a plan for this clock…",
    },
    look: {
      move: "look",
      text: "Now look at your cards. From then on you are silent, and only your moves can speak.",
    },
    start: {
      when: ({ view }) => view.phase === "who-starts",
      advises: true,
      text: "Anyone may start, and then play goes clockwise.",
    },
    faceUp: {
      when: ({ view, prompt }) => prompt && view.phase === "placement" && view.allowance > 0,
      at: '[data-key="face"]',
      text: ({ view }) =>
        `Cards go face down, but the team may place ${view.allowance} more face up. Use that for a card that is far from its ghost.`,
    },
    place: {
      when: ({ view }) => view.phase === "placement",
      advises: true,
      text: "Choose a card, then the segment whose next ghost is near its value, then confirm.",
    },
    hidden: {
      when: (now) => !now.over && now.prompt && placed(now).some((card) => card.value === null),
      at: (now) => `[data-turn="${placed(now).find((card) => card.value === null)?.turn}"]`,
      text: "A partner's face-down card shows only its colour, Solar or Lunar. The number on it is the ghost that it covers, so its value is likely near that.",
    },
    flown: {
      when: ({ latest, prompt }) => prompt && latest("bird"),
      at: ".clock .flying",
      text: ({ view }) =>
        `The Sand Bird has flown, and is on segment ${view.bird}. Once you choose a card, each segment says where it would send the bird.`,
    },
    barred: {
      when: (now) => now.prompt && blocked(now),
      at: ".segment.is-blocked",
      text: (now) => `${blocked(now)?.blocked} So it is crossed out for now.`,
    },
    end: {
      when: ({ over }) => over,
      at: ".notices a",
      text: "That is a whole clock: the reveal judges it. A failure earns one more face-up card next time, and the review shows whether a deal could be passed.",
      onward: "Start at I-1",
    },
    advice: {
      advises: true,
      repeats: true,
      text: "Your turn. Keep to the plan where you can; Hint gives the reason.",
    },
    watch: {
      when: ({ over }) => !over,
      repeats: true,
      text: "Watch where your partners put their cards: it is all that they can tell you.",
    },
  },
};
