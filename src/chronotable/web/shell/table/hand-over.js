// Pass-and-play: covers the board while one device goes from one player to the next.

import { el, fill, h } from "../dom.js";
import { logo } from "../icons.js";
import { sentence } from "./client.js";

/** @import { TableClient } from "./client.js" */

const LAST_LOOK = 900; // for a player to see their own move land

/** @param {TableClient} client @param {HTMLElement} stage @param {() => boolean} isOpenHanded */
export function handOverScreen(client, stage, isOpenHanded) {
  const screen = el("section", {
    class: "hand-over",
    "aria-label": "Pass the device",
    hidden: true,
  });
  let timer = 0;
  let chosenAt = -1; // the version at which someone asked for their seat, which is then left alone
  let previous = -1;

  /** The seats of this device that are waited for, clockwise from the last to have it. */
  function waitedFor() {
    const { to_act: toAct, undo_awaited: awaited, seats } = client.snapshot;
    const mine = [...client.held.keys()];
    const waited = mine.filter((seat) => (awaited.length ? awaited : toAct).includes(seat));
    const distance = (/** @type {number} */ seat) =>
      (seat - previous - 1 + seats.length) % seats.length;
    return waited.sort((a, b) => distance(a) - distance(b));
  }

  /** @param {number} seat */
  function take(seat) {
    chosenAt = client.snapshot.version;
    client.look(seat);
  }

  /** @param {number} next */
  function cover(next) {
    const { seats, log } = client.snapshot;
    const button = (/** @type {number} */ seat) => {
      const look = { class: seat === next ? "primary" : "quiet", "data-key": `seat-${seat}` };
      return h("button", { ...look, onclick: () => take(seat) }, `I am ${seats[seat].name}`);
    };
    const wasHidden = screen.hidden;
    fill(
      screen,
      logo(72),
      h("h2", {}, `Pass the device to ${seats[next].name}`),
      log.slice(-3).map((line) => h("p", {}, sentence(line, seats))),
      button(next),
      h(
        "div",
        { class: "actions" },
        [...client.held.keys()].filter((seat) => seat !== next).map(button),
      ),
    );
    screen.hidden = false;
    if (wasHidden && !document.querySelector("dialog[open]"))
      screen.querySelector("button")?.focus();
  }

  // After the board's own listener, so that it is asked about the table as it now is.
  const follow = () => {
    const { seat, version } = client.snapshot;
    clearTimeout(timer);
    previous = seat ?? previous;
    const waited = waitedFor();
    const [next] = waited;
    if (next === undefined || (seat !== null && (waited.includes(seat) || version === chosenAt))) {
      screen.hidden = true;
    } else if (client.held.size === 1 || isOpenHanded()) {
      take(next);
    } else if (seat === null) {
      cover(next);
    } else {
      timer = setTimeout(() => client.look(null), LAST_LOOK);
    }
    stage.inert = !screen.hidden;
  };
  client.addEventListener("snapshot", () => queueMicrotask(follow));
  return screen;
}
