// The options of a war.

import { fill, h, tick } from "/shell/dom.js";

/** @import { Setup } from "/shell/types.js" */

/** @type {Record<string, [boolean, string]>} each option's default, and what it does */
const OPTIONS = {
  block_at_once: [true, "A creature may block as soon as it enters"],
  refill: [true, "Another creature may enter whenever an attacker retires"],
  wild_steam: [false, "Add a pile of AllSteam, which pays any pip"],
  meridia_exile: [false, "Meridia goes to the Abyss when her owner reshuffles"],
  count_cards: [true, "Count cards for us: list what can be worked out about each hand"],
};

/** @type {Setup} */
export function setup(root, { options }) {
  /** @type {Record<string, boolean>} */
  const wish = {};
  const ticks = Object.entries(OPTIONS).map(([name, [usual, label]]) => {
    wish[name] = options[name] ?? usual;
    return tick(label, wish[name], (isOn) => {
      wish[name] = isOn;
    });
  });
  fill(root, h("fieldset", {}, h("legend", {}, "House rules"), ticks));
  return () => wish;
}
