// The rules in brief, in our own words.

import { rulebook } from "/shell/rulebook.js";

/** @type {Record<string, string[]>} */
const SECTIONS = {
  "The aim": [
    "You win or lose together. Twelve cards, from Solar 1 to 12 and Lunar 1 to 12, are dealt face down. Their backs show the colour to everyone.",
    "Lay them all round the clock so that every segment has a card, totals never fall as you go clockwise from the Hand, no total is over 24, and the clock's own icons hold. Equal totals are fine.",
  ],
  Discussion: [
    "Talk freely until you look at your cards. From then on you are silent, and your chat is closed. Tap a segment to pin a target total or a note; pins bind nobody.",
    "Ruling: anyone may move a loose Hand or Second Hand until the first player looks.",
  ],
  Placement: [
    "Whoever wishes starts, and play goes clockwise. On your turn place one card at any open segment, face down. You cannot pass, and you can still see your own cards on the table.",
    "The team may place as many cards face up as there are players. Each failure on a clock adds one more, up to three.",
    "With two players, each gets four cards, and two more once the team has placed its fourth.",
    "Ruling: a player who has cards and no legal move fails the clock.",
  ],
  "The reveal": [
    "The piles are turned over in order from the Hand. An icon about values is judged only now, since refusing a card earlier would give it away.",
    "Ruling: a loose Hand may move again at the reveal, so any start that works passes, unless the table has locked it.",
    "Ruling: ties pass for “nearest total” and for the order of first cards. An icon that asks for the highest or lowest card of a colour fails if that colour was not played.",
  ],
  "The Sand Bird": [
    "The bird starts at the cloud. A card placed at the bird's segment moves it one step clockwise. A card placed at a bird icon moves it by that icon's number, wherever the bird is.",
    "Ruling: when both apply, the two moves are netted and the bird flies once. It crosses the Hand if that flight passes it in either direction.",
    "Where the bird must not cross, a card that would make it cross cannot be played. Where it must cross, the crossings are counted at the reveal.",
    "The four Mirage clocks and the Day and Night token here are Chronotable's own, not the printed ones.",
  ],
  "The campaign": [
    "Play the forty clocks in order. Try a failed clock again with a new deal, or leave it in the Sleeve of Regrets for later. Mirage can be entered at any point.",
    "Rebirth tokens, which add a rule to any clock, open once all forty have been attempted. Free play always has every clock and token.",
  ],
};

/** @type {Record<string, string>} */
const GLOSSARY = {
  Allowance: "How many cards the team may still place face up. The eye in the corner counts them.",
  Dial: "The disc that carries the icons. Some icons turn it, and then the cards stay where they are.",
  Hand: "The gold pointer. The order starts at the segment after it.",
  "Hand-over":
    "A token: you choose a card and its face, and the player on your left chooses its segment.",
  "Second Hand":
    "A silver bar that closes two opposite segments, and moves one step after every turn.",
  Segment: "One of the six places for cards.",
  "Sleeve of Regrets": "The failed clocks that the group has left for another day.",
};

export function rules() {
  return rulebook(SECTIONS, { Glossary: GLOSSARY });
}
