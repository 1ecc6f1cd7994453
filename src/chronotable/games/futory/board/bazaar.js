// The Bazaar in its rows, with Destiny and the two Abysses beside the Steam.

import { classes, h } from "/shell/dom.js";
import { emblem, face, health, letters, pips } from "./cards.js";
import { openPile } from "./dialogs.js";
import { forTime, isFatal, linesOf, summary } from "./view.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { War } from "./view.js" */

/** @typedef {(pile: string) => import("/shell/dom.js").Attributes} TabStop for a pile's buttons */

const ROWS = {
  Steam: ["steam"],
  Landmarks: ["landmark"],
  Creatures: ["creature"],
  "Artifacts, Sparks": ["artifact", "spark"],
};

/**
 * Tab stops only at the pile that last had the focus, so that the moves are near.
 * @param {War} war @param {string | null} current @param {(pile: string) => void} onfocus
 */
export function bazaar(war, current, onfocus) {
  current ??=
    Object.keys(war.view.bazaar).find((key) => war.cards[key].type === "steam") ?? "Destiny";
  /** @type {TabStop} */
  const stop = (pile) => ({ tabindex: pile === current ? 0 : -1, onfocus: () => onfocus(pile) });
  return Object.entries(ROWS).map(([title, types]) => {
    const keys = Object.keys(war.view.bazaar).filter((key) => types.includes(war.cards[key].type));
    return h(
      "div",
      { class: "shelf", role: "group", "aria-label": title },
      h("span", { class: "plaque", "aria-hidden": true }, title),
      h(
        "div",
        { class: "piles" },
        keys.map((key) => pile(war, key, stop)),
        types.includes("steam") && fates(war, stop),
      ),
    );
  });
}

/** @param {War} war @param {string} key @param {TabStop} stop */
function pile(war, key, stop) {
  const { view, cards, table } = war;
  const [card, left, purchase] = [cards[key], view.bazaar[key], view.previews?.purchases[key]];
  const ability = card.type !== "steam" && linesOf(card, war.snapshot.options).join(" ");
  const isClosed = view.closed.includes(key);
  const count = isClosed ? "closed" : left === 1 ? "last" : `×${left}`;
  const note = purchase ? "You can buy this." : view.previews?.refusals[`buy ${key}`];
  const isToPick = view.asked?.from_bazaar && war.can(`pick ${key}`);
  const move = `${isToPick ? "pick" : "buy"} ${key}`;
  // A purchase that costs Time Points shows its preview first.
  const isCostly = purchase?.last || purchase?.time || isFatal(war, move);
  const paid = purchase && [
    [...letters(purchase.steam)].join(" "),
    purchase.time && `${purchase.time} TP`,
  ];
  const price = paid?.filter(Boolean).join(" and ") || "nothing";
  const isOffered = purchase || isToPick;
  const state = isOffered ? "affordable" : isClosed || !left ? "gone" : view.previews && "dear";
  const mark = purchase?.time ? `−${purchase.time} TP` : isToPick ? "Pick" : "Buy";
  return h(
    "div",
    {
      class: classes("pile", state),
      style: { "--letters": (ability || "").length },
      "data-pile": key,
      "data-toll": purchase?.time ? mark : null,
    },
    face(
      war,
      key,
      {
        ...stop(key),
        "data-key": `pile ${key}`,
        "data-tip": [summary(war, key), note].filter(Boolean).join("\n\n"),
      },
      [
        pips(card.cost),
        health(card.hp),
        ability && h("span", { class: "ability" }, ability),
        h("span", { class: classes("count", left === 1 && "last") }, count),
        purchase && h("i", { class: "unseen" }, `, for sale: pays ${price}`),
      ],
    ),
    isOffered &&
      h(
        "button",
        {
          class: "buy",
          "aria-label": `${isToPick ? "Pick" : "Buy"} ${card.name}${forTime(purchase)}`,
          "data-key": move,
          "data-tip": purchase && `Pays ${price}`,
          onclick: () => (isCostly ? war.inspect(key) : table.move(move)),
          ...stop(key),
        },
        mark,
      ),
  );
}

/** @param {War} war @param {TabStop} stop */
function fates(war, stop) {
  const { view, cards } = war;
  const latest = view.destiny_abyss.at(-1);
  /** @param {string} title @param {string} tip @param {string[]} keys @param {Child} [picture] */
  const heap = (title, tip, keys, picture = h("span", { class: "sigil" }), look = "") =>
    h(
      "button",
      {
        class: classes("heap hue-destiny", look),
        ...stop(title),
        "data-key": title,
        "data-tip": tip,
        onclick: () => openPile(war, title, [tip, keys]),
      },
      picture,
      h("span", { class: "name" }, title),
      h("span", { class: "count" }, `×${keys.length}`),
    );
  return h(
    "div",
    { class: "fates" },
    heap(
      "Destiny",
      "Start a turn with an empty Future, and one of these happens.",
      view.destiny_cards,
    ),
    heap(
      "Destiny Abyss",
      `Spent Destiny cards.${latest ? ` The latest was ${cards[latest].name}.` : ""}`,
      view.destiny_abyss,
      latest ? emblem(cards[latest]) : h("span", { class: "sigil spent" }),
    ),
    heap("Abyss", "Cards that have left the game.", view.abyss, undefined, "abyss"),
  );
}
