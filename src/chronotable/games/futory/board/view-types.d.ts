// Written by scripts/write_types.py from the Python types. Do not edit.

/** All that one seat, or a spectator, knows of a war. */
export interface View {
  /** The turn's number, from 1. Every player's turn counts. */
  turn: number;
  /** The seat whose turn it is. `asked` says who must decide, which may be another. */
  active: number;
  phase: "start" | "steam" | "construction" | "creature" | "end";
  /** By seat. */
  players: Player[];
  /** By card, how many are left in its pile. */
  bazaar: Record<string, number>;
  /** The piles that nobody may buy from any more. */
  closed: string[];
  /** The cards that have left the game. */
  abyss: string[];
  /** How many cards are in the Destiny pile. */
  destiny: number;
  /** Those cards, in the pack's order. The order in which they will come is secret. */
  destiny_cards: string[];
  /** The spent Destiny cards, with the latest last. */
  destiny_abyss: string[];
  /** The turns that the active player will take straight after this one. */
  extra_turns: number;
  /** The further strikes that the active player's creature will make in its attack. */
  extra_strikes: number;
  /** In the order that they were played. The last one resolves first. */
  resolving: Resolving[];
  /** The attack in progress, if there is one. */
  attack: Attack | null;
  /** Null once the war is over. */
  asked: Asked | null;
  /** Null unless the viewer is being asked for a move of kind `turn`. */
  previews: Previews | null;
  /** By move, each seat's Time Points once it has resolved with no response or block, as far as the next choice. Null if chance has a say. It lists only the viewer's moves that change any. */
  times_after: Record<string, number[] | null>;
  /** Whether the war was stopped with no winner. */
  truncated: boolean;
  constants: Constants;
}

/** One player's Time Points and cards. */
export interface Player {
  /** Time Points. At 0 the player is out of the war. */
  time: number;
  /** Whether the player still has the Day Die. Without it, `time` cannot rise above one die. */
  day_die: boolean;
  hand_size: number;
  /** The most cards that the player may keep at the end of their turn. */
  hand_limit: number;
  /** The cards in this hand that the viewer can name. For the viewer's own hand, that is all. */
  hand: string[];
  /** The rest of the hand and the whole Future together, in the Bazaar's order. */
  unseen: string[];
  /** How many cards are in the Future, the player's face-down draw pile. */
  future: number;
  /** Whether a Destiny card would happen if this player's turn began now. */
  destiny_due: boolean;
  /** The History, the player's face-up discard pile, with the latest card last. */
  history: string[];
  /** Artifacts played in this Construction Phase. They join the History when it ends. */
  played: string[];
  creature: Creature | null;
  /** In the order that they were built. */
  landmarks: Landmark[];
  boons: Boon[];
  /** Whether the player has chosen not to be asked for responses. */
  always_passes: boolean;
}

/** The creature in a player's Creature Zone. */
export interface Creature {
  card: string;
  /** The Health Points that it has left, after modifiers and damage. */
  hp: number;
  damage: number;
  /** Whether it has waited its round before attacking, or need not wait. */
  ready: boolean;
  counters: number;
}

/** A Landmark that a player has in play. */
export interface Landmark {
  card: string;
  /** A Landmark that lies face down does nothing until it is turned up. */
  face_up: boolean;
  /** Whether its one use for this turn, or for this attack, is spent. */
  used: boolean;
  counters: number;
}

/** A modifier that a player has until the end of this turn, or of this strike. */
export interface Boon {
  /** The card that gave it. */
  card: string;
  /** What it does, in English. */
  text: string;
}

/** A card whose effects are not finished yet. */
export interface Resolving {
  card: string;
  /** Who played, bought or revealed it. */
  seat: number;
}

/** An attack by the active player, and what it would do if it landed now. */
export interface Attack {
  /** The attacking creature. */
  card: string;
  defender: number;
  /** The damage that it deals, after all modifiers. */
  strength: number;
  unblockable: boolean;
  /** The Time Points that the defender is left with if they do not block. */
  time: number;
  /** Null if the defender cannot block. */
  blocked: Blocked | null;
}

/** What an attack comes to if the defender blocks it. */
export interface Blocked {
  /** The Health Points that the blocker is left with. At 0 it falls. */
  hp: number;
  /** The Time Points that the defender is left with. */
  time: number;
}

/** The decision that the war is waiting for. Its kind says which other fields it has. */
export interface Asked {
  /** Who must decide. */
  seat: number;
  /** `turn`: any move of a turn. `discard`: a card, to get down to the hand limit. `end`: use a Landmark or end the turn. `pay`: how to pay one pip, which other viewers see as `turn`. `target`: the target of a card. `strike`: the target of a further strike. `respond`: answer a card, or pass. `defend`: answer an attack. `choose`: one of a card's options. `pick`: a card for an effect. */
  kind: "turn" | "discard" | "end" | "pay" | "target" | "strike" | "respond" | "defend" | "choose" | "pick";
  /** For `discard`: how many cards must still go. */
  excess?: number;
  /** For `pay`: the card being bought. For `target`, `respond`, `choose` and `pick`: the card that is at work. */
  card?: string;
  /** For `pay`: the whole price, in the order that its pips are paid. */
  pips?: ("fire" | "gold" | "laser" | "any")[];
  /** For `pay`: how many of those pips are settled. */
  paid?: number;
  /** For `pay`: the colour of each Steam card chosen so far. */
  steam?: ("fire" | "gold" | "laser" | "any")[];
  /** For `pay`: the Time Points promised so far. */
  time?: number;
  /** For `target`: the seat whose Landmark is to be picked, or null while no player is named. For `pick`: the seat whose cards are picked from. */
  of?: number | null;
  /** For `respond` and `choose`: the seat whose card it is. */
  by?: number;
  /** For `respond` and `choose`: the Landmark that the card targets, if any. */
  landmark?: string | null;
  /** For `pick`: the effect, in English. */
  text?: string;
  /** For `pick`: how many cards have been picked so far. */
  picked?: number;
  /** For `pick`: whether it is a pile of the Bazaar that is picked. */
  from_bazaar?: boolean;
}

/** What the viewer's moves would do, worked out by the rules. */
export interface Previews {
  /** By card, for each one that can be bought now. */
  purchases: Record<string, Purchase>;
  /** By move, such as `buy CARD`: why a card cannot be bought, used or played, in English. */
  refusals: Record<string, string>;
  /** One for each opponent who can be attacked now. Its outcomes count every strike, as if all went at that opponent. If a die has a say, they are for one strike without it. */
  attacks: Attack[];
  destiny: MeetsDestiny;
}

/** What the move `buy CARD` would cost. */
export interface Purchase {
  /** The colour of each Steam card that it spends. */
  steam: ("fire" | "gold" | "laser" | "any")[];
  /** The Time Points that pay for pips which the Steam does not cover. */
  time: number;
  /** Whether it takes the last card of the pile, which costs every player Time Points. */
  last: boolean;
  /** Each seat's Time Points after the purchase, before the card itself does anything. */
  times: number[];
}

/** For each way to finish the turn, whether its draw leaves a Destiny card due next turn. */
export interface MeetsDestiny {
  end: boolean;
  skip: boolean;
}

/** The numbers in the rules. They never change during a war. */
export interface Constants {
  /** The Time Points on one die. A player who falls to this many loses the Day Die. */
  die: number;
  /** The cards drawn for ending a turn. */
  end_draw: number;
  /** The cards drawn for skipping a turn. */
  skip_draw: number;
  /** The Time Points that every player loses when the last card of a pile is bought. */
  last_card_loss: number;
}
