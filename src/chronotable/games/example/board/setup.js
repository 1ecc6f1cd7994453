// The options of a game of High Hour.

import { el, field, fill } from "/shell/dom.js";

/** @type {import("/shell/types.js").Setup} */
export function setup(root, { options }) {
  const hand = el("input", { type: "number", min: 1, max: 6, value: options.hand ?? 6 });
  fill(root, field("Cards in a hand", hand));
  return () => ({ hand: hand.valueAsNumber });
}
