// Keeps a finished game on the screen when someone else starts the next, until its reader moves on.

import { el, h } from "../dom.js";

/** @import { TableClient } from "./client.js" */

/** Make it before the board listens. @param {TableClient} client @param {() => void} show draws the table as it now is */
export function keptVerdict(client, show) {
  const goOn = () => {
    notice.hidden = true;
    show();
  };
  const button = h("button", { onclick: goOn }, "Go to it");
  const words = h("p", { role: "status" }, "The next game has begun.", button);
  const notice = el("div", { class: "notices", hidden: true }, words);
  let before = { ...client.snapshot, over: false }; // nothing has been shown yet
  let isStarting = false;
  client.addEventListener("snapshot", () => {
    const now = client.snapshot;
    if (now.seat !== before.seat) notice.hidden = true;
    else if (now.round > before.round && before.over && !isStarting) notice.hidden = false;
    before = now;
  });
  return {
    notice,
    isKept: () => !notice.hidden,
    /** The old board's offers lead to the game that has begun. @param {Record<string, any>} options */
    async next(options) {
      if (!notice.hidden) {
        goOn();
        return true;
      }
      isStarting = true;
      const isStarted = await client.next(options);
      isStarting = false;
      return isStarted;
    },
  };
}
