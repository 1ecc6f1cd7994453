// A game's missions side by side, with what this person has made of each.

import { ask } from "../api.js";
import { attempt, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { whoAmI } from "../person.js";
import { openNewTable, playNow } from "./new-table.js";

/** @import { Cover } from "../types.js" */

/** @typedef {{name: string, title: string, about: Record<string, any>}} Pack */
/** @typedef {{finished: number, won: number}} Tally */

/** @param {Cover} cover */
export async function openShelf(cover) {
  const [{ packs }, results] = await Promise.all([
    ask(`/games/${cover.name}/packs`),
    // The shelf is of use even if the results cannot be had.
    whoAmI().then((me) => me && ask("/me/results").catch(() => null)),
  ]);
  const length = (/** @type {Pack} */ { about }) => Number.parseInt(about.minutes, 10) || Infinity;
  const cards = /** @type {Pack[]} */ (packs)
    .toSorted((one, other) => length(one) - length(other))
    .map((pack) => card(cover, pack, results?.packs[cover.name]?.[pack.name]));
  openDialog(`${cover.shelf}`, h("div", { class: "packs" }, cards)).classList.add("wide");
}

/** @param {Cover} cover @param {Pack} pack @param {Tally} [tally] */
function card(cover, pack, tally) {
  const { name, title, about } = pack;
  const picture = about.cover
    ? `/api/games/${cover.name}/packs/${name}/cover`
    : `/games/${cover.name}/cover.svg`;
  /** @param {string} label @param {string} look @param {() => unknown} act */
  const button = (label, look, act) =>
    h("button", { class: look, onclick: () => attempt(act) }, label);
  return h(
    "article",
    { "aria-label": title },
    h("img", { src: picture, alt: "" }),
    h("h3", {}, title),
    h(
      "ul",
      { class: "facts" },
      about.minutes && h("li", {}, icon("clock"), `${about.minutes} minutes`),
      about.difficulty && h("li", {}, `Difficulty: ${about.difficulty}`),
      tally &&
        h("li", { class: tally.won ? "chip lit" : "chip" }, tally.won ? "Won" : "Not won yet"),
    ),
    h("p", {}, about.blurb),
    h(
      "div",
      { class: "actions" },
      button("Play now", "primary", () => playNow(cover, { pack: name })),
      button("Set up a table", "", () => openNewTable(cover, undefined, { pack: name })),
    ),
  );
}
