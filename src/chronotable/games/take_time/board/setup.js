// Choosing a clock, on a map of the campaign, with its tokens and options.

import { toast } from "/shell/dialog.js";
import { classes, field, fill, h, select, tick } from "/shell/dom.js";
import { ruleList } from "./side.js";

/** @import { Setup } from "/shell/types.js" */
/** @typedef {import("./view-types.js").Clock & {refuses: string[], advice: string, difficulty?: number | null}} About */

/** @type {Record<string, [string, string]>} a mark, and its meaning */
const STANDINGS = {
  passed: ["✓", "passed"],
  failed: ["✗", "failed"],
  sleeve: ["↺", "in the Sleeve of Regrets"],
  next: ["▸", "next"],
  locked: ["", "not reached yet"],
};
const MODES = {
  campaign: "Campaign: clocks in order",
  free: "Free play: any clock",
};

/** @type {Setup} */
export function setup(root, { about, options, series }) {
  /** @type {About[]} */
  const clocks = about.chapters.flatMap((/** @type {any} */ chapter) => chapter.clocks);
  const campaign = series?.campaign ?? about.campaign;
  const wish = {
    clock: options.clock ?? clocks[0].id,
    campaign: options.campaign ?? !options.position,
    lock_hand: options.lock_hand ?? false,
    readings: options.readings ?? true,
    earn_bonus: options.earn_bonus ?? true,
    tokens: /** @type {string[]} */ (options.tokens ?? []),
  };
  const isLocked = (/** @type {string} */ id) => wish.campaign && campaign.clocks[id] === "locked";

  /** @param {Partial<typeof wish>} change */
  function set(change) {
    Object.assign(wish, change);
    if (isLocked(wish.clock))
      wish.clock = clocks.find(({ id }) => campaign.clocks[id] === "next")?.id;
    const clock = /** @type {About} */ (clocks.find(({ id }) => id === wish.clock));
    const isOpen = (/** @type {string} */ id) =>
      !clock.refuses.includes(id) && (!wish.campaign || campaign.tokens.includes(id));
    wish.tokens = wish.tokens.filter(isOpen);
    const open = about.tokens.filter((/** @type {any} */ token) => isOpen(token.id));
    const advice = [difficultyOf(clock), clock.note, !series && wish.campaign && clock.advice];
    const setMode = (/** @type {string} */ mode) => set({ campaign: mode === "campaign" });
    /** @param {"earn_bonus" | "lock_hand" | "readings"} name @param {string} label */
    const option = (name, label) => tick(label, wish[name], (isOn) => set({ [name]: isOn }), name);
    const none = h("p", { class: "muted" }, "No token is open for this clock yet.");
    fill(
      root,
      field("Mode", select(MODES, wish.campaign ? "campaign" : "free", setMode)),
      h("div", { class: "map" }, about.chapters.map(chapterRow)),
      h(
        "div",
        { class: "chosen" },
        h("h3", {}, [clock.id, clock.title].filter(Boolean).join(" · ")),
        h("p", { class: "muted" }, advice.filter(Boolean).join(" ")),
        ruleList(clock.icons, (icon) => icon.column),
      ),
      h(
        "details",
        {},
        h("summary", {}, "Tokens and options"),
        h("div", { class: "tokens" }, open.length ? open.map(tokenTick) : none),
        option("earn_bonus", "Each failure earns one more face-up card"),
        option("readings", "Show what face-down cards stand for, and likely totals"),
        option("lock_hand", "A loose Hand cannot move again at the reveal"),
      ),
    );
  }

  /** @param {{title: string, note: string, clocks: About[]}} chapter */
  function chapterRow({ title, note, clocks: own }) {
    const stops = own.map((clock) => {
      const standing = wish.campaign ? campaign.clocks[clock.id] : "";
      const [mark, meaning] = STANDINGS[standing] ?? [];
      const stop = {
        type: "button",
        class: classes("stop", standing),
        "data-key": clock.id,
        "aria-label": [clock.id, meaning, difficultyOf(clock)].filter(Boolean).join(", "),
        "aria-pressed": clock.id === wish.clock,
        onclick: () =>
          isLocked(clock.id)
            ? toast(
                `The campaign has not reached ${clock.id}. Under Mode, Free play has every clock.`,
              )
            : set({ clock: clock.id }),
      };
      const pips = clock.difficulty
        ? h("span", { class: "pips" }, "◆".repeat(clock.difficulty))
        : null;
      return h("button", stop, clock.id, pips, mark && h("span", { class: "mark" }, mark));
    });
    return h(
      "section",
      { class: "chapter" },
      h("h3", { "data-tip": note || null }, title),
      h("div", { class: "road" }, stops),
    );
  }

  /** @param {{id: string, title: string, note: string, icons: {text: string, column: number | null}[]}} token */
  function tokenTick({ id, title, note, icons }) {
    const rules = icons.map(({ text, column }) => (column ? `Segment ${column}: ${text}` : text));
    const text = [...rules, note].filter(Boolean).join(" ");
    const toggle = (/** @type {boolean} */ isOn) =>
      set({ tokens: isOn ? [...wish.tokens, id] : wish.tokens.filter((own) => own !== id) });
    return tick([h("b", {}, title), ` ${text}`], wish.tokens.includes(id), toggle, id);
  }

  set({});
  return () => wish;
}

/** @param {About} clock */
function difficultyOf({ difficulty }) {
  return difficulty ? `Difficulty ${difficulty} of 5.` : "";
}
