// What the table itself has to say, above the board: offline, open seats, an undo, the timer.

import { openDialog } from "../dialog.js";
import { el, fill, h } from "../dom.js";
import { isGuided } from "../guide/guides.js";
import { shareable } from "../share.js";
import { reviewLink } from "./past-games.js";
import { openPlayers } from "./players.js";

/** @import { Cover } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @param {TableClient} client @param {Cover} cover @param {() => string} outcome */
export function notices(client, cover, outcome) {
  const element = el("div", { class: "notices" });
  let runsOut = 0;

  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => h("button", { "data-key": label, onclick }, label);

  function draw() {
    const { seats, seconds_left: left, settings, round, over } = client.snapshot;
    const open = seats.filter((seat) => seat.kind === "open").length;
    document.body.classList.toggle("is-offline", !client.isOnline);
    fill(
      element,
      !client.isOnline &&
        h("p", { class: "urgent", role: "alert" }, "Offline. Nothing is lost; reconnecting…"),
      open > 0 &&
        h(
          "p",
          {},
          open > 1 ? `${open} seats are still open.` : "One seat is still open.",
          client.host && button("Invite or add a bot", () => openPlayers(client, cover)),
        ),
      client.snapshot.warming_up &&
        seats.some((seat) => seat.kind === "bot") &&
        h("p", { class: "muted" }, "The bots are warming up, and play less well until they have."),
      undoNotice(),
      over && h("p", {}, reviewLink(client.snapshot)),
      settings.continued &&
        round === 1 &&
        !over &&
        h("p", {}, "Played on from a finished game, so hidden cards may be known."),
      left !== null && h("p", {}, h("span", { role: "timer" }, countdown())),
      settings.daily
        ? dailyNotice(settings.daily)
        : settings.seeded &&
            !isGuided(client.id) &&
            h("p", {}, "This table was dealt from a chosen seed."),
    );
  }

  /** @param {string} day */
  function dailyNotice(day) {
    const { round, over } = client.snapshot;
    const share = () => {
      const result = `Chronotable daily, ${day}: ${outcome()} ${location.origin}`;
      openDialog("My result", shareable("My result", result, location.origin));
    };
    return (
      round === 1 &&
      h("p", {}, `The daily deal for ${day}.`, over && button("Share my result", share))
    );
  }

  function undoNotice() {
    const { undo_agreed: agreed, seat, seats } = client.snapshot;
    if (!agreed.length) return null;
    const answer = (/** @type {boolean} */ agree) => () => client.post("consent", { agree });
    const isAsked = seat !== null && !agreed.includes(seat);
    return h(
      "p",
      { key: agreed[0] },
      `${seats[agreed[0]].name} asks to take back a move.`,
      isAsked && [button("Allow it", answer(true)), button("Play on", answer(false))],
      seat === agreed[0] && button("Withdraw", answer(false)),
    );
  }

  function countdown() {
    const left = Math.max(0, Math.round((runsOut - Date.now()) / 1000));
    const [hours, minutes] = [Math.round(left / 3600), Math.floor(left / 60)];
    const time = hours > 1 ? `${hours} hours` : `${minutes}:${String(left % 60).padStart(2, "0")}`;
    return `A bot moves for whoever is late in ${time}.`;
  }

  client.addEventListener("status", draw);
  client.addEventListener("snapshot", () => {
    runsOut = Date.now() + 1000 * (client.snapshot.seconds_left ?? 0);
    draw();
  });
  if (client.snapshot.settings.turn_seconds) setInterval(draw, 1000);
  return element;
}
