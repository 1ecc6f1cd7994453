// What the table itself has to say, above the board: offline, open seats, requests, the timer.

import { openDialog } from "../dialog.js";
import { el, fill, h } from "../dom.js";
import { isGuided } from "../guide/guides.js";
import { listed } from "../names.js";
import { dailyResult } from "../share.js";
import { comeBack } from "./leaving.js";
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
          client.host &&
            button(cover.bots.length ? "Invite or add a bot" : "Invite", () =>
              openPlayers(client, cover),
            ),
        ),
      client.snapshot.warming_up &&
        seats.some((seat) => seat.kind === "bot") &&
        h("p", { class: "muted" }, "The bots are warming up, and play less well until they have."),
      [...client.away.keys()].map(
        (seat) =>
          seats[seat].kind !== "human" &&
          h(
            "p",
            { key: `away ${seat}` },
            `Seat ${seat + 1} is kept for you.`,
            button("Take my seat back", () => comeBack(client, seat)),
          ),
      ),
      undoNotice(),
      proposalNotice(),
      over && h("p", {}, reviewLink(client.snapshot)),
      settings.continued &&
        !cover.referees &&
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
    const { round, over, settings } = client.snapshot;
    const again = settings.second_try ? " (second try)" : "";
    const share = () => openDialog("My result", dailyResult(settings, outcome()));
    return (
      round === 1 &&
      h("p", {}, `The daily deal for ${day}${again}.`, over && button("Share my result", share))
    );
  }

  function undoNotice() {
    const { undo_agreed: agreed, undo_awaited: awaited, seat, seats } = client.snapshot;
    if (!agreed.length) return null;
    const answer = (/** @type {boolean} */ agree) => () => client.post("consent", { agree });
    const isAsked = seat !== null && awaited.includes(seat);
    return h(
      "p",
      { key: agreed[0] },
      `${seats[agreed[0]].name} asks to take back a move.`,
      isAsked && [button("Allow it", answer(true)), button("Play on", answer(false))],
      seat === agreed[0] && button("Withdraw", answer(false)),
    );
  }

  function proposalNotice() {
    const { proposal, proposal_awaited: awaited, seats } = client.snapshot;
    if (!proposal) return null;
    const [by, about] = [proposal.agreed[0], proposal.seat].map((seat) => seats[seat].name);
    const text = {
      end: `${by} proposes to give up this game, for everyone.`,
      replace: `${by} proposes that a bot plays for ${about}, who is away.`,
      host: `${by} offers to take over as host.`,
    }[proposal.what];
    // People who share this device answer together.
    const asked = awaited.filter((seat) => client.held.has(seat));
    const own = [...proposal.agreed, proposal.seat].find((seat) => client.held.has(seat));
    /** @param {boolean} agree @param {number[]} numbers */
    const answer = (agree, numbers) => async () => {
      for (const seat of numbers)
        await client.post("proposal/answer", { agree }, client.held.get(seat));
    };
    return h(
      "p",
      { key: `${proposal.what} ${proposal.seat}` },
      text,
      asked.length
        ? [button("Agree", answer(true, asked)), button("No", answer(false, [asked[0]]))]
        : [
            ` Waiting for ${listed(awaited.map((seat) => seats[seat].name))}.`,
            own !== undefined &&
              button(
                proposal.agreed.includes(own) ? "Withdraw" : "I am here",
                answer(false, [own]),
              ),
            proposal.what === "replace" &&
              own !== undefined &&
              own !== proposal.seat &&
              button("Go ahead without an answer", () =>
                client.post("proposal/go-ahead", {}, client.held.get(own)),
              ),
          ],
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
