// Starting a new table from a move of a finished game.

import { ask } from "../api.js";
import { attempt, openDialog, toast } from "../dialog.js";
import { el, field, form, h, select } from "../dom.js";
import { BOT_PACE, seatChoices, usualBot } from "../lobby/new-table.js";
import { myName } from "../person.js";
import { sitDown } from "../tokens.js";

/** @import { Cover } from "../types.js" */
/** @import { Replay } from "./replay.js" */

/** @param {Replay} replay @param {Cover} cover */
export function openPlayOn(replay, cover) {
  const { move, seats, snapshot } = replay;
  if (snapshot.over) return toast("The game is over here. Step back to a move to play on from.");
  const mine = snapshot.seat ?? snapshot.to_act[0];
  const chosen = seats.map(({ level }, seat) =>
    seat === mine ? "human" : level ? `bot:${level}` : usualBot(cover),
  );
  /** @param {number} seat */
  const choice = (seat) => {
    const choices = seatChoices(cover);
    choices[chosen[seat]] ??= `${seats[seat].name}, as before`; // a rival at a set strength
    return select(choices, chosen[seat], (kind) => chosen.splice(seat, 1, kind));
  };
  /** Whoever takes a seat of the same kind keeps its name, so that the log reads on. */
  const nameOf = (/** @type {string} */ kind, /** @type {number} */ seat) => {
    const { name, level } = seats[seat];
    if (kind === "human") return (seat === mine && myName()) || (level ? "" : name);
    const isRival = (/** @type {string} */ bot) => !cover.bots.includes(bot.replace("bot:", ""));
    const isOther = kind !== `bot:${level}` && (isRival(kind) || isRival(level ?? ""));
    return isOther ? "" : name;
  };
  const start = el("button", { class: "primary" }, "Start the table");
  const hints = cover.bots.length > 0;
  const submit = async () => {
    const body = { move, seats: chosen, names: chosen.map(nameOf), pace: BOT_PACE, hints };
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
      seats.map((_, seat) => field(seatName(seat), choice(seat))),
      h("p", { class: "muted" }, "Hidden cards lie as they did. Later dice and shuffles are new."),
      h("div", { class: "actions pinned" }, start),
    ),
  );
}
