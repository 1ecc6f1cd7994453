// State tokens, items, resources and notes.

import { mark, token } from "/games/time-stories/pieces.js";
import { form, h, select, tick } from "/shell/dom.js";
import { amount, button, line, toggle, typed } from "./controls.js";

/** @import { Child } from "/shell/dom.js" */
/** @import { Context } from "./context.js" */
/** @import { Item, Note, Resource, View } from "./view-types.js" */

/** By their words in a command, in the order of a resource's amounts. @param {View} view @returns {[string, string][]} */
function holders({ agents }) {
  return ["The group", ...agents.map(({ name }) => name)].map((name, n) => [
    `${n || "group"}`,
    name,
  ]);
}

/** @param {Item} item */
const holderOf = ({ holder }) => (holder === null ? 0 : holder + 1);
/** @param {Item} item */
const itemName = ({ number, name }) => `Item ${number}${name && `, ${name}`}`;
/** @param {Note} note */
const noteText = ({ text, tu }) => (tu === null ? text : `At ${tu} TU: ${text}`);

/** What there is of each kind, as lines to read. @param {View} view @returns {Record<string, Child[]>} */
export function inventory(view) {
  const names = holders(view).map(([, name]) => name);
  return {
    Tokens: view.tokens.map((look) => [token(look), look]),
    Items: view.items.map((item) => [
      `${itemName(item)}: ${names[holderOf(item)]}`,
      item.agency && mark("logo", "Has the Agency logo"),
    ]),
    Resources: view.resources.flatMap(({ name, amounts }) =>
      amounts.flatMap((count, each) => (count ? [`${name} ×${count}: ${names[each]}`] : [])),
    ),
    Notes: view.notes.map(noteText),
  };
}

/** @param {View} view */
export function inventoryLists(view) {
  return Object.entries(inventory(view)).map(
    ([title, lines]) =>
      lines.length > 0 &&
      h(
        "section",
        { class: "panel list", key: title },
        h("h3", {}, title),
        h(
          "ul",
          {},
          lines.map((each) => h("li", {}, each)),
        ),
      ),
  );
}

/** @type {Record<string, (context: Context) => Child>} */
export const EDITORS = { Tokens: tokens, Items: items, Resources: resources, Notes: notes };

/** @param {Context} context @param {(found: HTMLFormElement) => string} command @param {Child[]} fields */
function adding(context, command, ...fields) {
  /** @param {HTMLFormElement} found */
  const add = async (found) => (await context.command(command(found))) && found.reset();
  return form(
    { key: "adding", class: "adding" },
    add,
    fields,
    h("button", { class: "primary" }, "Add"),
  );
}

/** @param {string} name @param {string} label @param {Record<string, unknown>} more */
function input(name, label, more) {
  return h("input", {
    name,
    "aria-label": label,
    placeholder: label,
    autocomplete: "off",
    ...more,
  });
}

/** @param {Context} context @param {string} thing such as "item 3" @param {string} name */
export function removal(context, thing, name, label = "Remove") {
  const remove = () => context.command(`remove ${thing}`);
  const more = { "aria-label": `${label}: ${name}`, disabled: !context.mayAct };
  return button(`remove ${thing} ${name}`, label, remove, more);
}

/** @param {Context} context */
function tokens(context) {
  const { tokens, rules } = context.view;
  /** @param {string} look */
  const each = (look) => {
    const isHeld = tokens.includes(look);
    const flip = () => context.command(`token ${isHeld ? "lose" : "gain"} ${look}`);
    return toggle(look, [token(look), h("small", {}, look)], isHeld, flip);
  };
  return h("div", { class: "state-tokens" }, rules.tokens.map(each));
}

/** @param {Context} context */
function items(context) {
  const choices = holders(context.view);
  /** @param {string | number} number @param {string} holder @param {boolean} hasLogo @param {string} name */
  const command = (number, holder, hasLogo, name) =>
    `item ${number} ${holder} ${hasLogo ? "agency" : "plain"} ${name}`;
  /** @param {Item} item */
  const row = (item) => {
    const [holder] = choices[holderOf(item)];
    /** @param {string} to @param {boolean} hasLogo */
    const change = (to, hasLogo) => context.command(command(item.number, to, hasLogo, item.name));
    return h(
      "div",
      { class: "adding entry", key: item.number },
      h("strong", {}, itemName(item)),
      select(choices, holder, (to) => change(to, item.agency), {
        "aria-label": `Holder of item ${item.number}`,
      }),
      tick("Agency", item.agency, (hasLogo) => change(holder, hasLogo), "agency"),
      removal(context, `item ${item.number}`, itemName(item)),
    );
  };
  /** @param {HTMLFormElement} found */
  const take = (found) => {
    const [number, holder, logo, name] = ["number", "holder", "logo", "title"].map((key) =>
      typed(found, key),
    );
    return command(number, holder, !!logo, name);
  };
  return [
    adding(
      context,
      take,
      input("number", "Number", { class: "short", inputmode: "numeric", required: true }),
      input("title", "Name, if you like", { class: "words wide" }),
      h(
        "select",
        { name: "holder", "aria-label": "Holder" },
        choices.map(([value, name]) => h("option", { value }, name)),
      ),
      h("label", { class: "tick" }, h("input", { type: "checkbox", name: "logo" }), "Agency logo"),
    ),
    context.view.items.map(row),
  ];
}

/** @param {Context} context */
function resources(context) {
  /** @param {Resource} resource @param {number} index */
  const kind = ({ name, amounts }, index) =>
    h(
      "div",
      { class: "entry stack", key: name },
      line(h("strong", {}, name), removal(context, `resource ${index + 1}`, name)),
      holders(context.view).map(([holder, who], each) =>
        line(
          who,
          amount(context, `${name}: ${who}`, `resource ${index + 1} ${holder}`, amounts[each]),
        ),
      ),
    );
  return [
    context.view.resources.map(kind),
    adding(
      context,
      (found) => `resource ${typed(found, "title")}`,
      input("title", "A new kind of resource", { class: "words", required: true }),
    ),
  ];
}

/** @param {Context} context */
function notes(context) {
  /** @param {HTMLFormElement} found */
  const write = (found) => {
    const [when, tu] = [typed(found, "when"), typed(found, "tu")];
    return `${tu ? `remind ${when}${when && " "}${tu}` : "note"} ${typed(found, "text")}`;
  };
  return [
    adding(
      context,
      write,
      input("text", "A clue, a code, a power used", {
        class: "words whole",
        required: true,
      }),
      h(
        "select",
        { name: "when", "aria-label": "Reminder" },
        h("option", { value: "" }, "Remind in"),
        h("option", { value: "at" }, "Remind at"),
      ),
      input("tu", "TU", { class: "short", inputmode: "numeric" }),
    ),
    context.view.notes.map((note) =>
      line(noteText(note), removal(context, `note ${note.number}`, note.text)),
    ),
  ];
}
