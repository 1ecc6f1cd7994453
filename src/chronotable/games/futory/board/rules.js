// The rules in brief, and every card of the table's set.

import { rulebook } from "/shell/rulebook.js";
import { capital, costInWords, linesOf } from "./view.js";

/** @import { Card } from "./view.js" */
/** @import { Constants } from "./view-types.js" */

/** @param {Constants} constants */
const passages = (constants) => ({
  "The war": [
    "Be the last player with Time Points (TP). Everyone starts with 24, on a Day Die and a Night Die.",
    `Once you are down to ${constants.die}, your Day Die is gone and you can never have more than ${constants.die}.`,
    "Ruling: whatever touches all players goes clockwise from the active one, and the war ends the moment that one is left, so there are no draws.",
  ],
  "A turn": [
    `Steam Phase: buy up to one Steam card, the free one included. Or skip the turn, and draw ${constants.skip_draw}.`,
    "Construction Phase: buy any number of other cards, play Artifacts and use Landmarks.",
    "Creature Phase: attack with your creature, and summon one into an empty Creature Zone.",
    `End Phase: draw ${constants.end_draw}, and discard down to your hand limit, which starts at 5.`,
    "You are offered the moves of all these phases at once. Taking a later one ends the earlier ones.",
    "Ruling: an Artifact played in Construction reaches your History when that phase ends. A Landmark that reaches your hand is replayed for free.",
  ],
  Buying: [
    "Pay one Steam card from your hand for each pip: F is Fire, G Gold, L Laser, and A any colour.",
    "Steam and creatures go to your hand, Landmarks into play, and Artifacts to your History. A Spark works at once and goes to the Abyss.",
    "You cannot have two Landmarks of the same name in play.",
    `Buying the last card of a pile costs every player ${constants.last_card_loss} TP.`,
    "Ruling: that holds for Steam too, and comes before the card works. Free gains and swaps cost nothing.",
  ],
  Combat: [
    "A creature can attack from its owner's next turn. Its HP is its strength and its resistance.",
    "The defender may play Artifacts, and then block with their creature or take the damage in TP.",
    "A blocker keeps its wounds. If it falls, the rest of the damage reaches its owner.",
    "The attacker retires to History, and another creature may take its place.",
    "You are asked to respond whenever you might hold a response, so being asked gives nothing away.",
    "Ruling: wounds clear when a creature leaves play.",
    "Ruling: only the player just targeted responds, one card at a time, and the last card played resolves first. Whoever an attack is reflected at may respond, and may block unless they are the attacker.",
  ],
  "Future, History and Destiny": [
    "You draw from your Future, and used cards go to your History. When a draw finds the Future empty, History is shuffled into a new one.",
    "If your Future is empty when your turn starts, a Destiny card happens. One that touches everyone goes clockwise from you.",
  ],
});

const GLOSSARY = {
  Abyss: "Where cards go when they leave the game. Spent Destiny cards have their own.",
  AllSteam: "An A pip in a cost, which any colour of Steam pays.",
  Artifact:
    "A card that you play for free from your hand, in Construction or as a response. It comes round again.",
  Bazaar: "The piles that everyone buys from.",
  "Creature Zone": "Your one place for a creature in play.",
  "Day Die, Night Die": "Your upper and lower twelve Time Points.",
  Future: "Your face-down draw pile.",
  History: "Your face-up discard pile.",
  HP: "Health Points: a creature's strength and resistance, in one number.",
  Landmark: "A card that stays in play in front of you.",
  Pip: "One symbol of a cost. Each takes one Steam card.",
  Spark: "A card that works once, as it is bought.",
  Steam: "The cards that pay for others: Fire, Gold and Laser.",
  TP: "Time Points. At 0 you are out.",
  Unblockable: "No creature may block this attack. Artifacts still work.",
};

/** @param {Record<string, Card>} cards @param {Record<string, any>} options @param {Constants} constants */
export function rules(cards, options, constants) {
  /** @type {Record<string, Record<string, string>>} */
  const lists = { Glossary: GLOSSARY };
  for (const card of Object.values(cards).filter(({ option }) => !option || options[option])) {
    const cost = card.type === "destiny" ? [] : [costInWords(card.cost)];
    const facts = [...cost, ...(card.hp === null ? [] : [`${card.hp} HP`])].join(", ");
    const title = `${capital(card.type)} cards`;
    const text = [facts && `${capital(facts)}.`, ...linesOf(card, options)].join(" ");
    lists[title] = { ...lists[title], [card.name]: text };
  }
  return rulebook(passages(constants), lists);
}
