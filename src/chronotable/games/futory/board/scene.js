// Shows what is happening over the Bazaar: an attack, a chain of responses, a Destiny card.

import { animate, classes, el, fill, h, prefersStillness } from "/shell/dom.js";
import { emblem, hue, wholeCard } from "./cards.js";
import { outcomes } from "./dock.js";
import { ifBlocked } from "./view.js";

/** @import { Line } from "/shell/types.js" */
/** @import { War } from "./view.js" */

const LINGER_MS = 4500;
const MOST_LINES = 5;
const HEADLINES = ["destiny", "attack", "play", "respond"];
const QUIET = ["draw", "reshuffle", "retire", "discard", "setting"];
/** Whatever follows these is no doing of the card in the scene. */
const BREAKS = ["buy", "use", "summon", "skip", "turn"];

/** The scene stays while a card is resolving, and lingers a moment after. */
export function scene() {
  const element = el("div", { class: "scene", "aria-hidden": true, tabindex: -1, hidden: true });
  /** @type {{headline: Line | null, lines: Line[]}} */
  let story = { headline: null, lines: [] };
  let [timer, isLive] = [0, false];

  function dismiss() {
    if (isLive) return;
    element.hidden = true;
    story = { headline: null, lines: [] };
  }

  /** @param {War} war @param {Line[]} news */
  function update(war, news) {
    const { view, snapshot } = war;
    const wasLive = isLive;
    isLive = !snapshot.over && (view.attack !== null || view.resolving.length > 0);
    const before = story.lines.at(-1);
    // A page that loads in mid-scene catches up from the log.
    for (const line of isLive && !wasLive && !news.length ? snapshot.log : news) {
      const isChained = line.kind === "respond" && story.headline;
      const isSpark = line.kind === "buy" && war.cards[line.data.id].type === "spark";
      const isPayment = line.kind === "use" && line.data.amount;
      if (isSpark || (HEADLINES.includes(line.kind) && !isChained)) {
        story = { headline: line, lines: [] };
      } else if (BREAKS.includes(line.kind) && !isPayment) {
        story = { headline: null, lines: [] };
      }
      if (story.headline && line.data.seat !== undefined && !QUIET.includes(line.kind)) {
        story.lines = [...story.lines, line].slice(-MOST_LINES);
      }
    }
    if (!isLive && !wasLive && story.lines.at(-1) === before) return;
    clearTimeout(timer);
    timer = setTimeout(dismiss, LINGER_MS);
    const lead = view.attack?.card ?? view.resolving[0]?.card ?? story.headline?.data.id;
    // The piles that a card asks about must stay in sight.
    if (!lead || (snapshot.prompt && view.asked?.from_bazaar)) {
      element.hidden = true;
      return;
    }
    const wasHidden = element.hidden;
    element.hidden = false;
    element.classList.toggle("live", isLive);
    fill(element, wholeCard(war.cards[lead], snapshot.options), account(war, story.lines));
    if (wasHidden) animate(element, [{ opacity: 0, scale: 0.92 }, {}], { duration: 220 });
  }

  return { element, update, dismiss, stop: () => clearTimeout(timer) };
}

/** @param {War} war @param {Line[]} lines */
function account(war, lines) {
  const { view, cards, table } = war;
  const { attack, resolving } = view;
  const chain = attack ? resolving : resolving.slice(1);
  const told = lines.map((line) => {
    const card = cards[line.data.id];
    const mark =
      line.kind === "roll" ? h("b", { class: "rolled" }, line.data.amount) : card && emblem(card);
    return h(
      "li",
      { key: table.sentence(line), class: card && hue(card) },
      h("span", {}, mark),
      table.sentence(line),
    );
  });
  return h(
    "div",
    { class: "account" },
    attack && [
      h(
        "h3",
        {},
        `${war.name(view.active)} ⟶ ${war.name(attack.defender)}`,
        h("b", {}, attack.strength),
      ),
      h(
        "p",
        {},
        outcomes(war, attack)[0],
        attack.blocked && `; if blocked, ${ifBlocked(war, attack)}`,
      ),
    ],
    chain.length > 0 &&
      h(
        "div",
        { class: "chain" },
        chain.map(({ card, seat }) =>
          h(
            "span",
            { class: hue(cards[card]) },
            emblem(cards[card]),
            `${war.name(seat)}: ${cards[card].name}`,
          ),
        ),
      ),
    h("ul", {}, told),
  );
}

/** Cards travel and dice shake. @param {HTMLElement} root @param {War} war @param {Line[]} news */
export function flourish(root, war, news) {
  if (prefersStillness()) return;
  const find = (/** @type {string} */ selector) => root.querySelector(selector);
  for (const [place, { kind, data }] of news.slice(-8).entries()) {
    const [plate, card] = [`[data-seat="${data.seat}"]`, war.cards[data.id]];
    const picture = () => el("div", { class: classes("flying token", hue(card)) }, emblem(card));
    const delay = place * 90;
    if (kind === "buy") {
      fly(root, picture(), find(`[data-pile="${data.id}"]`), find(`${plate} .holdings`), delay);
    } else if (kind === "attack") {
      fly(
        root,
        picture(),
        find(`${plate} .zone`),
        find(`[data-seat="${data.other}"] .dice`),
        delay,
      );
    } else if (kind === "summon") {
      fly(root, picture(), find(`${plate} .stacks`), find(`${plate} .zone`), delay);
    } else if (kind === "lose" || kind === "gain") {
      const dice = find(`${plate} .dice`);
      const change = `${kind === "lose" ? "−" : "+"}${data.amount}`;
      fly(root, el("div", { class: `flying change ${kind}` }, change), dice, dice, delay);
      for (const die of dice?.querySelectorAll(".die") ?? []) {
        animate(die, [{ rotate: "-144deg" }, { rotate: "0deg" }], { delay });
      }
    }
  }
}

/**
 * @param {HTMLElement} root @param {HTMLElement} thing
 * @param {Element | null} from @param {Element | null} to @param {number} delay
 */
function fly(root, thing, from, to, delay) {
  if (!from || !to) return;
  const origin = root.getBoundingClientRect();
  const at = (/** @type {Element} */ element, rise = 0) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return `${left + width / 2 - origin.left}px ${top + height / 2 - origin.top - rise}px`;
  };
  root.append(thing);
  const frames = [
    { translate: at(from), opacity: 1 },
    { opacity: 1, offset: 0.8 },
    { translate: at(to, from === to ? 26 : 0), opacity: 0 },
  ];
  const duration = from === to ? 1300 : 650;
  thing.animate(frames, { duration, delay, easing: "ease-in-out" }).onfinish = () => thing.remove();
}
