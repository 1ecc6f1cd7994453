// Controls for a thumb. The server checks every number, and its refusal names the range.

import { h } from "/shell/dom.js";

/** @import { Attributes, Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */

/** @param {string} key @param {Child} label @param {() => unknown} onclick @param {Attributes} [more] */
export function button(key, label, onclick, more = {}) {
  return h("button", { type: "button", "data-key": key, onclick, ...more }, label);
}

/** @param {Context} context @param {string} move @param {Child} label @param {Attributes} [more] */
export function moveButton(context, move, label, more = {}) {
  const disabled = !context.offers(move);
  return button(move, label, () => context.move(move), { disabled, ...more });
}

/** @param {string} key @param {Child} label @param {boolean} isOn @param {() => unknown} flip */
export function toggle(key, label, isOn, flip) {
  return button(key, label, flip, { "aria-pressed": isOn });
}

/**
 * A box whose text ends a command, which is sent on leaving it. A refusal puts the old value back.
 * @param {Context} context @param {string} label @param {string | number} value
 * @param {(text: string) => string} command
 */
export function box(context, label, value, command) {
  return h("input", {
    key: command(""),
    "aria-label": label,
    class: typeof value === "number" ? "number" : "words",
    inputmode: typeof value === "number" && "numeric",
    autocomplete: "off",
    disabled: !context.mayAct,
    value: `${value}`,
    onfocus: ({ target }) => {
      target.dataset.entered = target.value;
      target.select();
    },
    onkeydown: ({ key, target }) => key === "Enter" && target.blur(),
    // While it had the focus, it did not follow the table.
    onblur: ({ target }) => {
      if (target.value === target.dataset.entered) target.value = target.defaultValue;
    },
    onchange: async ({ target }) => {
      if (!(await context.command(command(target.value)))) target.value = target.defaultValue;
    },
  });
}

/** @param {string} label @param {Child} middle @param {(step: number) => unknown} change */
export function stepper(label, middle, change, disabled = false) {
  /** @param {number} step @param {string} sign @param {string} word */
  const side = (step, sign, word) =>
    button(word, sign, () => change(step), { "aria-label": `${label}: ${word}`, disabled });
  return h(
    "div",
    { class: "stepper", key: label, "data-repeats": true },
    side(-1, "−", "less"),
    middle,
    side(1, "+", "more"),
  );
}

/** One of the table's numbers. @param {Context} context @param {string} label @param {string} name such as "lp 2" @param {number} value */
export function amount(context, label, name, value) {
  const typed = box(context, label, value, (text) => `set ${name} ${text}`);
  return stepper(label, typed, (step) => context.command(`add ${name} ${step}`), !context.mayAct);
}

/** A number in a dialog that has not been sent yet. @param {Context} context @param {string} label @param {Record<string, number>} draft @param {string} key */
export function draftAmount(context, label, draft, key, least = 0) {
  return stepper(label, h("output", { "aria-label": label }, draft[key]), (step) => {
    draft[key] = Math.max(least, draft[key] + step);
    context.draw();
  });
}

/** @param {Child} label @param {Child} control */
export function line(label, control) {
  return h("div", { class: "line" }, h("span", {}, label), control);
}

/** @param {HTMLFormElement} form @param {string} name */
export function typed(form, name) {
  return `${new FormData(form).get(name) ?? ""}`.trim();
}

/** @param {Record<string, number>} amounts */
export function asSettings(amounts) {
  return Object.entries(amounts)
    .map(([key, value]) => `${key}=${value}`)
    .join(" ");
}
