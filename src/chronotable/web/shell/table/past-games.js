// The way from a table to the reviews and files of its finished games.

import { ask, send } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, h } from "../dom.js";
import { listed } from "../names.js";

/** @import { Cover, Snapshot } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {Snapshot} snapshot */
export function reviewLink({ id, round }, label = "Review this game") {
  return h("a", { class: "button", href: `/t/${id}/review/${round}` }, label);
}

/** @param {TableClient} client @param {Cover} cover */
export async function openPastGames(client, cover) {
  const { snapshot } = client;
  /** @type {{reviews: {round: number, returns: number[], names: string[]}[]}} */
  const { reviews } = await ask(`/tables/${snapshot.id}/reviews`);
  const links = reviews.reverse().map(({ round, returns, names }) => {
    const winners = names.filter((_, seat) => returns[seat]);
    const who = returns.every(Boolean) ? "everyone" : listed(winners) || "nobody";
    const game = { ...snapshot, round };
    const save = {
      "aria-label": `Save game ${round}`,
      onclick: () => attempt(() => download(client, cover, round)),
    };
    return h(
      "div",
      { class: "past-game" },
      reviewLink(game, `Game ${round}: ${who} won`),
      h("button", save, "Save"),
    );
  });
  const none = h("p", {}, "No game at this table has been finished yet.");
  openDialog("Review a game", h("div", { class: "stack" }, links.length ? links : none));
}

/** @param {TableClient} client @param {Cover} cover @param {number} round */
export async function download({ id, held }, cover, round) {
  const warning = "The file holds the whole mission, with all that you have not yet seen.";
  if (cover.has_spoilers && !(await confirmed("Spoilers", warning, "Save it"))) return;
  const mine = [...held.keys()].map((seat) => `&mine=${seat}`).join("");
  const response = await send(
    `/tables/${id}/record?round=${round}&spoilers=true&table=true${mine}`,
  );
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: `${cover.name}-${id.slice(0, 6)}-${round}.json` }).click();
  URL.revokeObjectURL(href);
}
