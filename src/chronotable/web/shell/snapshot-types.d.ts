// Written by scripts/write_types.py from the Python types. Do not edit.

/** All that one seat, or a spectator, is told about a table. */
export interface Snapshot {
  id: string;
  game: string;
  /** The pack's hash. */
  pack: string;
  options: Record<string, any>;
  settings: TableSettings;
  /** Counts the table's games from 1. */
  round: number;
  /** Grows with every change. */
  version: number;
  /** The reader's seat, or null for a spectator. */
  seat: number | null;
  seats: Seat[];
  /** Who wrote each of the notes in the view, whoever has their seat now. */
  signatures: (string | null)[];
  /** What the reader knows of the game: that game's `View`. */
  view: Record<string, any>;
  prompt: Prompt | null;
  /** The seats that owe a decision. */
  to_act: number[];
  over: boolean;
  /** Once the game is over, 1 for each seat that won and 0 for the others. */
  returns: number[] | null;
  /** The last 300 lines of this game at most. */
  log: Line[];
  /** If not, `log` holds only the new lines: add them to those that you have. */
  log_is_whole: boolean;
  may_speak: boolean;
  /** Whether the seat's last move can be taken back without asking. */
  may_undo: boolean;
  may_ask_undo: boolean;
  /** The seat that asks to undo, and then those who have agreed. */
  undo_agreed: number[];
  /** The seats that have yet to agree. */
  undo_awaited: number[];
  proposal: Proposal | null;
  /** The seats that have yet to agree to it. */
  proposal_awaited: number[];
  /** Once the host's role has passed to a player, the seat whose token serves as the host's. */
  host_seat: number | null;
  /** Whether another game can be started at this table now. */
  may_replace: boolean;
  series: Series;
  /** Until a bot moves for a person, at a table with a turn timer. */
  seconds_left: number | null;
  /** Whether the engine is still being compiled. Until it is, bots are weaker. */
  warming_up: boolean;
}

/** How a table was set up. */
export interface TableSettings {
  /** The least seconds that a bot's move takes, so that people can follow it. */
  pace: number;
  hints: boolean;
  /** How long a person has until a bot moves for them. */
  turn_seconds: number | null;
  /** Whether the host chose the seed, and so could know the cards. */
  seeded: boolean;
  /** Whether its first game began from a record, which shows every hidden card. */
  continued: boolean;
  /** The date of the daily deal that the table began with. */
  daily: string | null;
  /** Whether its player had been dealt that daily deal before. */
  second_try: boolean;
  /** Whether conceding a co-operative game asks the other people first. */
  end_by_agreement: boolean;
}

/** Who sits in a seat. */
export interface Seat {
  /** How a bot plays, in its own words. */
  convention?: string;
  /** The plan that a bot shows its partners, once it has one. */
  briefing?: Record<string, any> | null;
  /** Present while the bot works its plan out, or if it could not. */
  planning?: "thinking" | "failed";
  /** Once the game is over, why the bot left its plan: a sentence for each time. */
  debriefing?: string[];
  name: string;
  kind: "human" | "bot" | "open";
  /** A bot's level. */
  level?: string;
  /** Present if a `human` seat has declared that a program plays it. */
  program?: boolean;
  /** The last person in a seat that now has none. */
  was?: string;
}

/** A decision that a seat owes. */
export interface Prompt {
  /** Opaque and never reused. It outlives other seats' answers to the same question. */
  id: string;
  moves: Move[];
  /** Present if `answer TEXT` is a move too. */
  text?: boolean;
}

/** One of the answers to a prompt. */
export interface Move {
  /** Its stable text, to send back. */
  move: string;
  /** The move in a player's words. */
  label: string;
}

/** A line of the log: one of the game's events, a chat message, or news of the table. */
export interface Line {
  kind: string;
  /** The line in English. `{1}` is seat 1's name, and `{key}` is `data.key`. */
  text: string;
  /** The constant sentence that `text` was made from. Lines of the first release have none. */
  template?: string;
  data: Record<string, any>;
  /** The seats' names when it happened, if they have changed since. */
  names?: string[];
  /** At a table, which of the game's steps caused it. An undo's line names the steps that stay. */
  step?: number;
}

/** Something that is done once the seated people agree. */
export interface Proposal {
  what: "end" | "replace" | "host";
  /** The seat that would concede, go to a bot, or become the host. */
  seat: number;
  /** The seat that proposed it, and then those who agree. */
  agreed: number[];
  /** When it was proposed, in seconds since 1970. */
  made: number;
}

/** What a table can play next. A game may add keys of its own, such as its campaign. */
export interface Series {
  offers: Offer[];
}

/** A way to go on once a game is over. */
export interface Offer {
  label: string;
  /** What to send to the route `next`. */
  options: Record<string, any>;
  kind?: string;
  note?: string;
}

/** The strongest bot's answer to a prompt. */
export interface Hint {
  /** Its stable text, to send back. */
  move: string;
  /** The move in a player's words. */
  label: string;
  prompt: string;
  reason: string;
  /** Better advice that is no listed move, such as to type an answer. */
  instead?: string;
}
