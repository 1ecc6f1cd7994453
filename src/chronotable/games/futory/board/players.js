// Each player's brass plate: two dice, the Creature Zone, Landmarks and piles.

import { classes, h, s } from "/shell/dom.js";
import { counterMark, counterWords, face, health, letters, pips, token } from "./cards.js";
import { openPile } from "./dialogs.js";
import { capital, summary } from "./view.js";

/** @import { War } from "./view.js" */
/** @import { Player } from "./view-types.js" */

/** @param {War} war @param {number} seat */
export function plate(war, seat) {
  const { view, snapshot } = war;
  const player = view.players[seat];
  const isActive = seat === view.active && !snapshot.over;
  const isHit = view.attack?.defender === seat;
  return h(
    "section",
    {
      class: classes("plate", isActive && "active", !player.time && "out", isHit && "under-attack"),
      "aria-label": war.name(seat),
      "data-seat": seat,
    },
    h(
      "div",
      { class: "who" },
      h(
        "strong",
        {},
        isActive && h("span", { role: "img", "aria-label": "Their turn:" }, "▶ "),
        war.name(seat),
      ),
      dice(player, view.constants.die),
    ),
    creatureZone(war, seat),
    h("div", { class: "holdings" }, piles(war, seat), landmarks(war, seat)),
    snapshot.is_review && snapshot.seat === null && openHand(war, seat),
  );
}

/** @param {War} war @param {number} seat */
function openHand(war, seat) {
  const cards = war.view.players[seat].hand.map((key) => token(war, key));
  const about = { class: "open-hand", role: "group", "aria-label": `${war.name(seat)}'s hand` };
  return h("div", about, h("small", {}, "Hand"), cards);
}

/** @param {Player} player @param {number} sides */
function dice({ time, day_die }, sides) {
  const tip = day_die
    ? `${time} Time Points. Damage strikes the Day Die first.`
    : `${time} Time Points. The Day Die is lost, so ${sides} is the most.`;
  return h(
    "div",
    { class: "dice", role: "img", "aria-label": tip, "data-tip": tip, tabindex: 0 },
    die("day", day_die ? time - sides : 0),
    die("night", Math.min(time, sides)),
    h("span", { class: "total" }, time, h("i", {}, "TP")),
  );
}

/** A twelve-sided die, seen face on. @param {string} kind @param {number} value */
function die(kind, value) {
  const corner = (/** @type {number} */ step, /** @type {number} */ radius) => {
    const angle = (step * Math.PI) / 5;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  };
  const fifths = [0, 2, 4, 6, 8];
  const outline = fifths.flatMap((step) => [corner(step, 23), corner(step + 1, 23)]);
  const spokes = fifths.map((step) => `M${corner(step, 16)}L${corner(step, 23)}`);
  return s(
    "svg",
    { class: classes("die", kind, !value && "lost"), viewBox: "-24 -24 48 48" },
    s("path", { class: "body", d: `M${outline.join("L")}z` }),
    value > 0 && [
      s("path", {
        class: "top",
        d: `M${fifths.map((step) => corner(step, 16)).join("L")}z${spokes.join("")}`,
      }),
      s("text", { y: 7 }, value),
    ],
  );
}

/** @param {War} war @param {number} seat */
function creatureZone(war, seat) {
  const { creature } = war.view.players[seat];
  if (!creature) {
    return h(
      "div",
      { class: "zone empty", "data-tip": "The Creature Zone is empty." },
      h("span", {}, "Creature Zone"),
    );
  }
  const notes = [
    summary(war, creature.card) + counterWords(creature.counters),
    creature.damage > 0 && `It has taken ${creature.damage} damage.`,
    !creature.ready && "It can attack from its owner's next turn.",
  ];
  return h(
    "div",
    { class: "zone" },
    face(
      war,
      creature.card,
      {
        "data-key": `creature ${seat}`,
        key: creature.card,
        "data-tip": notes.filter(Boolean).join("\n"),
      },
      [
        health(creature.hp, creature.damage > 0),
        !creature.ready && h("span", { class: "count" }, "waits"),
        counterMark(creature.counters),
      ],
    ),
  );
}

