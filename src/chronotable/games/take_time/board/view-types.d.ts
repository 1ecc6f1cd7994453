// Written by scripts/write_types.py from the Python types. Do not edit.

/** All that one seat, or a spectator, knows of an attempt. */
export interface View {
  clock: Clock;
  /** Whether segments are put in order by high card minus low card, and not by total. */
  by_difference: boolean;
  /** In `hand-over`, a player is placing the card that their neighbour chose. In `judging`, the layout passes, all cards are seen, and the players say whether they kept the judged rules. */
  phase: "discussion" | "who-starts" | "placement" | "hand-over" | "judging" | "over";
  /** The seat whose turn it is. Null until someone starts, and after the last card. */
  current: number | null;
  /** How many more cards the team may place face up. */
  allowance: number;
  /** How many steps the dial has turned in all. Clockwise is positive. */
  dial: number;
  /** The segment just after the Hand, the pointer where the rising order starts. */
  hand: number;
  /** Whether a player has put a loose Hand somewhere. */
  hand_placed: boolean;
  /** Whether the Hand can still move, either now or when the cards are turned over. */
  hand_may_move: boolean;
  /** Whether the command `hand SEGMENT` is allowed now. */
  may_put_hand: boolean;
  /** One of the two segments that the Second Hand closes, or null if there is none. */
  second_hand: number | null;
  /** Both of those segments. */
  second_hand_closes: number[];
  /** The segments for which the command `second SEGMENT` is allowed now. */
  second_hand_places: number[];
  /** The segment where the Sand Bird is, or null if there is none. */
  bird: number | null;
  /** Whether the command `bird SEGMENT` is allowed now. */
  may_put_bird: boolean;
  /** The segment where the team chose to start it, if it did. */
  bird_put: number | null;
  /** How many times the Sand Bird has crossed the Hand. */
  crossings: number;
  seats: Seat[];
  /** Clockwise, from segment 1. */
  segments: Segment[];
  /** For the seat that is to place: the open segments at which a card would leave the Sand Bird no path that passes the clock. */
  dead_ends: number[];
  /** In `hand-over`, the card that waits to be placed. */
  given: Card | null;
  /** How many cards are left in the deck. */
  undealt: number;
  /** On a clock where cards are drawn, the back of the deck's top card. */
  next_draw: Card | null;
  /** `resolution` if every card was placed and judged, `stuck` if a player had no legal move, and `conceded` if the team gave up. Null until the attempt is over. */
  ended_by: "resolution" | "stuck" | "conceded" | null;
  /** Null unless the attempt ended by `resolution`. */
  verdict: Verdict | null;
  /** One for each segment. */
  plan: Pin[];
  constants: Constants;
}

/** The clock being played, with its tokens. It never changes during an attempt. */
export interface Clock {
  /** Such as `I-1`. */
  id: string;
  title: string | null;
  /** The title of its chapter. */
  chapter: string;
  /** The chapter's note to the players. */
  note: string;
  /** Its tokens' rules in free text, which the players judge. */
  judged: string[];
  /** Whether the team chooses where the Hand goes. */
  loose_hand: boolean;
  /** The segments, of the first three, on which the Second Hand may start. Empty without one. */
  second_hand_starts: number[];
  icons: Icon[];
}

/** One of a clock's own rules. */
export interface Icon {
  kind: "cards" | "only-solar" | "only-lunar" | "only-both" | "total" | "near" | "no" | "highest" | "highest-solar" | "highest-lunar" | "lowest" | "lowest-solar" | "lowest-lunar" | "1st" | "2nd" | "3rd" | "last" | "draw" | "turn-cw" | "turn-ccw" | "closed" | "cloud" | "bird-cw" | "bird-ccw" | "first-cards" | "second-hand" | "no-cap" | "everywhere" | "difference" | "equal" | "apart" | "spread" | "shrinking" | "no-face-up" | "fewer-reveals" | "play-highest" | "play-lowest" | "play-leftmost" | "play-solar" | "hand-over" | "loose-second-hand" | "bird-start" | "must-cross" | "no-cross" | "loose-bird";
  /** The numbers in its phrase in the pack, in order: 8 and 12 for `total 8..12`. */
  numbers: number[];
  /** The column of the dial that it is printed on, or null for a rule of the whole clock. */
  column: number | null;
  /** The title of the token that added it, if one did. */
  token: string | null;
  /** The rule, in English. */
  text: string;
}

