// Builds elements. Strings always become text nodes, so nobody's text can become markup.

/** @typedef {Node | string | number | null | undefined | false | Child[]} Child */
/** @typedef {Record<string, any>} Attributes */

/**
 * An HTML element. `onclick` and its kin take functions, `style` takes an object, and an
 * attribute that is false or null is left out (ARIA's are written as "false").
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, as `h` makes an HTML one.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function s(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. Focus returns to the element with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  parent.replaceChildren(...flatten(children));
  const again = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement || again instanceof SVGElement) {
    again.focus({ preventScroll: true });
  }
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
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      act();
    },
  };
}

/** @param {string} label @param {HTMLElement} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {Record<string, string> | [string, string][]} choices values with their labels
 * @param {string} chosen
 * @param {(value: string) => void} [onchoose]
 * @param {Attributes} [attributes]
 */
export function select(choices, chosen, onchoose, attributes = {}) {
  const options = (Array.isArray(choices) ? choices : Object.entries(choices)).map(
    ([value, label]) => h("option", { value, selected: value === chosen }, label),
  );
  const list = h("select", attributes, options);
  list.addEventListener("change", () => onchoose?.(list.value));
  return list;
}

/**
 * A checkbox with its label.
 * @param {Child} label
 * @param {boolean} checked
 * @param {(isOn: boolean, box: HTMLInputElement) => void} onchange
 * @param {Attributes} [attributes]
 */
export function tick(label, checked, onchange, attributes = {}) {
  const box = h("input", { type: "checkbox", checked, ...attributes });
  box.addEventListener("change", () => onchange(box.checked, box));
  return h("label", { class: "tick" }, box, h("span", {}, label));
}

/**
 * A form that calls a function instead of leaving the page.
 * @param {Attributes} attributes
 * @param {() => unknown} submit
 * @param {Child[]} children
 */
export function form(attributes, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit();
  };
  return h("form", { ...attributes, onsubmit }, children);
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

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (name === "style") {
      // Set one by one, because the page's security policy forbids the style attribute.
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, String(setting));
      }
    } else if (name.startsWith("aria-")) {
      element.setAttribute(name, String(value));
    } else if (value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...flatten(children));
  return element;
}

/**
 * @param {Child[]} children
 * @returns {(Node | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (child === null || child === undefined || child === false) return [];
    return [child instanceof Node ? child : String(child)];
  });
}
