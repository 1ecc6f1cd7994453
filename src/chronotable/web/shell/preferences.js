// What this device's owner likes: a theme, sounds, and how to be told of a turn.

import { attempt, openDialog } from "./dialog.js";
import { field, h, select, tick } from "./dom.js";
import { isPushOn, startPush, stopPush, whyNoPush } from "./push.js";
import { playSounds } from "./sounds.js";
import { recall, remember } from "./storage.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme", "system");
}

export function openPreferences() {
  const themes = { system: "As this device is", light: "Light", dark: "Dark" };
  const theme = select(themes, recall("theme", "system"), (chosen) => {
    remember("theme", chosen);
    applyTheme();
  });
  const obstacle = whyNoPush();
  const isNotifying = isPushOn() || recall("notify", false);
  const notify = tick(
    "Notify me, also when this page is closed",
    isNotifying,
    async (isOn, box) => {
      remember("notify", false);
      await attempt(isOn ? startPush : stopPush);
      box.checked = isPushOn();
    },
  );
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
      obstacle ? h("p", { class: "muted" }, obstacle) : notify,
    ),
  );
}
