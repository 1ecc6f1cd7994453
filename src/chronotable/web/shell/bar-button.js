import { attempt } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * A button of the bar above a table or a review. A narrow screen shows only its icon.
 * @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => unknown} act
 */
export function tool(name, label, act, isOn = true) {
  const button = { class: "quiet", "data-key": name, "aria-label": label, disabled: !isOn };
  return h("button", { ...button, onclick: () => attempt(act) }, icon(name), h("span", {}, label));
}
