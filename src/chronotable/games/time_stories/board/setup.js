// A mission's options.

import { el, field, fill, h, select, tick } from "/shell/dom.js";

/** @import { Setup } from "/shell/types.js" */

const KEPT = { all: "Every item", agency: "Only items with the Agency logo" };
const SOLO = { 4: "Four receptacles", 3: "Three receptacles" };

/** @type {Setup} */
export function setup(root, { about, options }) {
  const wish = {
    keep_items: options.keep_items ?? "all",
    receptacles: options.receptacles ?? 4,
    low_luck: options.low_luck ?? false,
    open_cards: options.open_cards ?? false,
  };
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) =>
    Object.assign(wish, { [key]: value });
  const start = el("input", { value: options.start_at ?? "", autocomplete: "off" });
  fill(
    root,
    h(
      "div",
      { class: "stack" },
      h("p", {}, about.blurb, about.minutes && ` About ${about.minutes} minutes.`),
      tick(
        "Open cards: all see what anybody reads, as round one screen",
        wish.open_cards,
        set("open_cards"),
      ),
      tick(`Low luck: travel always takes ${about.low_luck_tu} TU`, wish.low_luck, set("low_luck")),
      field("After a failed run, keep", select(KEPT, wish.keep_items, set("keep_items"))),
      field("A solo player runs", select(SOLO, `${wish.receptacles}`, set("receptacles"))),
      h(
        "details",
        {},
        h("summary", {}, "For authors"),
        field("Start at the location named", start),
      ),
    ),
  );
  return () => ({ ...wish, start_at: start.value.trim() || null });
}
