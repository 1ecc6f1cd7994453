// Says whose turn it is, and offers every move that is not a purchase, with what it would do.

import { openDialog } from "/shell/dialog.js";
import { classes, h, tick } from "/shell/dom.js";
import { emblem, hue, letters, pips } from "./cards.js";
import { capital, fall, falls, ifBlocked, isFatal, summary } from "./view.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { War } from "./view.js" */
/** @import { Attack } from "./view-types.js" */

const PHASES = ["steam", "construction", "creature", "end"];
const FATED = "This leaves your Future empty, so Destiny fires at the start of your next turn.";
/** @type {Record<string, string>} what a waiting player is told */
const DOINGS = {
  turn: "is taking a turn",
  discard: "is discarding",
  end: "is ending the turn",
  target: "is naming a target",
  strike: "is aiming the next strike",
  respond: "may respond",
  defend: "is under attack",
  choose: "is choosing",
  pick: "is picking a card",
};

/** @param {War} war */
export function dock(war) {
  const { snapshot } = war;
  if (snapshot.over) return ending(war);
  const onPiles = war.view.asked?.from_bazaar ? /^pick / : /^(buy|pay-for) /;
  const moves = (snapshot.prompt?.moves ?? []).filter(({ move }) => !onPiles.test(move));
  const atMe = (/** @type {{move: string}} */ { move }) =>
    Number(move === `target ${snapshot.seat}`);
  moves.sort((a, b) => atMe(a) - atMe(b));
  const isPassive = (/** @type {{move: string}} */ { move }) => /^(skip|end|pass)$/.test(move);
  const button = (/** @type {{move: string, label: string}} */ each) => action(war, each);
  return [
    h("div", { class: "status" }, h("p", { role: "status" }, question(war)), phases(war)),
    h(
      "div",
      { class: "moves" },
      moves.filter((each) => !isPassive(each)).map(button),
      attackMenu(war, moves),
      alwaysPass(war),
    ),
    h(
      "div",
      { class: "moves passive" },
      moves.filter(isPassive).reverse().map(button),
      cancel(war),
    ),
  ];
}

/** @param {War} war @returns {Child} */
function question(war) {
  const { view, snapshot, cards } = war;
  const { asked, attack } = view;
  if (!asked) return null;
  if (!snapshot.prompt) {
    const isOut = snapshot.seat !== null && !view.players[snapshot.seat].time;
    return [
      isOut && "You are out of time. ",
      h("strong", {}, war.name(asked.seat)),
      ` ${DOINGS[asked.kind]}…`,
    ];
  }
  const card = cards[asked.card ?? ""]?.name;
  const about = asked.landmark ? `your ${cards[asked.landmark].name}` : "you";
  /** @type {Record<string, () => Child[]>} */
  const asks = {
    turn: () => ["Your turn.", canBuy(war) && " Marked piles are for sale."],
    discard: () => ["Too many cards.", ` Discard ${asked.excess}.`],
    end: () => ["End Phase.", " Use a Landmark, or end your turn."],
    pay: () => [
      `${card}:`,
      " still to pay ",
      pips(letters(asked.pips?.slice(asked.paid) ?? [])),
      Boolean(asked.time) && ` (${asked.time} TP so far)`,
    ],
    target: () => [`${card}:`, asked.of === null ? " name a player." : " pick a Landmark."],
    strike: () => ["Next strike:", " name its target."],
    respond: () => [`${card} targets ${about}.`, " Respond?"],
    defend: () => [
      `${cards[attack?.card ?? ""].name} attacks you`,
      ` with strength ${attack?.strength}.`,
      view.extra_strikes > 0 && " It will strike again.",
    ],
    choose: () => [`${card}${asked.landmark ? ` targets ${about}` : ""}:`, " choose one."],
    pick: () => [
      `${card}:`,
      ` ${asked.text}.`,
      Boolean(asked.picked) && ` (${asked.picked} so far)`,
    ],
  };
  const [lead, ...rest] = asks[asked.kind]();
  return [h("strong", {}, lead), rest];
}

/** @param {War} war */
function canBuy({ view }) {
  return Object.keys(view.previews?.purchases ?? {}).length > 0;
}

/** @param {War} war */
function phases({ view }) {
  const tips = [
    "Buy up to one Steam, or skip the turn.",
    "Buy any other cards, and use their effects.",
    "Attack, and summon a creature.",
    `Draw ${view.constants.end_draw}, and discard down to your hand limit.`,
  ];
  const now = PHASES.indexOf(view.phase);
  const steps = PHASES.map((phase, place) =>
    h(
      "li",
      {
        class: place < now && "past",
        "aria-current": place === now && "step",
        "data-tip": tips[place],
      },
      capital(phase),
    ),
  );
  return h("ol", { class: "phases", "aria-label": `Turn ${view.turn}` }, steps);
}

/** @param {War} war @param {{move: string, label: string}} offered */
function action(war, { move, label }) {
  const [act, object] = move.split(" ");
  const card = ["attack", "target", "option", "pay"].includes(act) ? undefined : war.cards[object];
  const [title, ...notes] = describe(war, act, object) ?? [label];
  notes.push(...sideEffects(war, move));
  const endsBuying = ["summon", "attack"].includes(act) && canBuy(war);
  const isFated = (act === "end" || act === "skip") && war.view.previews?.destiny[act];
  const isAlone = war.snapshot.prompt?.moves.length === 1;
  return h(
    "button",
    {
      class: classes(
        "move",
        card && hue(card),
        ((act === "attack" && !endsBuying) || isAlone) && "urged",
        `is-${act}`,
        isFatal(war, move) && "fatal",
      ),
      "data-key": move,
      // "option 1" or "pass" is another move when another card asks.
      key: `${move} ${title} ${war.view.asked?.card}`,
      "data-tip": card ? summary(war, object) : isFated && FATED,
      onclick: () => war.table.move(move),
    },
    card && emblem(card),
    h(
      "span",
      {},
      title,
      [...notes, endsBuying && "ends your buying"].map((note) => note && h("small", {}, note)),
    ),
  );
}

