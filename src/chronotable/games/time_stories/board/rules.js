// The rules in brief.

import { rulebook } from "/shell/rulebook.js";

/** @import { Rules } from "./view-types.js" */

/** @param {Rules} numbers */
const passages = (numbers) => ({
  "The mission": [
    "You win or lose together. Reach a Mission Successful card before your Temporal Units (TU) run out.",
    "A run fails at 0 TU, when every receptacle is dead, or when a card says so. Then you start again from the Base with your items, journal and notes. All else is reset.",
    "Ruling: the last TU's actions count, and can win. A solo player runs three or four receptacles, and two players run two each.",
    "From the second run, Shortcuts can replay steps that you know. They cost their real TU and dice, and stop at anything new.",
  ],
  Locations: [
    "Entering is free. All choose a card, and then each reads it. Only agents on a card see its face, so describe it in chat or share its gist.",
    "A sealed card shows what you need before you can step there. A padlock holds an agent, and so the group, until the card is dealt with.",
    `Travel costs a roll of the Captain's die, 1 to 3 TU, and ${numbers.red_tu} more when you leave a red location. The captaincy then passes on.`,
    "Ruling: the die's faces are 1, 2, 2, 2, 3 and 3. Travel that reaches 0 TU fails before it arrives.",
  ],
  "Spending a TU": [
    "The group votes to spend a TU or to travel. The Time Captain's vote settles a tie.",
    "For 1 TU every living agent takes one action: roll, move to another card and read it, or do nothing.",
    "Ruling: a card's choices are free unless they show a cost.",
    "Items and resources pass for free between agents on one card.",
  ],
  Tests: [
    "Roll as many dice as your skill. Half the faces hit: two once, and one twice. Each hit breaks a shield, plain ones first, then skulls. You choose among the rest.",
    `Riposte: if you rolled a skull and skull shields still stand, add the two. If that is more than your resistance, lose ${numbers.riposte_lp} LP.`,
    "After each roll, a heart shield that stands costs 1 LP, a time shield 1 TU, and a special shield what the card says.",
    `Doing nothing on a test with a skull shield costs ${numbers.rest_lp} LP.`,
    "Ruling: two faces of a die are skulls, and broken shields stay broken until the group leaves.",
    "A check has no shields: it needs its hits in one roll.",
  ],
  Death: [
    `At 0 LP a receptacle dies. Its player still talks and votes, and it returns ${numbers.return_tu} TU later with full LP, beside a living agent. With ${numbers.return_tu} TU or fewer left, it does not.`,
    "Ruling: death releases an agent from a padlock, and its belongings wait with it.",
  ],
  Puzzles: [
    "Anybody may answer while an agent stands on the card. A wrong answer can cost TU. Hints are free.",
  ],
});

const GLOSSARY = {
  Agent: "You, in a borrowed body.",
  Base: "Where each run begins, with a briefing and a choice of receptacles.",
  Gist: "A card's short summary, which you can share with the team.",
  Journal: "All that your seat has seen, kept from run to run.",
  LP: "Life points.",
  Panorama: "The picture across a location's card backs. Each card is a space.",
  Plan: "The map of the places that you know.",
  Receptacle: "The person whose body you borrow, with their skills, powers and flaws.",
  Resistance: "How large a riposte a receptacle can take unharmed.",
  Run: "One try at the mission, from the Base to an ending.",
  Shield: "One step of a test. Each hit breaks one.",
  "State token": "A marker for something that has happened. Sealed cards and choices ask for them.",
  "Time Captain": "The player who settles ties. The post passes on with each journey.",
  TU: "Temporal Units: the group's shared time.",
};

/** @param {Rules} numbers */
export function rules(numbers) {
  return rulebook(passages(numbers), { Glossary: GLOSSARY });
}
