// A segment up close: its rules and, while the team may talk, what is pinned on it.

import { openDialog } from "/shell/dialog.js";
import { el, field, form, h } from "/shell/dom.js";
import { planInWords } from "./plan.js";
import { ruleList } from "./side.js";
import { briefingOf, iconsAt } from "./view.js";

/** @import { Table } from "/shell/types.js" */
/** @import { Snapshot } from "./view.js" */

/** @param {Table} table @param {Snapshot} snapshot @param {number} segment */
export function openSegment(table, snapshot, segment) {
  const { view } = snapshot;
  const pin = view.plan[segment - 1];
  const mayPin = snapshot.may_speak && !snapshot.over;
  const target = el("input", {
    type: "number",
    min: 0,
    max: view.constants.highest_target,
    value: pin.target,
    autofocus: true,
  });
  const note = el("input", {
    maxlength: view.constants.longest_note,
    value: pin.note,
    placeholder: "Such as: two low cards",
  });
  const save = async () => {
    if (
      target.value !== `${pin.target ?? ""}` &&
      !(await table.command(`target ${segment} ${target.value}`))
    )
      return;
    if (note.value !== pin.note && !(await table.command(`note ${segment} ${note.value}`))) return;
    dialog.close();
  };
  /** @param {string} label @param {string} command */
  const mover = (label, command) => {
    const onclick = async () => (await table.command(command)) && dialog.close();
    return h("button", { onclick }, label);
  };
  const icons = iconsAt(view, segment);
  const botNote = briefingOf(snapshot)?.segments[segment - 1].note;
  const dialog = openDialog(
    `Segment ${segment}`,
    icons.length
      ? h("div", { "data-game": "take-time" }, ruleList(icons))
      : h("p", {}, "It has no rule of its own."),
    botNote && h("p", {}, `The bots' plan: ${botNote}`),
    mayPin &&
      view.may_put_hand &&
      mover("Put the Hand just before this segment", `hand ${segment}`),
    mayPin &&
      view.clock.second_hand_starts.length > 1 &&
      view.second_hand_places.includes(segment) &&
      mover("Start the Second Hand here", `second ${segment}`),
    mayPin && view.may_put_bird && mover("Start the Sand Bird here", `bird ${segment}`),
    mayPin
      ? form(
          { class: "stack" },
          save,
          field("Target total", target),
          field("Note", note),
          h("div", { class: "actions" }, h("button", { class: "primary" }, "Pin it")),
        )
      : pin.note && h("p", {}, `Pinned: ${pin.note}`),
  );
}

/** @param {Table} table @param {import("./view-types.js").Pin[]} plan */
export async function pinAll(table, plan) {
  for (const [index, { target, note }] of plan.entries()) {
    if (target !== null && !(await table.command(`target ${index + 1} ${target}`))) return;
    if (note && !(await table.command(`note ${index + 1} ${note}`))) return;
  }
}

/** @param {Snapshot} snapshot @param {import("./view.js").Briefing} briefing */
export function openPlan(snapshot, briefing) {
  openDialog("The bots' plan", planInWords(snapshot, briefing));
}
