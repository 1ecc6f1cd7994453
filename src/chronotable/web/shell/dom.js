// Describes elements. Strings always become text nodes, so nobody's text can become markup.

import { patch } from "./patch.js";

export { fill } from "./patch.js";

/** @typedef {Readonly<{namespace: string, tag: string, attributes: Attributes, children: Child[]}>} Description */
/** @typedef {Description | Element | string | number | null | undefined | false | Child[]} Child */

/**
 * `onclick` and its kin take functions, and `style` an object. False and null leave an attribute
 * out (ARIA's are written as "false"), and a promise sets it once it is kept. `value` is written
 * when it changes, unless the box has the focus; `checked` and `selected` at every drawing.
 * @typedef {{[name: string]: any, [name: `on${string}`]: ((event: any) => unknown) | undefined}} Attributes
 */

/**
 * Frozen and with no prototype, so that treating a description as an element throws.
 * @param {string} namespace
 * @returns {(tag: string, attributes?: Attributes, ...children: Child[]) => Description}
 */
function describer(namespace) {
  return (tag, attributes = {}, ...children) =>
    Object.freeze({ __proto__: null, namespace, tag, attributes, children });
}

/** Describes an HTML element, for `fill` to draw. */
export const h = describer("http://www.w3.org/1999/xhtml");
/** Describes an SVG element. */
export const s = describer("http://www.w3.org/2000/svg");

/**
 * A real element, for code that must hold one. As a child it is put in place as it is.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function el(tag, attributes, ...children) {
  return /** @type {HTMLElementTagNameMap[Tag]} */ (patch(h(tag, attributes, ...children)));
}

/**
 * Class names, without those that are switched off.
 * @param {(string | false | null | undefined)[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * Makes an SVG shape work as a button, by pointer and by keyboard.
 * @param {string} label
 * @param {() => void} act
 * @returns {Attributes}
 */
export function pressable(label, act) {
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    onclick: act,
    onkeydown: (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      act();
    },
  };
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return h("label", { class: "field", key: label }, h("span", {}, label), control);
}

/**
 * @param {Record<string, string> | [string, string][]} choices values with their labels
 * @param {string} chosen
 * @param {(value: string, list: HTMLSelectElement) => void} onchoose
 * @param {Attributes} [attributes]
 */
export function select(choices, chosen, onchoose, attributes = {}) {
  const pairs = Array.isArray(choices) ? choices : Object.entries(choices);
  return h(
    "select",
    { key: `${pairs}`, onchange: ({ target }) => onchoose(target.value, target), ...attributes },
    pairs.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * A checkbox with its label.
 * @param {Child} label
 * @param {boolean} checked
 * @param {(isOn: boolean, box: HTMLInputElement) => void} onchange
 * @param {string} [key] needed if it is redrawn
 */
export function tick(label, checked, onchange, key) {
  const box = h("input", {
    type: "checkbox",
    checked,
    "data-key": key,
    onchange: ({ target }) => onchange(target.checked, target),
  });
  return h("label", { class: "tick", key }, box, h("span", {}, label));
}

/**
 * A form that calls a function instead of leaving the page.
 * @param {Attributes} attributes @param {(form: HTMLFormElement) => unknown} submit @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (event.target));
  };
  return h("form", { ...attributes, onsubmit }, children);
}

/** A button that opens the device's files. @param {Child} label @param {Attributes} kind @param {(files: File[]) => unknown} onchoose */
export function fileButton(label, kind, onchoose, look = "") {
  const onchange = () => {
    if (input.files?.length) onchoose([...input.files]);
    input.value = ""; // so that the same file, mended, can be chosen again
  };
  const input = el("input", { type: "file", hidden: true, onchange, ...kind });
  return [h("button", { class: look, onclick: () => input.click() }, label), input];
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Plays a brief animation, unless the player asked for less motion.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, frames, options = {}) {
  if (prefersStillness()) return;
  element.animate(frames, { duration: 450, easing: "ease-out", ...options });
}
