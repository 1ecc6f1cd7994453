// A printed scenario has no options: it is set up at the table.

import { fill, h } from "/shell/dom.js";

/** @type {import("/shell/types.js").Setup} */
export function setup(root) {
  fill(root, h("p", {}, "You set it up at the table, once you have read the Base's cards."));
  return () => ({});
}
