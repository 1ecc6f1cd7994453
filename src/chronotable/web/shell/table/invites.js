// The host's invites: one for any open seat, and one for each.

import { ask } from "../api.js";
import { attempt, toast } from "../dialog.js";
import { el, field, fill, h, select } from "../dom.js";
import { isolated } from "../names.js";
import { sharedLink } from "../share.js";
import { tableLink } from "../tokens.js";

/** @import { Seat } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** Open seats, each with whose it was. @param {Seat[]} seats @param {number[]} numbers @returns {[string, string][]} */
export function openSeats(seats, numbers) {
  return numbers.map((seat) => {
    const { was } = seats[seat];
    return [`${seat}`, `Seat ${seat + 1}${was ? `, which was ${isolated(was)}'s` : ""}`];
  });
}

/** Call `draw` whenever the table has changed. @param {TableClient} client */
export function invitesSection(client) {
  const element = el("section", { class: "stack", hidden: true });
  /** @type {string | null} a seat's number, or "any" */
  let wish = null;
  let shown = "";
  const link = el("div", { class: "stack" });

  async function draw() {
    const { seats } = client.snapshot;
    const open = [...seats.keys()].filter((seat) => seats[seat].kind === "open");
    element.hidden = !client.host || !open.length;
    if (element.hidden) return;
    const all = /** @type {[string, string][]} */ ([
      ["any", "Any open seat"],
      ...openSeats(seats, open),
    ]);
    const usual = `${open.find((seat) => seats[seat].was) ?? "any"}`;
    const chosen = all.find(([value]) => value === wish)?.[0] ?? usual;
    const seat = chosen === "any" ? null : Number(chosen);
    const given = await ask(`${client.path}/invite`, { token: client.host }).catch(() => null);
    const join = seat === null ? given?.invite : given?.seats[seat];
    if (!join) return;
    if (join !== shown)
      link.replaceChildren(sharedLink("Invite link", tableLink(client.id, { join })));
    shown = join;
    const choose = (/** @type {string} */ value) => {
      wish = value;
      draw();
    };
    const withdraw = async () => {
      await ask(`${client.path}/invite/withdraw`, { token: client.host, body: { seat } });
      toast("That link no longer works. This is a new one.");
    };
    const button = { class: "quiet", key: chosen, onclick: () => attempt(withdraw) };
    fill(
      element,
      field("Invite a friend to", select(all, chosen, choose)),
      link,
      h("button", button, "Withdraw this invite"),
    );
  }
  return { element, draw };
}
