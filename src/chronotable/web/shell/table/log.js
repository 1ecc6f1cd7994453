// The log and chat: beside the board on a wide screen, and a drawer under it on a narrow one.

import { classes, el, fill, form, h } from "../dom.js";
import { icon } from "../icons.js";
import { add, merged, TURN } from "./log-items.js";
import { isReaders, told } from "./second-person.js";

/** @import { TableClient } from "./client.js" */
/** @import { Item } from "./log-items.js" */

const MOST_LINES = 600;

/** @param {TableClient} client @param {string[]} headings the kinds of line that begin a turn */
export function logPanel(client, headings) {
  const lines = el("ol", { class: "lines", tabindex: 0, "aria-label": "What has happened" });
  // Apart from the list, so that each event is spoken once, also while the drawer is shut.
  const spoken = el("div", { class: "unseen", role: "log" });
  const latest = el("span", { class: "latest" });
  const unread = el("span", { class: "chip lit", hidden: true });
  const message = el("input", { maxlength: 500, "aria-label": "Message", autocomplete: "off" });
  const sendButton = el("button", { "aria-label": "Send" }, icon("send"));
  const say = async () => {
    const text = message.value.trim();
    message.value = "";
    if (text && !(await client.say(text))) message.value ||= text;
  };
  const toggle = () => {
    handle.ariaExpanded = String(panel.classList.toggle("is-open"));
    [unread.hidden, unread.textContent] = [true, ""];
    lines.scrollTop = lines.scrollHeight;
  };
  const handle = el(
    "button",
    { class: "handle", "aria-expanded": false, onclick: toggle },
    icon("chat"),
    h("span", { class: "unseen" }, "Log and chat: "),
    latest,
    unread,
  );
  const chat = form({ class: "chat" }, say, message, sendButton);
  const panel = el(
    "aside",
    { class: "log", "aria-label": "Log and chat" },
    handle,
    lines,
    chat,
    spoken,
  );
  /** @type {Item[]} */
  let items = [];

  client.addEventListener("snapshot", () => {
    const { snapshot, news } = client;
    const { log, seat } = snapshot;
    const isAtEnd = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
    const before = items.length;
    if (snapshot.log_is_whole) items = [];
    for (const line of log) add(items, line, told(client, line));
    const shown = merged(items).map(({ line, text, times, isUndone }, key) => {
      const look =
        line.kind === "chat"
          ? classes("said", isReaders(client, line, line.data.seat) && "mine")
          : [TURN, ...headings].includes(line.kind) && "heading";
      const words = times > 1 ? `${text} ×${times}` : text;
      return h("li", { class: look, key }, isUndone ? [h("s", {}, words), " (undone)"] : words);
    });
    fill(lines, shown.slice(-MOST_LINES));
    if (isAtEnd || items.length < before) lines.scrollTop = lines.scrollHeight;
    latest.textContent = lines.lastChild?.textContent ?? "Log and chat";

    // A new game's log starts with old chat, which has been heard.
    const fresh = news.filter((line) => !(snapshot.log_is_whole && line.kind === "chat"));
    spoken.append(...fresh.map((line) => el("p", {}, told(client, line))));
    while (spoken.children.length > MOST_LINES) spoken.firstChild?.remove();
    const heard = fresh.filter((line) => line.kind === "chat" && line.data.seat !== seat).length;
    if (heard && !panel.matches(".is-open")) {
      [unread.hidden, unread.textContent] = [false, `${Number(unread.textContent) + heard}`];
    }

    message.disabled = sendButton.disabled = !snapshot.may_speak;
    const silence = seat === null ? "Players only" : "No talking now";
    message.placeholder = snapshot.may_speak ? "Say something" : silence;
  });
  return panel;
}