/** One player's cards. */
export interface Seat {
  /** Whether the player has looked at their cards, and so must be silent. */
  looked: boolean;
  /** From left to right, which is the order that they arrived in. */
  hand: Card[];
  /** With two players, the cards that are dealt but not yet picked up. */
  late: Card[];
}

/** A card. Its back shows its colour to everyone. */
export interface Card {
  /** Solar or Lunar. */
  colour: "S" | "L";
  /** From 1 to 12, or null if the viewer has not seen it. */
  value: number | null;
  /** Whether it was played face up. */
  up: boolean;
}

/** One of the six places for cards. Segments stay put when the dial turns. */
export interface Segment {
  /** In the order that they were placed. */
  cards: PlacedCard[];
  /** The column of the dial that is at this segment now. That column's icons apply here. */
  column: number;
  /** Why the next card cannot go here, in English. Null if it can, or if nobody is placing. */
  blocked: string | null;
  /** How a card placed here would move the Sand Bird, if it would. */
  flight: Flight | null;
  /** How a card placed here would turn the dial, if it would. */
  dial_turn: DialTurn | null;
}

/** A card that lies at a segment. */
export interface PlacedCard {
  /** Solar or Lunar. */
  colour: "S" | "L";
  /** From 1 to 12, or null if the viewer has not seen it. */
  value: number | null;
  /** Whether it was played face up. */
  up: boolean;
  /** Whose hand it came from. */
  seat: number;
  /** Its place in the order of play. */
  turn: number;
}

/** A move of the Sand Bird. */
export interface Flight {
  /** How many segments it flies. Clockwise is positive. */
  steps: number;
  /** The segment where it lands. */
  to: number;
  /** Whether it passes the Hand on the way. */
  crosses: boolean;
}

/** A turn of the dial. */
export interface DialTurn {
  /** Clockwise is positive. */
  steps: number;
  /** The segment just after the Hand, once the dial has turned. */
  hand: number;
}

/** The judgement of a finished layout. */
export interface Verdict {
  passed: boolean;
  /** Whether `ranks` never fall, clockwise from `start`. */
  in_order: boolean;
  /** The segment that the order is read from. A loose Hand may have moved to suit the cards. */
  start: number;
  /** Each segment's total. */
  totals: number[];
  /** For each segment, the number that must never fall: its total, or if the view has `by_difference`, its high card minus its low card. */
  ranks: number[];
  /** The clock's own rules, kept or not, and each general rule that is broken. */
  checks: Check[];
}

/** One rule, as it was judged when the cards were turned over. */
export interface Check {
  /** What the rule asks for, in English. */
  rule: string;
  /** The segments that it is about, or that break it. Empty for the clock as a whole. */
  segments: number[];
  holds: boolean;
  /** What the cards show instead, in English. Empty if the rule holds. */
  finding: string;
}

/** What the team has pinned on a segment during the discussion. It binds nobody. */
export interface Pin {
  /** The total to aim for. */
  target: number | null;
  note: string;
}

/** The numbers in the rules. They never change during an attempt. */
export interface Constants {
  /** The highest total that a segment may have, or null if this clock has no limit. */
  cap: number | null;
  /** With two players, the late cards are picked up once this many cards are placed. */
  late_after: number;
  /** The highest total that can be pinned. */
  highest_target: number;
  /** The most characters in a pinned note. */
  longest_note: number;
}

/** The snapshot's `series` at a Take Time table. */
export interface CampaignSeries {
  offers: Offer[];
  campaign: Progress;
  /** The pins of the table's last attempt at this clock. */
  last_plan: Pin[] | null;
}

/** A way to go on once a game is over. */
export interface Offer {
  label: string;
  /** What to send to the route `next`. */
  options: Record<string, any>;
  kind?: string;
  note?: string;
}

/** How far a table's campaign has got. */
export interface Progress {
  /** By the clock's id. */
  clocks: Record<string, "passed" | "failed" | "sleeve" | "next" | "locked">;
  /** The Rebirth tokens that are open. */
  tokens: string[];
  complete: boolean;
}