/** @param {War} war @param {number} seat */
function piles(war, seat) {
  const player = war.view.players[seat];
  const [name, isMe] = [war.name(seat), seat === war.snapshot.seat];
  const meetsDestiny = player.destiny_due && seat !== war.view.active;
  const isCounted = war.snapshot.options.count_cards ?? true;
  const hidden = isMe ? "In the Future, in some order" : "In the Future or the rest of the hand";
  const counted = "In the hand, as anyone can count from the cards that were shown";
  /** @param {string} kind @param {number} count @param {string} tip @param {[string, string[]][]} groups */
  const stack = (kind, count, tip, ...groups) => {
    const [title, isFated] = [capital(kind), kind === "future" && meetsDestiny];
    return h(
      "button",
      {
        class: classes("stacked", kind, isFated && "fated"),
        "data-key": `${title} ${seat}`,
        "data-tip": `${title}. ${tip}`,
        onclick: () =>
          (isCounted || kind === "history") && openPile(war, `${name}'s ${title}`, ...groups),
      },
      h("b", {}, isFated ? "✦" : count),
      h("span", {}, title),
      h("i", { class: "unseen" }, `, ${name}'s. ${tip}`),
    );
  };
  /** @type {[string, string[]][]} */
  const played = player.played.length
    ? [["Played; they join it when Construction ends", player.played]]
    : [];
  const destiny = "It is empty, so Destiny fires at the start of the next turn.";
  return h(
    "div",
    { class: "stacks" },
    !isMe &&
      stack(
        "hand",
        player.hand_size,
        `The limit is ${player.hand_limit}.`,
        [counted, player.hand],
        [hidden, player.unseen],
      ),
    stack("future", player.future, meetsDestiny ? destiny : "Cards are drawn from here.", [
      hidden,
      player.unseen,
    ]),
    stack(
      "history",
      player.history.length + player.played.length,
      "Used cards, face up.",
      ["Used cards", player.history],
      ...played,
    ),
  );
}

/** @param {War} war @param {number} seat */
function landmarks(war, seat) {
  const player = war.view.players[seat];
  const isMe = seat === war.snapshot.seat;
  const built = player.landmarks.map(({ card, face_up, used, counters }) => {
    const state = (!face_up ? " (face down)" : used ? " (used)" : "") + counterWords(counters);
    const isLit = isMe && (war.can(`use ${card}`) || war.can(`turn-up ${card}`));
    return token(
      war,
      card,
      {
        class: classes(!face_up && "face-down", used && "used", isLit && "lit"),
        "aria-label": war.cards[card].name + state,
        "data-key": `landmark ${seat} ${card}`,
        "data-tip": summary(war, card) + state,
        onclick: () => war.inspect(card, isMe),
      },
      counters,
    );
  });
  const boons = player.boons.map(({ card, text }) =>
    token(war, card, { class: "boon", "data-tip": `${war.cards[card].name}: ${text}.` }),
  );
  const passes = {
    class: "passes",
    "data-tip": "Has chosen not to be asked for responses.",
    tabindex: 0,
  };
  return h(
    "div",
    { class: "tokens" },
    built,
    boons,
    player.always_passes && h("span", passes, "passes"),
  );
}

/** @param {War} war @param {number} seat */
export function hand(war, seat) {
  const { hand: keys, hand_limit } = war.view.players[seat];
  /** @type {string[]} */
  const promised = [...(war.view.asked?.steam ?? [])];
  const cards = keys.map((key) => {
    const { pays, hp } = war.cards[key];
    const isPaying = promised.includes(pays ?? "");
    if (isPaying) promised.splice(promised.indexOf(pays ?? ""), 1);
    const isLit = ["play", "summon", "discard"].some((act) => war.can(`${act} ${key}`));
    const attributes = {
      class: classes(isLit && "lit", isPaying && "paying"),
      "data-key": `hand ${key}`,
      onclick: () => war.inspect(key, true),
    };
    const pip = pays && letters([pays]);
    return face(war, key, attributes, [
      health(hp),
      pip && pips(pip, `pays ${pip}`),
      isPaying && h("span", { class: "count" }, "paid"),
    ]);
  });
  return h(
    "section",
    {
      class: "hand",
      "aria-label": `Your hand: ${keys.length} cards, and the limit is ${hand_limit}`,
    },
    cards,
    h(
      "span",
      { class: "limit", "aria-hidden": true },
      h("span", {}, "Hand "),
      `${keys.length} / ${hand_limit}`,
    ),
  );
}
