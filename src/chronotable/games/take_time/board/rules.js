// The rules in brief, in our own words.

import { loadRules, rulebook } from "/shell/rulebook.js";

const brief = await loadRules("take-time");

export function rules() {
  return rulebook(brief);
}
