// What opens over the board: one card with its moves, or a pile to browse.

import { openDialog } from "/shell/dialog.js";
import { el, fill, h } from "/shell/dom.js";
import { face, letters, pips, wholeCard } from "./cards.js";
import { falls, forTime, isFatal } from "./view.js";

/** @import { War } from "./view.js" */
/** @import { Purchase } from "./view-types.js" */

/**
 * Opens a card, and returns a function that keeps its moves up to date.
 * @param {War} first @param {string} key @param {boolean} isMine in hand or in play, not for sale
 */
export function openCard(first, key, isMine) {
  const card = first.cards[key];
  const side = el("div", { class: "stack" });
  const body = h("div", { class: "sheet" }, wholeCard(card, first.snapshot.options), side);
  const dialog = openDialog(card.name, h("div", { "data-game": "futory" }, body));

  /** @param {War} war */
  function refresh(war) {
    const acts = isMine
      ? ["play", "summon", "use", "turn-up", "discard", "pick"]
      : ["buy", "pay-for", ...(war.view.asked?.from_bazaar ? ["pick"] : [])];
    const moves = acts.map((act) => `${act} ${key}`);
    const offered = war.snapshot.prompt?.moves.filter(({ move }) => moves.includes(move)) ?? [];
    const refusal = moves.map((move) => war.view.previews?.refusals[move]).find(Boolean);
    const purchase = isMine ? undefined : war.view.previews?.purchases[key];
    const button = (/** @type {{move: string, label: string}} */ { move, label }) => {
      const onclick = () => {
        dialog.close();
        war.table.move(move);
      };
      const kind = move.startsWith("pay-for") ? null : "primary";
      return h(
        "button",
        { class: kind, "data-key": move, key: move + forTime(purchase), onclick },
        kind ? label + forTime(purchase) : "Pay another way",
      );
    };
    fill(
      side,
      key in war.view.bazaar && h("p", { class: "muted" }, stock(war, key)),
      purchase && terms(war, purchase, `buy ${key}`),
      offered.map(button),
      !offered.length && refusal && h("p", {}, refusal),
    );
  }
  refresh(first);
  return (/** @type {War} */ war) => dialog.open && refresh(war);
}

/** @param {War} war @param {string} key */
function stock({ view }, key) {
  return view.closed.includes(key)
    ? "This pile is closed."
    : `${view.bazaar[key]} left in the Bazaar.`;
}

/** @param {War} war @param {Purchase} purchase @param {string} move */
function terms(war, { steam, time, last, times }, move) {
  const loss = war.view.constants.last_card_loss;
  const changes = falls(war, war.view.times_after[move] ?? times).map((each) => h("li", {}, each));
  return [
    (steam.length > 0 || time > 0) &&
      h(
        "p",
        { class: "terms" },
        "You pay ",
        steam.length > 0 && pips(letters(steam)),
        time > 0 && ` ${time} TP`,
      ),
    last && h("p", { class: "warning" }, `The last card of its pile: everyone loses ${loss} TP.`),
    changes.length > 0 && h("ul", {}, changes),
    isFatal(war, move) && h("p", { class: "warning" }, "This puts you out of the war."),
  ];
}

/** @param {War} war @param {string} title @param {[string, string[]][]} groups a caption, and its cards */
export function openPile(war, title, ...groups) {
  const shown = groups.map(([caption, keys]) => {
    const counted = [...new Set(keys)].map((key) => {
      const copies = keys.filter((each) => each === key).length;
      return face(war, key, {}, h("span", { class: "count" }, `×${copies}`));
    });
    return [
      h("p", { class: "muted" }, caption),
      h("div", { class: "spread" }, keys.length ? counted : "No cards."),
    ];
  });
  openDialog(title, h("div", { "data-game": "futory", class: "stack" }, shown));
}
