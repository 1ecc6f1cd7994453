// Bringing a pack, or opening one from the shelf, a link or the server.

import { ask } from "../api.js";
import { attempt } from "../dialog.js";
import { el, field, fileButton, fill, h, select } from "../dom.js";
import { filesOf } from "./api.js";
import { findingList, packActions } from "./pack-actions.js";

/** @import { Finding, Source, WorkshopGame } from "./api.js" */
/** @import { Shelf } from "./shelf.js" */
/** @typedef {{id: string, title: string, body: {hash: string, findings: Finding[]}}} Upload */

const ENDINGS = ".yaml,.yml,.csv,.tsv,.xlsx,.svg,.zip";
const ONE_OF_A_FOLDER =
  "Only this file was read. If it is one of a folder's, use “Choose a folder” to bring them all.";

/** @param {WorkshopGame[]} offered @param {Shelf} shelf @param {number} mostBytes @param {string[]} problems */
export function packsPanel(offered, shelf, mostBytes, problems) {
  const opened = el("section", { class: "panel stack opened", "aria-label": "The pack" });
  const say = (/** @type {string} */ text, role = "status") =>
    fill(opened, h("p", { role, key: role, class: role === "alert" ? "bad" : "muted" }, text));
  let latest = 0;

  /** @param {() => Promise<{source: Source, upload?: Upload}>} gather */
  async function open(gather) {
    const mine = ++latest;
    say("Reading the pack…");
    try {
      const { source, upload } = await gather();
      const read = await ask("/workshop/packs", { body: { ...source, shelve: true } });
      if (read.shelved) attempt(shelf.refresh);
      if (mine !== latest) return;
      // Back, from a table or a report, then leads to this pack.
      const id = upload?.id ?? read.shelved;
      const place = id ? `#upload=${id}` : source.pack ? `#pack=${source.game}/${source.pack}` : "";
      if (element.isConnected) history.replaceState(null, "", `/workshop${place}`);
      const game = offered.find(({ name }) => name === read.game);
      const [first, ...others] = Object.keys(source.files ?? {});
      const mayBePart = (game ? /^pack\.yaml$/ : /^[^/]+\.ya?ml$/i).test(first) && !others.length;
      const hint = mayBePart && h("p", {}, ONE_OF_A_FOLDER);
      if (game) {
        const kept = source.files ? { game: read.game, pack: read.hash } : source;
        const title = upload?.title ?? read.title;
        const isOwn = Boolean(source.files || upload);
        fill(
          opened,
          h("h2", {}, title),
          hint,
          findingList((upload?.body ?? read).findings),
          read.unshelved &&
            h("p", { class: "bad" }, `This is not on your shelf. ${read.unshelved}`),
          packActions(
            game,
            shelf,
            () => kept,
            () => title,
            isOwn,
          ).element,
        );
      } else {
        const advice = h("p", {}, "Mend these, and choose the files again.");
        fill(
          opened,
          h("h2", { role: "alert" }, "This pack does not load"),
          hint,
          advice,
          findingList(read.findings),
        );
      }
      opened.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (mine === latest) say(error instanceof Error ? error.message : String(error), "alert");
    }
  }

  /** @param {File[]} files */
  const bring = (files) =>
    files.length &&
    open(async () => ({ source: { files: await filesOf(files, ENDINGS, mostBytes) } }));

  /** @param {string} id */
  const reopen = (id) =>
    open(async () => {
      const upload = await ask(`/workshop/shelf/${id}`);
      return { source: { game: upload.game, pack: upload.body.hash }, upload };
    });

  const dropZone = h(
    "div",
    {
      class: "drop",
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => {
        event.preventDefault();
        bring([...(event.dataTransfer?.files ?? [])]);
      },
    },
    h("p", {}, "Drop YAML, a sheet of cards, or a ZIP."),
    h(
      "div",
      { class: "tools" },
      fileButton("Choose files", { multiple: true, accept: ENDINGS }, bring, "primary"),
      fileButton("Choose a folder", { webkitdirectory: true }, bring),
    ),
    h("small", {}, `Up to ${mostBytes / 1e6} MB. A pack that loads is kept on your shelf.`),
  );
  /** @type {[string, string][]} */
  const builtIn = offered.flatMap(({ name, title, packs }) =>
    packs.map((pack) => /** @type {[string, string]} */ ([`${name} ${pack}`, `${title}: ${pack}`])),
  );
  const fromBuiltIn = select([["", "Choose…"], ...builtIn], "", (chosen) => {
    const [game, pack] = chosen.split(" ");
    if (chosen) open(async () => ({ source: { game, pack } }));
  });
  say(
    "Write a clock, a card set or a mission. The workshop finds its faults, has bots play it hundreds of times, prints it, and lays a table for it.",
  );
  const element = el(
    "div",
    { class: "packs" },
    h(
      "section",
      { class: "panel stack", "aria-label": "Bring a pack" },
      h("h2", {}, "Bring a pack"),
      dropZone,
      field("Or one from this server", fromBuiltIn),
      problems.length > 0 && [
        h("h3", {}, "Saved with faults"),
        h("p", {}, "Tables use the last good version of these."),
        h(
          "ul",
          { class: "findings" },
          problems.map((problem) => h("li", { class: "error" }, problem)),
        ),
      ],
      h("h3", {}, "Or start from a small one"),
      h(
        "div",
        { class: "tools" },
        offered.map(({ name, title }) =>
          h(
            "a",
            { class: "button", href: `/api/workshop/starters/${name}`, download: true },
            title,
          ),
        ),
      ),
    ),
    h("div", { class: "stack" }, opened, shelf.element),
  );
  return { element, open, reopen };
}
