// Tries the clock each time that it changes: whether it loads, and then how hard it is.

import { ask } from "/shell/api.js";
import { el, fill, h } from "/shell/dom.js";
import { runJob } from "/shell/workshop/api.js";
import { progressMeter } from "/shell/workshop/pack-actions.js";

/** @import { Finding, Source, Status } from "/shell/workshop/api.js" */
/** @import { Icon } from "./view-types.js" */

const BEFORE_READING = 300;
const BEFORE_PLAYING = 1500;
const LEVELS = ["Gentle", "Easy", "Middling", "Hard", "Fierce"];

/** @param {(icons: Icon[]) => void} onread gets the icons with their rules in words */
export function gauge(onread) {
  const element = el("div", { class: "gauge stack" });
  let trying = new AbortController();

  /** @param {Source} source @param {string} id @param {AbortSignal} signal */
  async function measure(source, id, signal) {
    const pause = (/** @type {number} */ time) =>
      new Promise((resolve) => setTimeout(() => resolve(!signal.aborted), time));
    if (!(await pause(BEFORE_READING))) return;
    const read = await ask("/workshop/packs", { body: { ...source, keep: false } });
    if (signal.aborted) return;
    if (!read.ok) return fill(element, faults(read.findings));
    onread(read.about.chapters[0].clocks[0].icons);
    if (!(await pause(BEFORE_PLAYING))) return;
    const show = (/** @type {Status} */ status) => fill(element, progressMeter(status));
    const result = await runJob({ ...source, task: "check" }, show, signal);
    if (!result) return;
    const level = result.data.clocks[id]?.difficulty;
    const pips = h("span", { "aria-hidden": true }, "◆".repeat(level), "◇".repeat(5 - level));
    fill(
      element,
      level &&
        h(
          "p",
          { class: "level", role: "status" },
          pips,
          ` ${LEVELS[level - 1]}: difficulty ${level} of 5`,
        ),
      faults(result.findings ?? []),
      result.facts.map((fact) => h("small", {}, fact)),
    );
  }

  return {
    element,
    /** @param {Source} source @param {string} id */
    update(source, id) {
      trying.abort();
      trying = new AbortController();
      const { signal } = trying;
      const again = h(
        "button",
        { key: "again", onclick: () => this.update(source, id) },
        "Try again",
      );
      fill(element, progressMeter());
      measure(source, id, signal).catch((error) => {
        if (!signal.aborted) fill(element, h("p", { class: "bad" }, error.message), again);
      });
    },
  };
}

/** Without their lines, since nobody here has typed a file. @param {Finding[]} findings */
function faults(findings) {
  const items = findings.map(({ severity, cause, suggestion }) =>
    h(
      "li",
      { class: severity },
      h("b", {}, severity),
      cause,
      h("span", { class: "muted" }, suggestion),
    ),
  );
  return items.length > 0 && h("ul", { class: "findings", role: "alert" }, items);
}
