// Starting a new table from a move of a finished game.

import { ask } from "../api.js";
import { attempt, openDialog, toast } from "../dialog.js";
import { field, form, h, select } from "../dom.js";
import { BOT_PACE, botChoices, usualBot } from "../lobby/new-table.js";
import { myName } from "../preferences.js";
import { sitDown } from "../tokens.js";

/** @import { Cover } from "../types.js" */
/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay @param {Cover} cover */
export function openPlayOn(replay, cover) {
  const { move, seats, snapshot } = replay;
  if (snapshot.over) return toast("The game is over here. Step back to a move to play on from.");
  const mine = snapshot.seat ?? snapshot.to_act[0];
  /** @type {[string, string][]} */
  const kinds = [["human", "On this device"], ["open", "Friend, by link"], ...botChoices(cover)];
  const choices = seats.map(({ level }, seat) =>
    select(kinds, seat === mine ? "human" : level ? `bot:${level}` : usualBot(cover)),
  );
  /** Whoever takes a seat of the same kind keeps its name, so that the log reads on. */
  const nameOf = (/** @type {string} */ kind, /** @type {number} */ seat) => {
    const { name, level } = seats[seat];
    if (kind === "human") return (seat === mine && myName()) || (level ? "" : name);
    return level && kind !== "open" ? name : "";
  };
  const start = h("button", { class: "primary" }, "Start the table");
  const submit = async () => {
    const chosen = choices.map((choice) => choice.value);
    const body = { move, seats: chosen, names: chosen.map(nameOf), pace: BOT_PACE, hints: true };
    start.disabled = true;
    await attempt(async () => sitDown(await ask(replay.path("/tables"), { body })));
    start.disabled = false;
  };
  const seatName = (/** @type {number} */ seat) =>
    `${seats[seat].name}'s seat${snapshot.to_act.includes(seat) ? " (to play)" : ""}`;
  openDialog(
    `Play on from move ${move}`,
    form(
      { class: "stack play-on" },
      submit,
      h("p", {}, "A new table starts here, and this game stays as it was."),
      choices.map((choice, seat) => field(seatName(seat), choice)),
      h("p", { class: "muted" }, "Hidden cards lie as they did. Later dice and shuffles are new."),
      h("div", { class: "actions pinned" }, start),
    ),
  );
}
