// Tells a player whose attention is elsewhere that it is their turn.

import { clearNotice, isPushOn } from "../push.js";
import { play } from "../sounds.js";
import { recall } from "../storage.js";

let wasMine = false;

/** @param {string} title @param {boolean} isMine @param {boolean} isNews */
export function showTurn(title, isMine, isNews) {
  document.title = `${isMine ? "● Your turn · " : ""}${title} · Chronotable`;
  if (isMine && !wasMine && isNews) {
    if (recall("chime", false)) play("chime");
    // Chosen before there was push, by someone who has not turned that on since.
    if (recall("notify", false) && !document.hasFocus()) notify(title);
  }
  if (isPushOn() && (!isMine || !isNews)) clearNotice(location.pathname);
  wasMine = isMine;
}

/** @param {string} title */
function notify(title) {
  try {
    new Notification("Your turn", { body: title, icon: "/shell/mark.svg", tag: location.pathname });
  } catch {
    // Phones allow notifications only from a service worker; the tab's title still says it.
  }
}
