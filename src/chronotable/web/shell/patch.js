// Makes the page match a description by changing only what differs, so that focus, typing,
// selection, scrolling and a press go on undisturbed. It touches nothing that it did not draw.

/** @import { Attributes, Child, Description } from "./dom.js" */

export const CONTROLS = "a, button, label, summary, [role=button]";

/** @type {WeakMap<Element, Attributes>} as last drawn */
const attributesOf = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, ChildNode>>} as last drawn, in order, by identity */
const childrenOf = new WeakMap();
/** @type {Element | null} the control that a pointer went down on */
let pressed = null;
/** @type {Element | null} the very part of it */
let pressedPart = null;

/**
 * Draws an element's children. A child stays the same node for as long as it has the same tag and
 * `key` (or else `data-key` or `href`). Children with one key are matched in order. With no key it
 * goes by its place among the arguments, where an array or a `false` counts as one place.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const around = [];
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  for (let part = focused; part; part = part.parentElement) around.push(part);
  patchChildren(parent, children);
  if (!focused) return;
  const heir = focused.isConnected && !focused.matches(":disabled") ? focused : resumption(around);
  /** @type {HTMLElement | undefined} */ (heir)?.focus({ preventScroll: true });
}

/** The nearest `[data-resume]`. @param {Element[]} around a lost control and its ancestors */
function resumption(around) {
  for (const part of around.filter(({ isConnected }) => isConnected)) {
    const found = part.querySelector("[data-resume]") ?? (part.matches("[data-resume]") && part);
    if (found) return found;
  }
}

/** @param {Description} description @param {Element} [element] to change, in place of a new one */
export function patch({ namespace, tag, attributes, children }, element) {
  element ??= document.createElementNS(namespace, tag);
  patchAttributes(element, attributes);
  patchChildren(element, children);
  return element;
}

/** @param {Element} parent @param {Child[]} children */
function patchChildren(parent, children) {
  const old = childrenOf.get(parent) ?? new Map();
  const now = new Map();
  /** @param {Child} child @param {string} place */
  const match = (child, place) => {
    if (Array.isArray(child)) {
      for (const [index, each] of child.entries()) match(each, `${place}.${index}`);
    } else if (child instanceof Element) {
      now.set(child, child);
    } else if (child && typeof child === "object") {
      const { key = child.attributes["data-key"] ?? child.attributes.href } = child.attributes;
      let id = `${child.tag} ${key === undefined ? place : `=${key}`}`;
      while (now.has(id)) id += "\0";
      const mayReuse = key !== undefined || (old.has(id) && isInert(child));
      now.set(id, patch(child, mayReuse ? old.get(id) : undefined));
    } else if (child || child === 0) {
      const text = old.get(place) ?? new Text();
      if (text.data !== `${child}`) text.data = child;
      now.set(place, text);
    }
  };
  match(children, "");
  childrenOf.set(parent, now);
  const kept = [];
  for (const [id, node] of old) {
    if (node.parentNode !== parent) continue;
    if (now.get(id) === node) kept.push(node);
    else node.remove();
  }
  arrange(parent, kept, now.values());
}

/** Only a key can say that a control still means what it did. @param {Description} description */
function isInert({ tag, attributes }) {
  const handler = Object.keys(attributes).find((name) => name.startsWith("on"));
  if (handler) reportError(new Error(`A <${tag}> with ${handler} is redrawn, so it needs a key.`));
  return !handler;
}

/**
 * Moving a node ends its focus, selection and press, so the others move round one that is in use.
 * @param {Element} parent @param {Node[]} ahead in their present order @param {Iterable<Node>} wanted
 */
function arrange(parent, ahead, wanted) {
  const inUse = () => [document.activeElement, pressed, getSelection()?.anchorNode ?? null];
  for (const node of wanted) {
    const at = ahead.indexOf(node);
    if (at === 0 || (at > 0 && inUse().some((used) => node.contains(used)))) {
      ahead.splice(0, at + 1);
    } else {
      if (at > 0) ahead.splice(at, 1);
      const mayKeepState = node.parentNode === parent && "moveBefore" in parent;
      parent[mayKeepState ? "moveBefore" : "insertBefore"](node, ahead[0] ?? null);
    }
  }
}

/** @param {any} element @param {Attributes} now */
function patchAttributes(element, now) {
  const old = attributesOf.get(element) ?? {};
  attributesOf.set(element, now);
  for (const name in { ...old, ...now }) {
    const value = now[name];
    // A click changes these behind the drawing's back, and may have been refused.
    if (/^(checked|selected)$/.test(name) && element[name] !== value) element[name] = value;
    if (value === old[name] || name === "key") continue;
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), callHandler);
    } else if (name === "class") {
      element.classList.remove(...((old.class || "").match(/\S+/g) ?? []));
      element.classList.add(...((value || "").match(/\S+/g) ?? []));
    } else if (name === "style") {
      // One by one, because the page's security policy forbids the style attribute.
      for (const property in { ...old.style, ...value }) {
        element.style.setProperty(property, value?.[property] ?? "");
      }
    } else if (value instanceof Promise) {
      const isWanted = () => attributesOf.get(element)?.[name] === value;
      value.then((known) => isWanted() && element.setAttribute(name, known)).catch(() => {});
    } else {
      const text = name.startsWith("aria-") ? value?.toString() : value === true ? "" : value;
      if ((text ?? false) === false) element.removeAttribute(name);
      else element.setAttribute(name, text);
      if (name === "value" && element.matches("input:not(:focus)")) element.value = value ?? "";
    }
  }
}

/** @param {Event} event */
function callHandler(event) {
  attributesOf.get(/** @type {Element} */ (event.currentTarget))?.[`on${event.type}`]?.(event);
}

/** A tap clicks whatever is there when the finger lifts, which may be another move by then. @param {MouseEvent} event */
function followPress(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.type === "click" && event.detail > 0 && pressed && !pressed.contains(target)) {
    event.preventDefault();
    event.stopPropagation();
  }
  pressed = event.type === "pointerdown" && event.button === 0 ? target.closest(CONTROLS) : null;
  pressedPart = pressed && target;
}

/** Chromium sends no click if the part that was pressed has been redrawn. @param {MouseEvent} event */
function finishPress(event) {
  const control = pressed;
  if (pressedPart?.isConnected || !control?.contains(/** @type {Node} */ (event.target))) return;
  // A browser that does send one sends it before the timer, and that ends the press.
  setTimeout(() => pressed === control && control.dispatchEvent(new MouseEvent("click", event)));
}

addEventListener("mouseup", finishPress, true);
addEventListener("pointerdown", followPress, true);
addEventListener("pointercancel", followPress, true);
addEventListener("click", followPress, true);
