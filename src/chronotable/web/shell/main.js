import { showMessage } from "./dialog.js";
import { h } from "./dom.js";
import { watchGestures } from "./gestures.js";
import { applyTheme } from "./preferences.js";
import { watchTips } from "./tips.js";

const page = /** @type {HTMLElement} */ (document.getElementById("page"));
const [, table, round] = location.pathname.match(/^\/t\/([^/]+)(?:\/review\/([^/]+))?$/) ?? [];
const isWorkshop = location.pathname === "/workshop";

applyTheme();
watchGestures();
watchTips();
// A link that differs only after the # does not load the page again by itself.
addEventListener("hashchange", () => location.hash.includes("=") && location.reload());

try {
  if (round) await (await import("./review/review.js")).showReview(page, table, round);
  else if (table) await (await import("./table/table.js")).showTable(page, table);
  else if (isWorkshop) await (await import("./workshop/workshop.js")).showWorkshop(page);
  else if (location.pathname === "/") await (await import("./lobby/lobby.js")).showLobby(page);
  else {
    const lobby = h("a", { class: "button primary", href: "/" }, "To the lobby");
    showMessage(page, "There is no such page", "The link may be mistyped, or cut short.", lobby);
  }
} catch (error) {
  showMessage(
    page,
    table && !round ? "This table did not open" : "This page did not open",
    error instanceof Error ? error.message : String(error),
    h("button", { onclick: () => location.reload() }, "Try again"),
    table && h("a", { class: "button primary", href: "/" }, "To the lobby"),
  );
}
