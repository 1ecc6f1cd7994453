// Dialogs and passing messages. The browser's own <dialog> traps focus and gives it back.

import { el, fill, h } from "./dom.js";
import { icon, logo } from "./icons.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * Opens a modal dialog, which removes itself when it is closed. It replaces one of the same title.
 * @param {string} title
 * @param {Child[]} content
 */
export function openDialog(title, ...content) {
  for (const open of document.querySelectorAll("dialog")) {
    if (open.getAttribute("aria-label") === title) open.close();
  }
  /** @type {Attributes} */
  const close = { class: "quiet", "aria-label": "Close", onclick: () => dialog.close() };
  const dialog = el(
    "dialog",
    { "aria-label": title },
    h("header", {}, h("h2", {}, title), h("button", close, icon("close"))),
    h("div", { class: "dialog-body", tabindex: 0 }, content),
  );
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  // Not on "close": that event waits its turn, and a quick key can open the next dialog first.
  new MutationObserver(() => dialog.remove()).observe(dialog, { attributeFilter: ["open"] });
  return dialog;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} title @param {string} text @param {string} yes the button's label
 * @returns {Promise<boolean>}
 */
export function confirmed(title, text, yes) {
  const dialog = openDialog(
    title,
    h("p", {}, text),
    h(
      "div",
      { class: "actions" },
      h("button", { onclick: () => dialog.close() }, "Cancel"),
      h("button", { class: "primary", onclick: () => dialog.close("yes") }, yes),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** A message in place of the page. @param {Element} page @param {string} title @param {string} text @param {Child[]} actions */
export function showMessage(page, title, text, ...actions) {
  const words = [h("h1", {}, title), h("p", {}, text)];
  fill(page, h("main", { class: "dead-end", key: title }, logo(64), words, actions));
}

/** The dialog that is on top, or with none the page. */
export function topLayer() {
  return [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
}

/**
 * A passing message, above any dialog.
 * @param {string} text @param {boolean} [isInLog] the log speaks it, so this must not
 */
export function toast(text, isInLog = false) {
  document.querySelector(".toast")?.remove();
  const voice = isInLog ? { "aria-hidden": true } : { role: "alert" };
  const note = el("div", { class: "toast", popover: "manual", ...voice }, text);
  topLayer().append(note);
  note.showPopover();
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}

/**
 * Does something that may be refused, and shows the reason if it is.
 * @param {() => unknown} act
 * @returns {Promise<boolean>} whether it was done
 */
export async function attempt(act) {
  try {
    await act();
    return true;
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    toast(reason.charAt(0).toUpperCase() + reason.slice(1));
    return false;
  }
}
