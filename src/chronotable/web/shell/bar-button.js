import { attempt } from "./dialog.js";
import { h } from "./dom.js";
import { icon, logo } from "./icons.js";

/** The bar above a table or a review. @param {string} name @param {string} title @param {import("./dom.js").Child[]} tools */
export function topBar(name, title, ...tools) {
  const home = h("a", { href: "/" }, logo(30, "Lobby"));
  const nav = h("nav", { "aria-label": name }, tools);
  return h("header", { class: "bar" }, home, h("h1", {}, title), nav);
}

/**
 * A button of the bar. A narrow screen shows only its icon.
 * @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} act
 */
export function tool(name, label, act, isOn = true) {
  const button = { class: "quiet", "data-key": name, "aria-label": label, disabled: !isOn };
  return h("button", { ...button, onclick: () => attempt(act) }, icon(name), h("span", {}, label));
}
