// The Workshop page: bring a pack or draw a clock, see what is wrong with it, and play it.

import { ask } from "../api.js";
import { attempt } from "../dialog.js";
import { el, field, fileButton, fill, h, select } from "../dom.js";
import { loadStyle } from "../games.js";
import { logo } from "../icons.js";
import { sitDown } from "../tokens.js";
import { filesOf, workshopOffer } from "./api.js";
import { findingList, packActions } from "./pack-actions.js";

/** @import { Source, WorkshopGame } from "./api.js" */

const ENDINGS = ".yaml,.yml,.csv,.tsv,.xlsx,.svg,.zip";
const ONE_OF_A_FOLDER =
  "Only this file was read. If it is one of a folder's, use “Choose a folder” to bring them all.";

/** @param {HTMLElement} page */
export async function showWorkshop(page) {
  document.title = "Workshop · Chronotable";
  const packed = location.hash.match(/^#record=(.+)$/)?.[1];
  if (packed) return openRecord(packed);
  const [{ offered, limits, problems }] = await Promise.all([
    workshopOffer(),
    loadStyle("/shell/workshop/workshop.css"),
  ]);
  /** @type {Map<string, HTMLElement>} */
  const panels = new Map([["", packsPanel(offered, limits.bytes, problems)]]);

  async function show() {
    const game = offered.find(({ name, palette }) => palette && location.hash === `#${name}`);
    const shown = game?.name ?? "";
    if (game && !panels.has(shown)) panels.set(shown, await editorOf(game));
    const tab = (/** @type {string} */ name, /** @type {string} */ label) =>
      h(
        "a",
        { class: "button", href: `#${name}`, "aria-current": name === shown && "page" },
        label,
      );
    const tabs = h(
      "nav",
      { "aria-label": "Tools" },
      tab("", "Your files"),
      offered.map(({ name, palette }) => palette && tab(name, palette.title)),
    );
    const home = h("a", { href: "/", "aria-label": "To the lobby" }, logo(40));
    const header = h("header", {}, home, h("h1", {}, "Workshop"), tabs);
    fill(page, h("div", { class: "workshop" }, header, h("main", {}, panels.get(shown))));
  }

  addEventListener("hashchange", () => attempt(show));
  await show();
}

/** A report's link carries a whole record, compressed. @param {string} packed */
async function openRecord(packed) {
  history.replaceState(null, "", "/workshop");
  /** @type {Blob} */
  let body;
  try {
    const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
    body = await new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  } catch {
    throw new Error("This link is cut short. Save the record, and open it from the lobby.");
  }
  sitDown(await ask("/records", { body }));
}

/** @param {WorkshopGame} game @returns {Promise<HTMLElement>} */
async function editorOf(game) {
  const [{ editor }] = await Promise.all([
    import(`/games/${game.name}/editor.js`),
    loadStyle(`/games/${game.name}/board.css`),
    loadStyle(`/games/${game.name}/editor.css`),
  ]);
  return editor(game);
}

/** @param {WorkshopGame[]} offered @param {number} mostBytes @param {string[]} problems */
function packsPanel(offered, mostBytes, problems) {
  const opened = el("section", { class: "panel stack opened", "aria-label": "The pack" });
  const say = (/** @type {string} */ text, role = "status") =>
    fill(opened, h("p", { role, key: role, class: role === "alert" ? "bad" : "muted" }, text));
  let latest = 0;

  /** @param {() => Promise<Source>} gather */
  async function open(gather) {
    const mine = ++latest;
    say("Reading the pack…");
    try {
      const source = await gather();
      const read = await ask("/workshop/packs", { body: source });
      if (mine !== latest) return;
      const game = offered.find(({ name }) => name === read.game);
      const [first, ...others] = Object.keys(source.files ?? {});
      const mayBePart = (game ? /^pack\.yaml$/ : /^[^/]+\.ya?ml$/i).test(first) && !others.length;
      const hint = mayBePart && h("p", {}, ONE_OF_A_FOLDER);
      if (game) {
        const kept = source.files ? { game: read.game, pack: read.hash } : source;
        fill(
          opened,
          h("h2", {}, read.title),
          hint,
          packActions(game, () => kept, Boolean(source.files)).element,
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
  const upload = (files) =>
    files.length && open(async () => ({ files: await filesOf(files, ENDINGS, mostBytes) }));

  const dropZone = h(
    "div",
    {
      class: "drop",
      ondragover: (event) => event.preventDefault(),
      ondrop: (event) => {
        event.preventDefault();
        upload([...(event.dataTransfer?.files ?? [])]);
      },
    },
    h("p", {}, "Drop YAML, a sheet of cards, or a ZIP."),
    h(
      "div",
      { class: "tools" },
      fileButton("Choose files", { multiple: true, accept: ENDINGS }, upload, "primary"),
      fileButton("Choose a folder", { webkitdirectory: true }, upload),
    ),
    h("small", {}, `Up to ${mostBytes / 1e6} MB. A pack that loads is kept on this server.`),
  );
  /** @type {[string, string][]} */
  const builtIn = offered.flatMap(({ name, title, packs }) =>
    packs.map((pack) => /** @type {[string, string]} */ ([`${name} ${pack}`, `${title}: ${pack}`])),
  );
  const fromBuiltIn = select([["", "Choose…"], ...builtIn], "", (chosen) => {
    const [game, pack] = chosen.split(" ");
    if (chosen) open(async () => ({ game, pack }));
  });
  say(
    "Write a clock, a card set or a mission. The workshop finds its faults, has bots play it hundreds of times, prints it, and lays a table for it.",
  );
  return el(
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
    opened,
  );
}
