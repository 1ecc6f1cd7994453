// The rules in brief, and every card of the table's set.

import { h } from "/shell/dom.js";
import { capital, costInWords, linesOf } from "./view.js";

/** @import { Card } from "./view.js" */

const RULES = {
  "The war": [
    "Be the last player with Time Points (TP). Everyone starts with 24, on a Day Die and a Night Die.",
    "Once you are down to 12, your Day Die is gone and you can never have more than 12.",
  ],
  "A turn": [
    "Steam Phase: buy up to one Steam card, the free one included. Or skip the turn, and draw 3.",
    "Construction Phase: buy any number of other cards, play Artifacts and use Landmarks.",
    "Creature Phase: attack with your creature, and summon one into an empty Creature Zone.",
    "End Phase: draw 2, and discard down to your hand limit, which starts at 5.",
    "You are offered the moves of all these phases at once. Taking a later one ends the earlier ones.",
  ],
  Buying: [
    "Pay one Steam card from your hand for each pip: F is Fire, G Gold, L Laser, and A any colour.",
    "Steam and creatures go to your hand, Landmarks into play, and Artifacts to your History. A Spark works at once and goes to the Abyss.",
    "You cannot have two Landmarks of the same name in play.",
    "Buying the last card of a pile costs every player 1 TP.",
  ],
  Combat: [
    "A creature can attack from its owner's next turn. Its HP is its strength and its resistance.",
    "The defender may play Artifacts, and then block with their creature or take the damage in TP.",
    "A blocker keeps its wounds. If it falls, the rest of the damage reaches its owner.",
    "The attacker retires to History, and another creature may take its place.",
    "You are asked to respond whenever you might hold a response, so being asked gives nothing away.",
  ],
  "Future, History and Destiny": [
    "You draw from your Future, and used cards go to your History. When a draw finds the Future empty, History is shuffled into a new one.",
    "If your Future is empty when your turn starts, a Destiny card happens. One that touches everyone goes clockwise from you.",
  ],
};

/** @param {Record<string, Card>} cards @param {Record<string, any>} options */
export function rules(cards, options) {
  const inPlay = Object.values(cards).filter(({ option }) => !option || options[option]);
  const entry = (/** @type {Card} */ card) => {
    const cost = card.type === "destiny" ? [] : [costInWords(card.cost)];
    const facts = [...cost, ...(card.hp === null ? [] : [`${card.hp} HP`])].join(", ");
    const text = [facts && `${capital(facts)}.`, ...linesOf(card, options)].join(" ");
    return [h("dt", {}, card.name), h("dd", {}, text)];
  };
  return h(
    "div",
    {},
    Object.entries(RULES).map(([title, lines]) => [
      h("h3", {}, title),
      lines.map((line) => h("p", {}, line)),
    ]),
    [...new Set(inPlay.map(({ type }) => type))].map((type) => [
      h("h3", {}, `${capital(type)} cards`),
      h("dl", {}, inPlay.filter((card) => card.type === type).map(entry)),
    ]),
  );
}
