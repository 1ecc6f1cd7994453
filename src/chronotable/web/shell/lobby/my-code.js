// A person's code: showing it, entering it on another device, replacing it, and being forgotten.

import { ask } from "../api.js";
import { attempt, confirmed, openDialog } from "../dialog.js";
import { el, field, form, h, tick } from "../dom.js";
import { clearBrowser } from "../person.js";
import { renewPush, stopPush } from "../push.js";
import { sharedLink } from "../share.js";

/** @param {boolean} [isNew] whether to replace it first */
export async function openMyCode(isNew = false) {
  const { code } = await ask("/me/code", { body: { new: isNew } });
  if (isNew) renewPush();
  const replace = async () => {
    const text =
      "The old code and link stop working, and your other devices will need the new one. A device that has already opened one of your tables keeps its seat there.";
    if (!(await confirmed("Replace my code?", text, "Replace it"))) return;
    dialog.close();
    await openMyCode(true);
  };
  const dialog = openDialog(
    "My code",
    h(
      "p",
      {},
      "Write this down. It brings your name, tables, results and workshop shelf to any device, at any address that this server comes to have. Whoever has it plays as you.",
    ),
    h("p", { class: "my-code" }, h("code", {}, code)),
    sharedLink("My link", `/#me=${code}`),
    h(
      "div",
      { class: "actions" },
      h("button", { onclick: () => attempt(forgetMe) }, "Forget me"),
      h("button", { onclick: () => attempt(replace) }, "Replace my code"),
    ),
  );
}

async function forgetMe() {
  const text =
    "The server deletes your code, your name, your workshop shelf and your way back to your tables, and this browser does too. What you said and played stays in those tables' logs, for the others. Leave any running game first.";
  if (!(await confirmed("Forget me?", text, "Forget me"))) return;
  await stopPush();
  await ask("/me/forget", { body: {} });
  clearBrowser();
  location.reload();
}

/**
 * A link only fills the code in: it must never hand this browser's tables to its sender unasked.
 * @param {boolean} hasTables whether this browser has some of its own
 */
export function openEnterCode(hasTables, given = "") {
  const code = el("input", {
    value: given,
    required: true,
    maxlength: 40,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "XXXX-XXXX-XXXX-XXXX",
  });
  let merge = true;
  const enter = async () => {
    await ask("/me/recover", { body: { code: code.value, merge } });
    if (!merge) clearBrowser();
    location.reload();
  };
  openDialog(
    "Enter my code",
    form(
      { class: "stack" },
      () => attempt(enter),
      h("p", {}, "It is under My code, in the lobby of a device that you have played on."),
      field("My code", code),
      hasTables && [
        tick("The tables already in this browser are mine too", merge, (isOn) => {
          merge = isOn;
        }),
        h(
          "p",
          { class: "muted" },
          "Ticked, they go to whoever has this code, so use only your own. Unticked, they leave this browser, and only their owner's code brings them back.",
        ),
      ],
      h("div", { class: "actions" }, h("button", { class: "primary" }, "Continue")),
    ),
  );
}
