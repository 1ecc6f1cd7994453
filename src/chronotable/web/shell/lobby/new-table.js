// Starting a table: at once with bots, or from a form.

import { ask } from "../api.js";
import { attempt, openDialog } from "../dialog.js";
import { el, field, fill, form, h, select, tick } from "../dom.js";
import { loadSetup } from "../games.js";
import { myName, setMyName } from "../person.js";
import { sitDown, tableLink } from "../tokens.js";

/** @import { Cover, Rival } from "../types.js" */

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
  if (!bots.length) return "open";
  return `bot:${bots.includes("normal") ? "normal" : bots.at(-1)}`;
}

/** @param {Cover} cover */
export function botChoices({ bots, rivals }) {
  return Object.fromEntries([
    ...bots.map((level) => [`bot:${level}`, `Bot: ${level}`]),
    ...Object.entries(rivals).map(([key, { name, style }]) => [`bot:${key}`, `${name}: ${style}`]),
  ]);
}

/** @param {Rival} rival @param {number} chosen @param {(strength: number) => void} choose */
export function strengthChoice(rival, chosen, choose, label = rival.name) {
  const choices = Object.fromEntries(rival.strengths.map((each) => [each, `Strength ${each}`]));
  return select(choices, `${chosen}`, (each) => choose(Number(each)), {
    key: rival.name,
    "aria-label": `${label}: strength`,
  });
}

/** @param {Cover} cover @returns {Record<string, string>} */
export function seatChoices(cover) {
  return { human: "On this device", open: "Friend, by link", ...botChoices(cover) };
}

/** @param {Cover} cover @param {Record<string, any>} [options] */
export function playNow(cover, options) {
  const bots = Array(cover.default_players - 1).fill(usualBot(cover));
  return startTable({ game: cover.name, seats: ["human", ...bots], names: [myName()], options });
}

/** @param {Cover} cover */
export async function playDaily(cover) {
  const body = { game: cover.name, name: myName(), pace: BOT_PACE };
  const deal = async () => sitDown(await ask("/tables/daily", { body }));
  const { table } = await ask(`/me/daily/${cover.name}`);
  if (!table) return deal();
  const { round } = await ask(`/tables/${table}`);
  const href = round > 1 ? `/t/${table}/review/1` : tableLink(table);
  openDialog(
    "Daily deal",
    h("p", {}, "You have had today's deal. Another try is marked as one, and is not counted."),
    h(
      "div",
      { class: "actions" },
      h("button", { onclick: () => attempt(deal) }, "Try it again"),
      h("a", { class: "button primary", href }, "Go to my game"),
    ),
  );
}

/** @param {object} wish */
export async function startTable(wish) {
  const usual = { pace: BOT_PACE, hints: true, end_by_agreement: true };
  sitDown(await ask("/tables", { body: { ...usual, ...wish } }));
}

/**
 * @param {Cover} cover
 * @param {{name: string, title: string, about: any}} [only] an author's pack, in place of all others
 * @param {Record<string, any>} [given] options to start from
 */
