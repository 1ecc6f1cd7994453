// One gesture presses one control. By the second tap of a double tap the next prompt's button is
// often under the finger, so that tap is dropped. A tap elsewhere, however quick, is not.

import { CONTROLS } from "./patch.js";

const DOUBLE_TAP_MS = 400;
/** How far apart, in pixels, the two halves of a double tap or click may land. */
const REACH = { finger: 24, mouse: 8 };

export function watchGestures() {
  /** @type {MouseEvent | null} the last click that pressed a control */
  let last = null;
  let isRepeat = false;

  /** @param {PointerEvent} event */
  function begin({ timeStamp, clientX, clientY, pointerType }) {
    isRepeat =
      last !== null &&
      timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(clientX - last.clientX, clientY - last.clientY) <=
        REACH[pointerType === "mouse" ? "mouse" : "finger"];
  }

  /** @param {MouseEvent} event */
  function press(event) {
    if (event.detail === 0) return; // by a key or a screen reader
    if (isRepeat) drop(event);
    else if (event.type === "click") last = pressesOnce(event) ? event : null;
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("mousedown", press, true);
  addEventListener("click", press, true);
  addEventListener(
    "keydown",
    (event) => event.repeat && ["Enter", " "].includes(event.key) && isHeld(event) && drop(event),
    true,
  );
}

/** Controls within `[data-repeats]` make no move, and are meant to be pressed again and again. @param {Event} event */
function pressesOnce({ target }) {
  return target instanceof Element && target.closest(CONTROLS) && !target.closest("[data-repeats]");
}

/** A text box inside its label still takes a held key. @param {Event} event */
function isHeld(event) {
  return pressesOnce(event) && !(/** @type {Element} */ (event.target).matches("input, textarea"));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
