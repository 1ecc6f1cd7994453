// Starting a table: at once with bots, or from a form.

import { ask } from "../api.js";
import { attempt, openDialog } from "../dialog.js";
import { field, fill, form, h, select, tick } from "../dom.js";
import { loadSetup } from "../games.js";
import { myName } from "../preferences.js";
import { remember } from "../storage.js";
import { sitDown } from "../tokens.js";

/** @import { Cover } from "../types.js" */

export const BOT_PACE = 0.8;
/** @type {[string, string][]} */
const TIMERS = [
  ["", "None"],
  ["30", "30 seconds"],
  ["60", "1 minute"],
  ["300", "5 minutes"],
  ["86400", "1 day"],
];

/** @param {Cover} cover */
export function usualBot({ bots }) {
  return `bot:${bots.includes("normal") ? "normal" : bots.at(-1)}`;
}

/** @param {Cover} cover @returns {[string, string][]} */
export function botChoices({ bots }) {
  return bots.map((level) => [`bot:${level}`, `Bot: ${level}`]);
}

/** @param {Cover} cover */
export function playNow(cover) {
  const bots = Array(cover.default_players - 1).fill(usualBot(cover));
  return startTable({ game: cover.name, seats: ["human", ...bots], names: [myName()] });
}

/** @param {Cover} cover */
export async function playDaily(cover) {
  sitDown(
    await ask("/tables/daily", { body: { game: cover.name, name: myName(), pace: BOT_PACE } }),
  );
}

/** @param {object} wish */
export async function startTable(wish) {
  sitDown(await ask("/tables", { body: { pace: BOT_PACE, hints: true, ...wish } }));
}

/**
 * @param {Cover} cover
 * @param {{name: string, title: string, about: any}} [only] an author's pack, in place of the shelf
 * @param {Record<string, any>} [given] options to start from
 */
export async function openNewTable(cover, only, given = {}) {
  const [setup, { packs }] = await Promise.all([
    loadSetup(cover.name),
    only ? { packs: [only] } : ask(`/games/${cover.name}/packs`),
  ]);
  const options = h("div", { "data-game": cover.name, class: "game-options" });
  /** @type {() => Record<string, any>} */
  let readOptions;
  /** @param {string} name */
  function choosePack(name) {
    options.replaceChildren();
    const { about } = packs.find((/** @type {any} */ pack) => pack.name === name);
    const read = setup(options, { about, options: given, series: null });
    readOptions = () => ({ ...given, ...read(), pack: name });
  }
  choosePack(packs[0].name);

  const seating = seatsForm(cover, only ? ["human"] : ["human", "open"]);
  const timer = select(TIMERS, "");
  let hints = true;
  const start = h("button", { class: "primary" }, "Start the table");
  const submit = async () => {
    const [seats, turn_seconds] = [seating.read(), Number(timer.value) || null];
    if (seats.seats[0] === "human") remember("name", seats.names[0]);
    start.disabled = true;
    const wish = () => ({
      game: cover.name,
      options: readOptions(),
      ...seats,
      hints,
      turn_seconds,
    });
    await attempt(() => startTable(wish()));
    start.disabled = false;
  };
  const titles = packs.map((/** @type {any} */ pack) => [pack.name, pack.title]);
  openDialog(
    cover.title,
    form(
      { class: "stack" },
      submit,
      seating.element,
      packs.length > 1 && field("Play with", select(titles, packs[0].name, choosePack)),
      options,
      h(
        "details",
        {},
        h("summary", {}, "Table settings"),
        tick("Allow hints from the strongest bot", hints, (isOn) => {
          hints = isOn;
        }),
        field("Turn timer, after which a bot moves", timer),
      ),
      h("div", { class: "actions pinned" }, start),
    ),
  ).classList.add("wide");
}

/** @param {Cover} cover @param {string[]} first the first seats; bots take the rest */
function seatsForm(cover, first) {
  /** @type {[string, string][]} */
  const kinds = [["human", "On this device"], ["open", "Friend, by link"], ...botChoices(cover)];
  const rows = Array.from({ length: Math.max(...cover.players) }, (_, seat) => {
    const label = `Seat ${seat + 1}`;
    const name = h("input", {
      maxlength: 30,
      placeholder: seat ? "Name" : "Your name",
      "aria-label": `${label}: name`,
      value: seat ? "" : myName(),
    });
    const onchoose = (/** @type {string} */ chosen) => {
      name.hidden = chosen !== "human";
    };
    const usual = first[seat] ?? usualBot(cover);
    const kind = select(kinds, usual, onchoose, { "aria-label": label });
    onchoose(usual);
    return { kind, name, element: h("li", {}, kind, name) };
  });
  const list = h("ol", { class: "seat-rows" });
  const show = (/** @type {string} */ count) =>
    fill(
      list,
      rows.slice(0, Number(count)).map((row) => row.element),
    );
  /** @type {[string, string][]} */
  const counts = cover.players.map((count) => [`${count}`, `${count}`]);
  const count = select(counts, `${cover.default_players}`, show);
  show(count.value);
  return {
    element: h("fieldset", {}, h("legend", {}, "Seats"), field("Players", count), list),
    read() {
      const used = rows.slice(0, Number(count.value));
      return {
        seats: used.map((row) => row.kind.value),
        names: used.map((row) => (row.name.hidden ? "" : row.name.value)),
      };
    },
  };
}
