// Who is at the table, the links that let others in, and the host's hold on the seats.

import { ask } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, field, fill, form, h, select } from "../dom.js";
import { botChoices } from "../lobby/new-table.js";
import { isolated } from "../names.js";
import { setMyName } from "../person.js";
import { sharedLink } from "../share.js";
import { keysOf, tableLink } from "../tokens.js";
import { invitesSection } from "./invites.js";
import { openLeave } from "./leaving.js";

/** @import { Cover, Seat } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {TableClient} client @param {Cover} cover */
export function openPlayers(client, cover) {
  const { id } = client;
  const invites = invitesSection(client);
  const list = el("ol", { class: "seat-list" });
  const actions = el("div", { class: "actions" });
  const draw = () => {
    const { seats, seat } = client.snapshot;
    invites.draw();
    fill(
      list,
      seats.map((each, number) => seatRow(client, cover, each, number)),
    );
    const leave = () => {
      dialog.close();
      openLeave(client, cover);
    };
    fill(
      actions,
      seat !== null &&
        !client.host &&
        h("button", { key: "host", onclick: () => offerToHost(client) }, "Take over as host"),
      seat !== null && h("button", { key: "leave", onclick: leave }, "Leave my seat"),
    );
  };
  const mine = { seats: [...client.held.values()], host: keysOf(id).host };
  const dialog = openDialog(
    "Players",
    invites.element,
    list,
    client.token && renaming(client),
    folded("A link for watching", () => sharedLink("Watching link", tableLink(id))),
    (client.held.size > 0 || client.host) &&
      folded("Move my seat to another device", () => [
        h("p", {}, "Keep this one to yourself: whoever has it plays as you."),
        sharedLink("My own link", tableLink(id, mine)),
      ]),
    actions,
  );
  draw();
  client.addEventListener("snapshot", draw);
  dialog.addEventListener("close", () => client.removeEventListener("snapshot", draw));
}

/** @param {TableClient} client */
async function offerToHost(client) {
  const text =
    "Every seated person must agree, the host too if they have a seat. If the host is away, first let a bot play for them.";
  if (await confirmed("Take over as host?", text, "Ask the others")) {
    await client.post("proposal", { what: "host" });
  }
}

/** @param {TableClient} client @param {string} name @param {number} seat */
async function proposeBot(client, name, seat) {
  const text = `If the other people agree, a bot plays for ${name}, who can come back at any time.`;
  if (await confirmed(`Is ${name} away?`, text, "Propose it")) {
    await client.post("proposal", { what: "replace", seat });
  }
}

/** @param {TableClient} client @param {string} name @param {number} seat */
async function passOnHosting(client, name, seat) {
  const text = `${name} will hand out the seats and invites, and you no longer can.`;
  if (await confirmed(`Make ${name} the host?`, text, "Pass it on")) {
    await client.post("host", { seat }, client.host);
  }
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
    ...(seat.kind === "human" && !isHere && { host: "Make them the host" }),
  };
  /** @param {string} to @param {HTMLSelectElement} chooser */
  const handOver = async (to, chooser) => {
    chooser.value = "";
    if (to === "host") return passOnHosting(client, seat.name, number);
    const warning = `${seat.name}'s link, and any invite that they came by, will stop working, and the table will be told.`;
    if (seat.kind === "human" && !(await confirmed("Hand this seat on?", warning, "Hand it on")))
      return;
    await attempt(async () => {
      const { token } = await ask(`${client.path}/seats/${number}`, {
        token: client.host,
        body: { to },
      });
      await (token ? client.hold(token) : client.findPlaces());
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
      h(
        "small",
        {},
        what[seat.kind],
        client.snapshot.host_seat === number && ", the host",
        seat.was && ` (was ${isolated(seat.was)}'s)`,
        seat.convention && `. ${seat.convention}`,
      ),
    ),
    client.host
      ? chooser
      : client.token &&
          seat.kind === "human" &&
          !isHere &&
          cover.bots.length > 0 &&
          h(
            "button",
            {
              key: seat.name,
              "aria-label": `${seat.name} is away`,
              onclick: () => proposeBot(client, seat.name, number),
            },
            "Away?",
          ),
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
    (await client.post("name", { name: name.value })) && attempt(() => setMyName(name.value));
  return folded("Change my name", () =>
    form({ class: "row" }, save, field("My name", name), h("button", {}, "Save")),
  );
}

/** Its content is made when it is first opened. @param {string} title @param {() => any} content */
function folded(title, content) {
  const add = () => details.append(el("div", { class: "stack" }, content()));
  const details = el("details", {}, h("summary", {}, title));
  details.addEventListener("toggle", add, { once: true });
  return details;
}
