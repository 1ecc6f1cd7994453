// The lines of the log as it shows them: under their turns, with repeats counted and undoing marked.

/** @import { Line } from "../types.js" */

/** @typedef {{line: Line, text: string, times: number, step?: number, isUndone?: boolean}} Item */

export const TURN = "turn";

/** @param {Item[]} items @param {Line} line @param {string} text */
export function add(items, line, text) {
  const { kind, data, step } = line;
  if (kind === "undo" && "keep" in data) markUndone(items, data.keep, data.again);
  const isOfTurn = (/** @type {Item} */ item) => item.line.data.turn && !item.isUndone;
  if (data.turn && data.turn !== items.findLast(isOfTurn)?.line.data.turn) {
    items.push({ line: { ...line, kind: TURN }, text: `Turn ${data.turn}`, times: 1, step });
  }
  items.push({ line, text, times: 1, step });
}

/** The steps from `keep` on are gone, but for those given again, which close up. @param {Item[]} items @param {number} keep @param {number[]} again */
function markUndone(items, keep, again) {
  for (const item of items) {
    if (item.step === undefined || item.step < keep || item.isUndone) continue;
    item.isUndone = !again.includes(item.step);
    item.step = keep + again.indexOf(item.step);
  }
}

/** Within a run of events of one kind, a repeat is counted. @param {Item[]} items */
export function merged(items) {
  /** @type {Item[]} */
  const shown = [];
  let runBegan = 0;
  for (const item of items) {
    const { kind } = item.line;
    if (kind !== shown.at(-1)?.line.kind || kind === "chat") runBegan = shown.length;
    const same = shown
      .slice(runBegan)
      .find(({ text, isUndone }) => text === item.text && !isUndone === !item.isUndone);
    if (same) same.times += 1;
    else shown.push({ ...item });
  }
  return shown;
}
