// The first page: the games, and the tables that this person has sat at.

import { ask, games } from "../api.js";
import { attempt } from "../dialog.js";
import { fileButton, fill, h } from "../dom.js";
import { startGuide } from "../guide/guides.js";
import { icon, logo } from "../icons.js";
import { whoAmI } from "../person.js";
import { openPreferences } from "../preferences.js";
import { renewPush } from "../push.js";
import { sitDown, takeInTables } from "../tokens.js";
import { openEnterCode } from "./my-code.js";
import { myTablesSection } from "./my-tables.js";
import { openNewTable, playDaily, playNow } from "./new-table.js";
import { openPrinted } from "./printed.js";
import { openRivals } from "./rivals.js";
import { openShelf } from "./shelf.js";

/** @import { Cover } from "../types.js" */

/** @param {HTMLElement} page */
export async function showLobby(page) {
  takeInTables();
  const code = new URLSearchParams(location.hash.slice(1)).get("me");
  if (code) history.replaceState(null, "", "/");
  const [covers, me] = await Promise.all([games(), whoAmI()]);
  const mine = me && (await myTablesSection(covers));
  const boxes = covers.filter(({ referees }) => !referees).map((cover) => gameBox(cover, covers));
  const shelf = h("section", { class: "shelf", "aria-label": "Games" }, boxes);
  const preferences = { class: "quiet", "aria-label": "Preferences", onclick: openPreferences };
  fill(
    page,
    h(
      "div",
      { class: "lobby" },
      h(
        "header",
        {},
        logo(52),
        h(
          "div",
          {},
          h("h1", {}, "Chronotable"),
          h("p", {}, "Board games about time. Send a link or add bots; the table knows the rules."),
        ),
        h("button", preferences, icon("settings")),
      ),
      h("main", {}, mine?.isWaitedFor ? [mine.element, shelf] : [shelf, mine?.element]),
      h(
        "footer",
        {},
        h(
          "div",
          { class: "actions" },
          h("a", { class: "button", href: "/workshop" }, "Workshop: write your own"),
          fileButton("Open a saved game", { accept: ".json" }, openRecord),
          h("button", { onclick: () => openEnterCode(!!me) }, "Enter my code"),
        ),
        h("p", {}, "An unofficial implementation. The games belong to their publishers."),
      ),
    ),
  );
  if (code) openEnterCode(!!me, code);
  if (me) renewPush();
}

/** @param {Cover} cover @param {Cover[]} covers */
function gameBox(cover, covers) {
  const { name, title, players } = cover;
  const printed = covers.find(({ referees }) => referees === name);
  /** @param {string} label @param {string} look @param {(cover: Cover) => unknown} act */
  const button = (label, look, act) =>
    h("button", { class: look, onclick: () => attempt(() => act(cover)) }, label);
  return h(
    "article",
    { class: "box", "aria-label": title },
    h("img", { src: `/games/${name}/cover.svg`, alt: "", width: 480, height: 240 }),
    h("h2", {}, title),
    h("p", {}, cover.tagline),
    h(
      "ul",
      { class: "facts" },
      h("li", {}, icon("people"), `${players[0]} to ${players.at(-1)} players`),
      h("li", {}, icon("clock"), `${cover.minutes} minutes`),
    ),
    h(
      "div",
      { class: "actions" },
      button("Play now", "primary", playNow),
      button("Set up a table", "", openNewTable),
      cover.has_guide && button("Learn", "", startGuide),
      Object.keys(cover.rivals).length > 0 && button("Meet a rival", "", openRivals),
      cover.shelf && button(cover.shelf, "", openShelf),
      printed && button("Play a printed scenario", "", () => openPrinted(printed)),
      cover.has_daily && button("Daily deal", "", playDaily),
    ),
  );
}

/** @param {File[]} files */
function openRecord([body]) {
  return attempt(async () => sitDown(await ask("/records", { body })));
}
