// A person's shelf: what is on it, and renaming, sending and deleting each thing.

import { ask } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, field, fill, form, h } from "../dom.js";
import { openEnterCode, openMyCode } from "../lobby/my-code.js";
import { sharedLink } from "../share.js";
import { saveLeftOvers } from "./drafts.js";
import { dateOf, packOf } from "./shelf-packs.js";

/** @import { WorkshopGame } from "./api.js" */
/** @import { Item } from "./shelf-packs.js" */
/** @typedef {ReturnType<typeof shelf>} Shelf */

const KINDS = { upload: "Upload", draft: "Editor", report: "Report" };

/** @param {WorkshopGame[]} offered @param {(item: Item) => unknown} open */
export function shelf(offered, open) {
  const element = el("section", { class: "panel stack my-shelf", "aria-label": "My shelf" });
  /** @type {((items: Item[]) => void)[]} */
  const watchers = [];
  /** @type {Item[]} */
  let items = [];
  let latest = 0;

  /** Another tab or device may have changed it. */
  async function refresh() {
    const mine = ++latest;
    await attempt(saveLeftOvers);
    const listed = await ask("/workshop/shelf");
    if (mine !== latest) return listed.items;
    items = listed.items;
    draw(listed.is_known);
    for (const watcher of watchers) watcher(items);
    return items;
  }

  /** @param {boolean} isKnown */
  function draw(isKnown) {
    const empty = "Your uploads, clocks and reports will be kept here.";
    fill(
      element,
      h("h2", {}, "My shelf"),
      items.length ? h("ul", {}, items.map(row)) : h("p", { class: "muted" }, empty),
      h("small", {}, "Your code brings this shelf to any device."),
      h(
        "div",
        { class: "tools" },
        isKnown && h("button", { key: "mine", onclick: () => attempt(openMyCode) }, "My code"),
        h("button", { key: "enter", onclick: () => openEnterCode(isKnown) }, "Enter my code"),
      ),
    );
  }

  /** @param {Item} item */
  function row(item) {
    const game = offered.find(({ name }) => name === item.game)?.title;
    /** @param {string} label @param {(item: Item) => unknown} act */
    const button = (label, act) =>
      h(
        "button",
        {
          key: label,
          "aria-label": `${label}: ${item.title}`,
          onclick: () => attempt(() => act(item)),
        },
        label,
      );
    return h(
      "li",
      { key: item.id },
      h(
        "span",
        {},
        h("b", {}, item.title),
        h("small", {}, [KINDS[item.kind], game, dateOf(item)].join(" · ")),
      ),
      h(
        "span",
        { class: "tools" },
        item.kind === "report"
          ? h(
              "a",
              { class: "button", "aria-label": `Open: ${item.title}`, href: reportLink(item) },
              "Open",
            )
          : button("Open", open),
        button("Send a link", send),
        button("Rename", rename),
        button("Delete", remove),
      ),
    );
  }

  /** @param {Item} item */
  function rename({ id, title }) {
    const name = el("input", { value: title, required: true, maxlength: 60 });
    const save = async () => {
      await ask(`/workshop/shelf/${id}/title`, { body: { title: name.value } });
      dialog.close();
      await refresh();
    };
    const actions = h("div", { class: "actions" }, h("button", { class: "primary" }, "Rename"));
    const dialog = openDialog(
      "Rename",
      form({ class: "stack" }, () => attempt(save), field("Name", name), actions),
    );
    name.select();
  }

  /** @param {Item} item */
  async function remove({ id, title }) {
    const text = "It leaves your shelf on every device. Games that use it are not touched.";
    if (!(await confirmed(`Delete “${title}”?`, text, "Delete it"))) return;
    await ask(`/workshop/shelf/${id}/delete`, { body: {}, repeatable: true });
    await refresh();
  }

  return { element, refresh, watchers };
}

/** @param {Item} item */
async function send(item) {
  const [path, what] =
    item.kind === "report"
      ? [reportLink(item), "read this report"]
      : [`/workshop#pack=${item.game}/${(await packOf(item)).name}`, "play and print this version"];
  const words = h("p", {}, `Whoever has this link can ${what}.`);
  openDialog(item.title, words, sharedLink("The link", path));
}

/** @param {Item} item */
function reportLink({ id }) {
  return `/api/workshop/reports/${id}`;
}
