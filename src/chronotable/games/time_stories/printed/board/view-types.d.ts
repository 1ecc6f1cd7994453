// Written by scripts/write_types.py from the Python types. Do not edit.

/** Lists are counted from 0 here, and from 1 in moves and commands. */
export interface View {
  title: string;
  phase: "base" | "away" | "won";
  /** Why the run has failed, until the move `fail` takes the team back to the Base. */
  failure: "time" | "deaths" | null;
  run: number;
  tu: number;
  /** The TU spent in all runs. */
  spent: number;
  keep_items: "all" | "agency";
  characteristics: string[];
  agents: Agent[];
  /** An agent. */
  captain: number;
  locations: Location[];
  location: number | null;
  tests: Test[];
  /** The tests that this location has had in any run, as they were before any hit. */
  copied: Test[];
  roll: Roll | null;
  tokens: string[];
  items: Item[];
  resources: Resource[];
  notes: Note[];
  rules: Rules;
}

export interface Agent {
  name: string;
  /** By characteristic. */
  ratings: number[];
  resistance: number;
  lp: number;
  most_lp: number;
  /** Once dead, the TU of its return, if it has one. */
  back_at: number | null;
  /** Null until the players say where its pawn is. */
  space: string | null;
  /** Just back from death, the spaces on one of which it must be placed. */
  return_spaces: string[];
  held: boolean;
  has_action: boolean;
  /** What doing nothing would cost it. */
  rest_lp: number;
  bonuses: Bonus[];
  odds: Odds[];
}

/** What cards add to an agent's rolls of one characteristic. */
export interface Bonus {
  characteristic: number;
  /** By `dice`, `hits`, `reroll`, `skulls` and `resistance`. */
  amounts: Record<string, number>;
  /** Otherwise it is for the next roll only. */
  kept: boolean;
}

/** A roll that an agent could make, with its bonus. */
export interface Odds {
  test: string;
  characteristic: number;
  dice: number;
  win: number;
  riposte: number;
}

export interface Location {
  name: string;
  red: boolean;
  /** The spaces on which a test has been won in this run. */
  won: string[];
}

export interface Test {
  /** Its space, such as `B`, or `B2` and `B3` for that card's other tests. */
  name: string;
  space: string;
  characteristics: number[];
  /** Those still standing, in the order that they break. */
  shields: ("normal" | "skull" | "heart" | "time" | "special")[];
  /** For a check, which has no shields: the hits needed in one roll. */
  hits: number;
  padlock: boolean;
}

/** The last one in this location. */
export interface Roll {
  agent: number;
  faces: ("skull" | "blank" | "hit" | "double")[];
  /** Those for which the roller has yet to choose a shield. */
  spare_hits: number;
}

export interface Item {
  number: number;
  name: string;
  /** An agent, or null for the group. */
  holder: number | null;
  agency: boolean;
}

export interface Resource {
  name: string;
  /** The group's, and then each agent's. */
  amounts: number[];
}

export interface Note {
  number: number;
  text: string;
  /** For a reminder, its place on the time track. */
  tu: number | null;
}

/** They never change. */
export interface Rules {
  captain_die: number[];
  spaces: string[];
  /** The names that tests may have, each beginning with its space. */
  tests: string[];
  /** The looks of all the state tokens, such as `red dots`. */
  tokens: string[];
  red_tu: number;
  return_tu: number;
  rest_lp: number;
  riposte_lp: number;
  heart_lp: number;
  time_tu: number;
}
