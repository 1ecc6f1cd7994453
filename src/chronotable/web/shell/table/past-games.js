// The way from a table to the reviews of its finished games.

import { ask } from "../api.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";

/** @import { Snapshot } from "../types.js" */

/** @param {Snapshot} snapshot */
export function reviewLink({ id, round }, label = "Review this game") {
  return h("a", { class: "button", href: `/t/${id}/review/${round}` }, label);
}

/** @param {Snapshot} snapshot */
export async function openPastGames(snapshot) {
  /** @type {{reviews: {round: number, returns: number[]}[]}} */
  const { reviews } = await ask(`/tables/${snapshot.id}/reviews`);
  const links = reviews.reverse().map(({ round, returns }) => {
    const winners = snapshot.seats.filter((_, seat) => returns[seat]).map(({ name }) => name);
    const who = returns.every(Boolean) ? "everyone" : winners.join(", ") || "nobody";
    return reviewLink({ ...snapshot, round }, `Game ${round}: ${who} won`);
  });
  const none = h("p", {}, "No game at this table has been finished yet.");
  openDialog("Review a game", h("div", { class: "stack" }, links.length ? links : none));
}
