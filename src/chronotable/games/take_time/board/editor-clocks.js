// Which of a person's clocks the editor has open. Every edit goes to their shelf.

import { ask } from "/shell/api.js";
import { attempt, toast } from "/shell/dialog.js";
import { el, field, fileButton, fill, h, select } from "/shell/dom.js";
import { recall, remember } from "/shell/storage.js";
import { filesOf } from "/shell/workshop/api.js";
import { newDraft, openDraft, saveDraft } from "/shell/workshop/drafts.js";
import { dateOf } from "/shell/workshop/shelf-packs.js";
import { blank } from "./editor-draft.js";

/** @import { Held } from "/shell/workshop/drafts.js" */
/** @import { Shelf } from "/shell/workshop/shelf.js" */
/** @import { Item } from "/shell/workshop/shelf-packs.js" */
/** @import { Draft } from "./editor-draft.js" */

const MOST_FILE_BYTES = 2_000_000;
const FORKED = "This clock was changed in another tab or device. Both versions are on your shelf.";

/** @param {string} game @param {Shelf} shelf @param {(draft: Draft) => void} onopen */
export function myClocks(game, shelf, onopen) {
  const element = el("div", { class: "stack" });
  /** @type {Held<Draft> | undefined} */
  let held;
  /** @type {Item[]} */
  let clocks = [];
  let trouble = "";
  /** @type {string[]} about the file that this clock came from */
  let remarks = [];

  shelf.watchers.push((items) => {
    clocks = items.filter((item) => item.kind === "draft" && item.game === game);
    const stored = clocks.find(({ id }) => id === held?.id);
    if (held && stored && held.base === held.version && stored.version > held.version) {
      attempt(() => load(stored.id));
    }
    draw();
  });

  /** @param {Held<Draft>} next */
  function hold(next) {
    held = next;
    remarks = [];
    trouble = "";
    onopen(next.body);
    draw();
  }

  /** @param {string} id */
  async function load(id) {
    const [before, version] = [held, held?.version];
    const loaded = await openDraft(id);
    // An edit may have been made while it was on its way.
    if (held === before && (held?.id !== id || held.version === version)) hold(loaded);
  }

  /** With no id, the one that is open or was changed last. @param {string} [id] */
  async function open(id) {
    if (!held) await takeInBrowsersDraft();
    const wanted = id ?? held?.id ?? clocks[0]?.id;
    if (wanted && wanted !== held?.id) await attempt(() => load(wanted));
    if (!held) hold(newDraft(game, blank()));
  }

  /** The one clock that a browser used to hold by itself. */
  async function takeInBrowsersDraft() {
    const old = recall("clock-draft", blank());
    remember("clock-draft", null);
    if (JSON.stringify(old) !== JSON.stringify(blank())) {
      await attempt(() => saveDraft(newDraft(game, old)));
    }
    await shelf.refresh();
  }

  async function save() {
    if (!held) return;
    const [own, { id }] = [held, held];
    trouble = "";
    try {
      const saved = saveDraft(own);
      draw();
      await saved;
      if (own.id !== id) toast(FORKED);
      await shelf.refresh();
    } catch (error) {
      if (own === held) trouble = error instanceof Error ? error.message : String(error);
    }
    draw();
  }

  /** @param {File[]} chosen */
  async function openFile(chosen) {
    const files = await filesOf(chosen, ".yaml,.yml", MOST_FILE_BYTES);
    const read = await ask("/workshop/drafts", { body: { game, files } });
    const opened = read.drafts.map((/** @type {Draft} */ draft) => newDraft(game, draft));
    hold(opened[0]);
    const lost = `The editor leaves out the file's ${read.left_out.join(", ")}.`;
    remarks = [...read.guesses, ...(read.left_out.length ? [lost] : [])];
    draw();
    // The first may be the one that makes the cookie.
    await saveDraft(opened[0]);
    await Promise.all(opened.slice(1).map(saveDraft));
    await shelf.refresh();
  }

  function draw() {
    if (!held) return;
    const { id, base, version } = held;
    if (base && element.isConnected) history.replaceState(null, "", `#${game}/${id}`);
    /** @type {[string, string][]} */
    const choices = clocks.map((item) => [item.id, `${item.title} (${dateOf(item)})`]);
    const isListed = clocks.some((item) => item.id === id);
    if (!isListed) choices.unshift([id, "A new clock"]);
    const state = trouble
      ? `Kept only in this browser for now. ${trouble}`
      : base < version
        ? "Saving…"
        : isListed && "Saved on your shelf.";
    fill(
      element,
      field(
        "My clocks",
        select(choices, id, (chosen) => attempt(() => load(chosen)), { key: "clocks" }),
      ),
      h(
        "div",
        { class: "tools" },
        h("button", { key: "new", onclick: () => hold(newDraft(game, blank())) }, "New clock"),
        opener,
      ),
      h("small", { class: trouble ? "bad" : "muted" }, state || "It is saved when you change it."),
      remarks.map((remark) => h("p", { role: "alert" }, remark)),
    );
  }

  const choose = (/** @type {File[]} */ files) => attempt(() => openFile(files));
  const opener = el("span", {}, fileButton("Open YAML", { accept: ".yaml,.yml" }, choose));
  return { element, open, save };
}
