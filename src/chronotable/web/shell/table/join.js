// Coming to a table: takes the secrets out of the link, and finds out which seats they open.

import { ask, Refusal } from "../api.js";
import { attempt, openDialog, toast } from "../dialog.js";
import { el, field, form, h } from "../dom.js";
import { myName } from "../preferences.js";
import { remember } from "../storage.js";
import { addKeys, dropKey, keysOf } from "../tokens.js";
import { TableClient } from "./client.js";

/** @import { Snapshot } from "../types.js" */

/** @param {string} id @returns {Promise<{client: TableClient, invite: string | null}>} */
export async function joinTable(id) {
  const client = new TableClient(await ask(`/tables/${id}`));
  const link = new URLSearchParams(location.hash.slice(1));
  // Out of the address bar, so that copying it never hands over a seat; but only once they are safe.
  if (addKeys(id, link.getAll("seat"), link.get("host"))) {
    history.replaceState(null, "", location.pathname);
  }
  await Promise.all(
    keysOf(id).seats.map(async (token) => {
      try {
        /** @type {Snapshot} */
        const { seat } = await ask(client.path, { token });
        if (seat !== null) client.held.set(seat, token);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "bad_token")) throw error;
        dropKey(id, token);
        toast(error.message);
      }
    }),
  );
  return { client, invite: link.get("join") };
}

/** @param {TableClient} client @param {string} invite @param {string} title the game's */
export function offerSeat(client, invite, title) {
  const { seats } = client.snapshot;
  if (!seats.some((seat) => seat.kind === "open")) {
    if (!client.held.size) toast("Every seat is taken, so you are watching.");
    return;
  }
  const name = el("input", { maxlength: 30, value: myName(), autofocus: true });
  const sit = el("button", { class: "primary" }, "Take a seat");
  const join = async () => {
    sit.disabled = true;
    sit.disabled = await attempt(async () => {
      const body = { invite, name: name.value };
      const { seat, token } = await ask(`${client.path}/join`, { body });
      remember("name", name.value);
      client.hold(seat, token);
      client.look(seat);
      dialog.close();
    });
  };
  const others = seats.filter((seat) => seat.kind !== "open").map((seat) => seat.name);
  const dialog = openDialog(
    `You are invited to ${title}`,
    form(
      { class: "stack" },
      join,
      others.length > 0 && h("p", {}, `At the table: ${others.join(", ")}.`),
      client.held.size > 0 && h("p", {}, "This device already has a seat; it would share both."),
      field("Your name", name),
      h(
        "div",
        { class: "actions" },
        h("button", { type: "button", onclick: () => dialog.close() }, "Just watch"),
        sit,
      ),
    ),
  );
}
