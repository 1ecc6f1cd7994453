// The clock that is being drawn, and the pack file that it becomes.

import { base64 } from "/shell/workshop/api.js";
import { SEGMENTS } from "./view.js";

/** @import { Icon } from "./view-types.js" */
/** @typedef {Icon & {form: string, ranges: [number, number][]}} Stamp an icon that the palette offers */
/** @typedef {{id: string, title: string, loose_hand: boolean, icons: Stamp[]}} Draft */

/** @returns {Draft} */
export function blank() {
  return { id: "X-1", title: "My clock", loose_hand: false, icons: [] };
}

/** What a pack writes for an icon. @param {Stamp} icon */
export function phraseOf({ form, numbers }) {
  const left = [...numbers];
  return form.replace(/[A-Z]/g, () => `${left.shift()}`);
}

/** In the order that the rules list them: the whole clock's, and then each segment's. @param {Draft} draft */
export function inOrder({ icons }) {
  return icons.toSorted((a, b) => (a.column ?? 0) - (b.column ?? 0));
}

/** @param {Draft} draft */
export function nameOfPack({ id }) {
  return `clock-${id.toLowerCase()}`;
}

/** @param {Draft} draft */
export function yamlOf(draft) {
  const list = (/** @type {number | null} */ column) =>
    draft.icons
      .filter((icon) => icon.column === column)
      .map(phraseOf)
      .join(", ");
  const title = JSON.stringify(draft.title.trim() || draft.id);
  const segments = SEGMENTS.filter(list).map((at) => `          ${at}: [${list(at)}]`);
  const lines = [
    "format: 1",
    "game: take-time",
    `name: ${nameOfPack(draft)}`,
    `title: ${title}`,
    "",
    "chapters:",
    "  own:",
    "    title: Your own",
    "    clocks:",
    `      ${draft.id === "null" ? '"null"' : draft.id}:`,
    `        title: ${title}`,
    `        hand: ${draft.loose_hand ? "free" : "fixed"}`,
    ...(list(null) ? [`        rules: [${list(null)}]`] : []),
    ...(segments.length ? ["        segments:", ...segments] : []),
  ];
  return `${lines.join("\n")}\n`;
}

/** @param {Draft} draft */
export function sourceOf(draft) {
  const files = { "clock.yaml": base64(new TextEncoder().encode(yamlOf(draft))) };
  return { game: "take-time", files };
}

/** As much of a table's view as the dial reads. @param {Draft} draft @returns {any} */
export function viewOf(draft) {
  const find = (/** @type {string} */ kind) => draft.icons.find((icon) => icon.kind === kind);
  return {
    clock: { ...draft, icons: draft.icons.filter(({ column }) => column) },
    segments: SEGMENTS.map((column) => ({ column })),
    hand: 1,
    second_hand: find("second-hand")?.column ?? (find("loose-second-hand") ? 1 : null),
    bird:
      find("cloud")?.column ?? find("bird-start")?.numbers[0] ?? (find("loose-bird") ? 1 : null),
    crossings: 0,
  };
}
