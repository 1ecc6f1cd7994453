// What this device's owner likes: a name, a theme, sounds, and how to be told of a turn.

import { openDialog, toast } from "./dialog.js";
import { field, h, select, tick } from "./dom.js";
import { playSounds } from "./sounds.js";
import { recall, remember } from "./storage.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "system");
}

export function myName() {
  return recall("name", "");
}

export function openPreferences() {
  const themes = { system: "As this device is", light: "Light", dark: "Dark" };
  const theme = select(themes, recall("theme", "system"), (chosen) => {
    remember("theme", chosen);
    applyTheme();
  });
  const notify = tick("Show a notification", recall("notify", false), async (isOn, box) => {
    box.checked = isOn && (await globalThis.Notification?.requestPermission()) === "granted";
    if (isOn && !box.checked) toast("This browser does not allow notifications from this page.");
    remember("notify", box.checked);
  });
  openDialog(
    "Preferences",
    field("Theme", theme),
    tick("Sounds for cards, dice, hits and verdicts", recall("sounds", false), (isOn) => {
      remember("sounds", isOn);
      playSounds(["card"]);
    }),
    h(
      "fieldset",
      {},
      h("legend", {}, "When it is my turn"),
      tick("Play a chime", recall("chime", false), (isOn) => remember("chime", isOn)),
      notify,
    ),
  );
}