/** What a move does to Time Points, beyond what `describe` says. @param {War} war @param {string} move */
function sideEffects(war, move) {
  const { times_after: after, attack, previews } = war.view;
  const [act, object] = move.split(" ");
  if (after[move] === null) return ["a die may change this"];
  const isDefence = act === "block" || act === "pass";
  const told = act === "attack" && previews ? Number(object) : isDefence ? attack?.defender : -1;
  return falls(war, after[move] ?? [], told);
}

/** A small screen has no room for several attacks with their previews. @param {War} war @param {{move: string, label: string}[]} moves */
function attackMenu(war, moves) {
  const attacks = moves.filter(({ move }) => move.startsWith("attack "));
  const open = () => {
    const list = { class: "stack", "data-game": "futory", onclick: () => dialog.close() };
    const buttons = attacks.map((each) => action(war, each));
    const dialog = openDialog("Attack", h("div", list, buttons));
  };
  const about = { class: "move attacks", "data-key": "attacks", onclick: open };
  return attacks.length > 1 && h("button", about, "Attack…");
}

/** @param {War} war */
function cancel({ view, table }) {
  const onclick = () => table.command("cancel-payment");
  const about = { class: "move", "data-key": "cancel-payment", onclick };
  return view.asked?.kind === "pay" && h("button", about, "Cancel");
}

/**
 * A move's title and consequences, where the board can say more than its label.
 * @param {War} war @param {string} act @param {string} object
 * @returns {(string | false)[] | undefined}
 */
function describe(war, act, object) {
  const { view, snapshot } = war;
  const { attack, previews, asked } = view;
  const seat = Number(object);
  if (act === "attack") {
    const preview = previews?.attacks.find(({ defender }) => defender === seat);
    const strikes = view.extra_strikes > 0 ? `, ${view.extra_strikes + 1} strikes` : "";
    if (!preview) return [`Attack ${war.name(seat)}`];
    return [
      `Attack ${war.name(seat)} for ${preview.strength}${strikes}`,
      ...outcomes(war, preview),
    ];
  }
  if (act === "target") {
    const isUnchanged = !view.times_after[`target ${seat}`];
    const name = seat === snapshot.seat ? "Yourself" : war.name(seat);
    return [name, isUnchanged && `${view.players[seat].time} TP`];
  }
  const timeAfter = (/** @type {number} */ otherwise) =>
    view.times_after[act]?.[snapshot.seat ?? -1] ?? otherwise;
  if (attack?.blocked && act === "block") {
    const blocked = { ...attack.blocked, time: timeAfter(attack.blocked.time) };
    return ["Block", ifBlocked(war, { ...attack, blocked })];
  }
  if (attack && act === "pass" && asked?.kind === "defend") {
    return ["Take the hit", fall(view, view.players[attack.defender].time, timeAfter(attack.time))];
  }
  if (previews && (act === "end" || act === "skip")) {
    const draw = `draw ${view.constants[`${act}_draw`]}`;
    return [`${capital(act)} turn`, previews.destiny[act] ? `${draw}, ✦ Destiny` : draw];
  }
  if (act === "pick" || act === "discard") return [war.cards[object].name];
}

/** @param {War} war @param {Attack} attack */
export function outcomes(war, attack) {
  return [
    fall(war.view, war.view.players[attack.defender].time, attack.time),
    attack.blocked
      ? `if blocked: ${ifBlocked(war, attack)}`
      : attack.unblockable && "cannot be blocked",
  ];
}

/** Offered where it matters: when asked to respond, and between turns once it is on. @param {War} war */
function alwaysPass({ view, snapshot, table, can }) {
  const me = snapshot.seat === null ? null : view.players[snapshot.seat];
  const isAsked = /respond|defend/.test(view.asked?.kind ?? "") && can("pass") && !can("block");
  if (!me?.time || !(isAsked || me.always_passes)) return null;
  const change = (/** @type {boolean} */ isOn) =>
    table.command(`always-pass ${isOn ? "on" : "off"}`);
  return tick("Always pass", me.always_passes, change, "always-pass");
}

/** @param {War} war */
function ending(war) {
  const { snapshot, view, table } = war;
  const winner = snapshot.returns?.indexOf(1) ?? -1;
  const who = winner === snapshot.seat ? "You win" : winner >= 0 && `${war.name(winner)} wins`;
  const offers = snapshot.series.offers.map(({ label, options }) =>
    h(
      "button",
      { class: "move urged", "data-key": label, onclick: () => table.next(options) },
      label,
    ),
  );
  return [
    h(
      "div",
      { class: "status ending", role: "status" },
      h("h2", {}, who ? `${who} the 24-Hour War` : "The war was stopped with no winner"),
      h(
        "p",
        {},
        `On turn ${view.turn}${who ? `, with ${view.players[winner].time} TP left` : ""}.`,
      ),
    ),
    snapshot.seat !== null &&
      snapshot.may_replace &&
      h(
        "div",
        { class: "moves offers" },
        offers,
        h(
          "button",
          { class: "move", key: "options", onclick: table.chooseNext },
          "Change the options",
        ),
      ),
  ];
}
