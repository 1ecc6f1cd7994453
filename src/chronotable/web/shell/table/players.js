// Who is at the table, the links that let others in, and the host's hold on the seats.

import { ask } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, field, fill, form, h, select } from "../dom.js";
import { botChoices } from "../lobby/new-table.js";
import { shareable } from "../share.js";
import { remember } from "../storage.js";
import { tableLink } from "../tokens.js";

/** @import { Cover, Seat } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {TableClient} client @param {Cover} cover */
export async function openPlayers(client, cover) {
  const { id, host } = client;
  const given = host && (await ask(`${client.path}/invite`, { token: host }).catch(() => null));
  const origin = given?.nearby ?? location.origin;
  const invite =
    given &&
    el(
      "section",
      { class: "stack" },
      h("p", {}, "Send this link to your friends. Each who opens it takes an open seat."),
      shareable("Invite link", origin + tableLink(id, { join: given.invite })),
    );
  const list = el("ol", { class: "seat-list" });
  const draw = () => {
    const { seats } = client.snapshot;
    if (invite) invite.hidden = !seats.some((seat) => seat.kind === "open");
    fill(
      list,
      seats.map((seat, number) => seatRow(client, cover, seat, number)),
    );
  };
  const mine = { seats: [...client.held.values()], host };
  const dialog = openDialog(
    "Players",
    invite,
    /^https?:\/\/(localhost|127\.|\[::1\])/.test(origin) && directions(),
    list,
    client.token && renaming(client),
    folded("A link for watching", () => shareable("Watching link", origin + tableLink(id))),
    (client.held.size > 0 || host) &&
      folded("Move my seat to another device", () => [
        h("p", {}, "Keep this one to yourself: whoever has it plays as you."),
        shareable("My own link", origin + tableLink(id, mine)),
      ]),
  );
  draw();
  client.addEventListener("snapshot", draw);
  dialog.addEventListener("close", () => client.removeEventListener("snapshot", draw));
}

/** @param {TableClient} client @param {Cover} cover @param {Seat} seat @param {number} number */
function seatRow(client, cover, seat, number) {
  const isHere = client.held.has(number);
  const what = {
    human: seat.program ? "a program" : isHere ? "on this device" : "a person",
    open: "open",
    bot: `${seat.level} bot`,
  };
  const choices = {
    "": "Give to…",
    open: "A friend, by link",
    human: "This device",
    ...botChoices(cover),
  };
  /** @param {string} to @param {HTMLSelectElement} chooser */
  const handOver = async (to, chooser) => {
    chooser.value = "";
    const warning = `${seat.name}'s link will stop working, and the table will be told.`;
    if (seat.kind === "human" && !(await confirmed("Hand this seat on?", warning, "Hand it on")))
      return;
    await attempt(async () => {
      const { token } = await ask(`${client.path}/seats/${number}`, {
        token: client.host,
        body: { to },
      });
      if (token) client.hold(number, token);
      else client.held.delete(number);
      if (token && client.token === null) client.look(null);
    });
  };
  const chooser = select(choices, "", handOver, { "aria-label": `Give seat ${number + 1} to` });
  return h(
    "li",
    {},
    h(
      "span",
      { class: "about" },
      h("strong", {}, seat.name),
      h("small", {}, what[seat.kind], seat.convention && `. ${seat.convention}`),
    ),
    client.host && chooser,
  );
}

/** @param {TableClient} client */
function renaming(client) {
  const { seats, seat } = client.snapshot;
  const name = el("input", {
    maxlength: 30,
    required: true,
    value: seat === null ? "" : seats[seat].name,
  });
  const save = async () =>
    (await client.post("name", { name: name.value })) && remember("name", name.value);
  return folded("Change my name", () =>
    form({ class: "row" }, save, field("My name", name), h("button", {}, "Save")),
  );
}

function directions() {
  const code = (/** @type {string} */ text) => h("code", {}, text);
  return h(
    "details",
    { class: "warning" },
    h("summary", {}, "These links work only on this computer. How do friends get in?"),
    h(
      "p",
      {},
      h("strong", {}, "On the same network: "),
      "stop the server and start it with ",
      code("scripts/play --host 0.0.0.0"),
      ". Your tables are kept, and the links here will then reach phones on your Wi-Fi.",
    ),
    h(
      "p",
      {},
      h("strong", {}, "Elsewhere: "),
      "run a tunnel, such as ",
      code(`cloudflared tunnel --url ${location.origin}`),
      ", and put the address that it prints in place of ",
      code(location.origin),
      " in the link.",
    ),
  );
}

/** Its content is made when it is first opened. @param {string} title @param {() => any} content */
function folded(title, content) {
  const add = () => details.append(el("div", { class: "stack" }, content()));
  const details = el("details", {}, h("summary", {}, title));
  details.addEventListener("toggle", add, { once: true });
  return details;
}