export async function openNewTable(cover, only, given = {}) {
  const [setup, offer, own] = await Promise.all([
    loadSetup(cover.name),
    only ? { packs: [only] } : ask(`/games/${cover.name}/packs`),
    only ? [] : import("../workshop/shelf-packs.js").then(({ ownPacks }) => ownPacks(cover.name)),
  ]);
  const packs = [...offer.packs, ...own];
  const options = el("div", { "data-game": cover.name, class: "game-options" });
  /** @type {() => Record<string, any>} */
  let readOptions;
  let chosen = "";
  /** @param {string} name */
  async function choosePack(name) {
    chosen = name;
    /** @param {string} reason */
    const hold = (reason) => {
      fill(options, h("p", { role: "status" }, reason));
      readOptions = () => {
        throw new Error(reason);
      };
    };
    let pack = packs.find((/** @type {any} */ each) => each.name === name);
    if (pack.read) {
      hold("The pack is being read…");
      pack = await pack.read().catch((/** @type {Error} */ error) => error);
      if (chosen !== name) return;
      if (pack instanceof Error) return hold(pack.message);
    }
    fill(options);
    const read = setup(options, { about: pack.about, options: given, series: null });
    readOptions = () => ({ ...given, ...read(), pack: pack.name });
  }
  const first = (!only && given.pack) || packs[0].name;
  choosePack(first);

  const seating = seatsForm(cover, only ? ["human"] : ["human", "open"]);
  const settings = { hints: true, turn_seconds: /** @type {number | null} */ (null) };
  const set = (/** @type {Partial<typeof settings>} */ change) => Object.assign(settings, change);
  const timer = select(TIMERS, "", (seconds) => set({ turn_seconds: Number(seconds) || null }));
  const start = el("button", { class: "primary" }, "Start the table");
  const submit = async () => {
    const seats = seating.read();
    start.disabled = true;
    const wish = () => ({ game: cover.name, options: readOptions(), ...seats, ...settings });
    await attempt(async () => {
      if (seats.seats[0] === "human") await setMyName(seats.names[0]);
      await startTable(wish());
    });
    start.disabled = false;
  };
  /** @type {[string, string][]} */
  const titles = packs.map((/** @type {any} */ pack) => [pack.name, pack.title]);
  openDialog(
    cover.title,
    form(
      { class: "stack" },
      submit,
      seating.element,
      packs.length > 1 && field("Play with", select(titles, first, choosePack)),
      options,
      h(
        "details",
        {},
        h("summary", {}, "Table settings"),
        tick("Allow hints from the strongest bot", settings.hints, (hints) => set({ hints })),
        field("Turn timer, after which a bot moves", timer),
      ),
      h("div", { class: "actions pinned" }, start),
    ),
  ).classList.add("wide");
}

/** @param {Cover} cover @param {string[]} first the first seats; bots take the rest */
function seatsForm(cover, first) {
  const seats = Array.from({ length: Math.max(...cover.players) }, (_, seat) => ({
    kind: first[seat] ?? usualBot(cover),
    name: seat ? "" : myName(),
    strength: 0, // of a rival
  }));
  const rivalOf = (/** @type {string} */ kind) => cover.rivals[kind.replace("bot:", "")];
  let used = seats.slice(0, cover.default_players);
  const list = el("ol", { class: "seat-rows" });
  const draw = () => fill(list, used.map(row));
  /** @param {typeof seats[0]} seat @param {number} number */
  function row(seat, number) {
    const label = `Seat ${number + 1}`;
    const choose = (/** @type {string} */ kind) => {
      seat.kind = kind;
      const strengths = rivalOf(kind)?.strengths ?? [0];
      seat.strength = strengths[Math.floor(strengths.length / 2)];
      draw();
    };
    const rival = rivalOf(seat.kind);
    const setStrength = (/** @type {number} */ strength) => Object.assign(seat, { strength });
    const name = h("input", {
      key: "name",
      maxlength: 30,
      placeholder: number ? "Name" : "Your name",
      "aria-label": `${label}: name`,
      value: seat.name,
      hidden: seat.kind !== "human",
      oninput: ({ target }) => Object.assign(seat, { name: target.value }),
    });
    return h(
      "li",
      {},
      select(seatChoices(cover), seat.kind, choose, { "aria-label": label }),
      rival ? strengthChoice(rival, seat.strength, setStrength, label) : name,
    );
  }
  const counts = Object.fromEntries(cover.players.map((count) => [count, `${count}`]));
  const count = select(counts, `${used.length}`, (chosen) => {
    used = seats.slice(0, Number(chosen));
    draw();
  });
  draw();
  return {
    element: h("fieldset", {}, h("legend", {}, "Seats"), field("Players", count), list),
    read: () => ({
      seats: used.map(({ kind, strength }) => (strength ? `${kind}-${strength}` : kind)),
      names: used.map(({ kind, name }) => (kind === "human" ? name : "")),
    }),
  };
}
