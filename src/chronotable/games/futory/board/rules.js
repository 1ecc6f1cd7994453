// The rules in brief, and every card of the table's set.

import { loadRules, rulebook } from "/shell/rulebook.js";
import { capital, costInWords, linesOf } from "./view.js";

/** @import { Card } from "./view.js" */
/** @import { Constants } from "./view-types.js" */

const brief = await loadRules("futory");

/** @param {Record<string, Card>} cards @param {Record<string, any>} options @param {Constants} constants */
export function rules(cards, options, constants) {
  /** @type {Record<string, Record<string, string>>} */
  const lists = {};
  for (const card of Object.values(cards).filter(({ option }) => !option || options[option])) {
    const cost = card.type === "destiny" ? [] : [costInWords(card.cost)];
    const facts = [...cost, ...(card.hp === null ? [] : [`${card.hp} HP`])].join(", ");
    const title = `${capital(card.type)} cards`;
    const text = [facts && `${capital(facts)}.`, ...linesOf(card, options)].join(" ");
    lists[title] = { ...lists[title], [card.name]: text };
  }
  return rulebook(brief, constants, lists);
}
