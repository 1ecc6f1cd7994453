// Coming to a table: takes the secrets out of the link, and finds out which seats they open.

import { ask } from "../api.js";
import { attempt, openDialog, toast } from "../dialog.js";
import { el, field, form, h, select } from "../dom.js";
import { listed } from "../names.js";
import { myName, setMyName } from "../person.js";
import { addKeys, keysOf } from "../tokens.js";
import { TableClient } from "./client.js";
import { openSeats } from "./invites.js";

/** @param {string} id @returns {Promise<{client: TableClient, invite: string | null}>} */
export async function joinTable(id) {
  const client = new TableClient(await ask(`/tables/${id}`));
  const link = new URLSearchParams(location.hash.slice(1));
  const brought = [...link.getAll("seat"), ...link.getAll("host")];
  const invite = link.get("join");
  // Out of the address bar, so that copying it never hands over a seat; but only once they are safe.
  if (brought.length && addKeys(id, brought) && !invite) tidyAddress();
  await client.findPlaces();
  const working = [...client.held.values(), ...client.away.values(), keysOf(id).host];
  if (brought.some((token) => !working.includes(token))) {
    toast("This link is not for this table, or its seat has been handed on.");
  }
  return { client, invite };
}

/** An invite stays in the address until it has been answered, so that a reload offers it again. */
function tidyAddress() {
  history.replaceState(null, "", location.pathname);
}

/** @param {TableClient} client @param {string} invite @param {string} title the game's */
export async function offerSeat(client, invite, title) {
  const proof = { invite, old_tokens: keysOf(client.id).seats.slice(-100) };
  /** @type {number[]} */
  let numbers;
  try {
    numbers = (await ask(`${client.path}/invite/check`, { body: proof, repeatable: true })).seats;
  } catch (error) {
    tidyAddress();
    // Whoever already has a seat has only come back by the link that first brought them.
    if (client.held.size || client.away.size) return;
    openDialog("You are watching", h("p", {}, /** @type {Error} */ (error).message));
    return;
  }
  const { seats } = client.snapshot;
  // Someone's cards lie at a seat that has been played, so nobody gets one by chance.
  const mustChoose = numbers.length > 1 && numbers.some((seat) => seats[seat].was);
  let chosen = numbers.length === 1 ? `${numbers[0]}` : "";
  const choices = openSeats(seats, numbers);
  const choose = (/** @type {string} */ seat) => {
    chosen = seat;
  };
  const name = el("input", { maxlength: 30, value: myName(), autofocus: true });
  const sit = el("button", { class: "primary" }, "Take a seat");
  const join = async () => {
    sit.disabled = true;
    sit.disabled = await attempt(async () => {
      await setMyName(name.value);
      const body = { ...proof, name: name.value, seat: chosen ? Number(chosen) : null };
      const { seat, token } = await ask(`${client.path}/join`, { body });
      await client.hold(token);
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
      others.length > 0 && h("p", {}, `At the table: ${listed(others)}.`),
      numbers.length === 1 && h("p", {}, `For you: ${choices[0][1]}.`),
      client.held.size > 0 && h("p", {}, "This device already has a seat; it would share both."),
      mustChoose &&
        field("Your seat", select([["", "Choose…"], ...choices], "", choose, { required: true })),
      field("Your name", name),
      h(
        "div",
        { class: "actions" },
        h("button", { type: "button", onclick: () => dialog.close() }, "Just watch"),
        sit,
      ),
    ),
  );
  dialog.addEventListener("close", tidyAddress);
}
