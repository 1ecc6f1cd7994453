// English grammar, so that the log says "You buy" to the player whom a line is about.

import { isolated } from "../names.js";
import { sentence } from "./client.js";

/** @import { Line } from "../types.js" */
/** @import { TableClient } from "./client.js" */

/** @type {Record<string, string>} */
const IRREGULAR = { is: "are", was: "were", has: "have", does: "do", goes: "go" };

/** Whether this is the seat of whoever is looking, and was when the line was written. @param {TableClient} client @param {Line} line @param {number} seat */
export function isReaders({ snapshot }, { names }, seat) {
  return seat === snapshot.seat && (!names || isolated(names[seat]) === snapshot.seats[seat].name);
}

/** A line as it is told on this device. One that several people share keeps their names. @param {TableClient} client @param {Line} line */
export function told(client, line) {
  const { seat, seats } = client.snapshot;
  const isYou = seat !== null && client.held.size === 1 && isReaders(client, line, seat);
  const text = isYou && line.kind !== "chat" ? inSecondPerson(line, seat) : line.text;
  return sentence({ ...line, text }, seats);
}

/** @param {Line} line @param {number} seat */
export function inSecondPerson({ text, template = "" }, seat) {
  const slot = `\\{${seat}\\}`;
  let changed = text;
  if (text.startsWith(`{${seat}} `)) {
    // Sought in the template, since the text may hold an author's "Smoke and mirrors".
    const [second, verb] = template.match(/ and (\w+s) /) ?? [];
    if (second && verb) changed = changed.replace(second, ` and ${plain(verb)} `);
    if (template.includes(" their ")) changed = changed.replace(" their ", " your ");
  }
  return changed
    .replace(RegExp(`(^|\\. )${slot}'s`, "g"), "$1Your")
    .replace(RegExp(`(^|\\. )${slot} (\\w+)`, "g"), (_, stop, verb) => `${stop}You ${plain(verb)}`)
    .replaceAll(`{${seat}}'s`, "your")
    .replaceAll(`{${seat}}, who is`, "you, who are")
    .replaceAll(`{${seat}}`, "you");
}

/** "passes" is "pass", and "will" stays. @param {string} verb */
function plain(verb) {
  return IRREGULAR[verb] ?? verb.replace(/(\w\w)ies$/, "$1y").replace(/(ss|sh|ch|x)es$|s$/, "$1");
}
