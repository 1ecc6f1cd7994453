// Getting out of a game: leaving one's seat, conceding, and coming back.

import { ask } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { usualBot } from "../lobby/new-table.js";

/** @import { Cover } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {TableClient} client @param {Cover} cover */
export function openLeave(client, cover) {
  /** @param {string} label @param {string} to */
  const button = (label, to, look = "") => {
    const leave = async () => {
      dialog.close();
      await ask(`${client.path}/leave`, { token: client.token, body: { to } });
    };
    return h("button", { class: look, onclick: () => attempt(leave) }, label);
  };
  const dialog = openDialog(
    "Leave my seat",
    h(
      "p",
      {},
      "The game goes on without you. You can come back, unless someone else has sat down.",
    ),
    h(
      "div",
      { class: "stack" },
      cover.bots.length > 0 && button("Let a bot play for me", usualBot(cover), "primary"),
      button("Leave it open, and the table waits", "open"),
    ),
  );
}

/** @param {TableClient} client @param {number} seat */
export function comeBack(client, seat) {
  return attempt(async () => {
    await ask(`${client.path}/return`, {
      token: client.away.get(seat),
      body: {},
      repeatable: true,
    });
    await client.findPlaces();
    client.look(seat);
  });
}

/** @param {TableClient} client @param {Cover} cover */
export async function concede(client, cover) {
  const { seats, settings } = client.snapshot;
  const hasCompany = seats.filter(({ kind }) => kind === "human").length > 1;
  const effect = !cover.is_cooperative
    ? "You lose this game, and are out of it."
    : hasCompany && settings.end_by_agreement
      ? "The others are asked first. If they agree, the game is lost for everyone."
      : "This ends the game, and everyone at the table loses it.";
  const instead = hasCompany ? " If you only have to go, choose Leave my seat instead." : "";
  return (await confirmed("Concede?", effect + instead, "Concede")) && client.command("concede");
}
