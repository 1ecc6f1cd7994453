// The rules in brief.

import { loadRules, rulebook } from "/shell/rulebook.js";

/** @import { Rules } from "./view-types.js" */

const brief = await loadRules("time-stories");

/** @param {Rules} numbers */
export function rules(numbers) {
  return rulebook(brief, { ...numbers, travel_die: numbers.travel_die.join(", ") });
}
