// Written by scripts/write_types.py from the Python types. Do not edit.

/** What one seat, or a spectator, knows of a mission. */
export interface View {
  title: string;
  /** What is being decided. At the "base", seats choose receptacles. In a "ballot" they vote on what the group does next. In "placing" each agent picks a space, and in "actions" it acts for the TU just spent. In "breaking" a roller picks a shield to break, and in "returning" a dead agent picks a space. */
  phase: "base" | "ballot" | "placing" | "actions" | "breaking" | "returning" | "over";
  /** Which try at the mission this is, from 1. */
  run: number;
  /** A number that grows with each change of location, and with each run. */
  visit: number;
  /** The TU left. The run fails at 0. */
  tu: number;
  /** The TU that this run started with. */
  allowance: number;
  /** The TU at which something is due to happen. */
  timers: number[];
  /** The seat of the Time Captain, whose vote settles a tie. */
  captain: number;
  /** The titles of the mission's skills. */
  skills: string[];
  /** The briefing's cards, by their `id` in the journal. */
  base: number[];
  /** At the Base, those on offer, taken or not. Elsewhere it is empty. */
  receptacles: Body[];
  agents: Agent[];
  /** The group's tokens and tracks. */
  counters: Counter[];
  plan: Plan;
  /** Null at the Base, and until the group has arrived somewhere. */
  location: Location | null;
  /** By seat, with null for a seat that has not voted. */
  votes: (Vote | null)[];
  /** The seat that voted first in this ballot. */
  proposer: number | null;
  /** The last roll in this location. */
  roll: Roll | null;
  puzzles: Puzzle[];
  /** The passages and items that came up since the last TU was spent, by `id` in the journal. */
  said: number[];
  /** All that this seat has seen or been told, in any run, in the order in which it was found. */
  journal: Page[];
  notes: Note[];
  past: PastRun[];
  /** The last few runs, whose steps can be queued. */
  known: KnownRun[];
  /** The steps that a vote to `replay` would play. */
  queue: QueueStep[];
  /** The TU that playing the queue would likely take, by what this seat knows. Null unless the group could vote for that now, and for a spectator. */
  queue_tu: number | null;
  /** Null until the game is over. */
  debrief: Debrief | null;
  rules: Rules;
}

/** A receptacle: the person whose body an agent borrows. */
export interface Body {
  /** The author's key for it, which moves and commands use. */
  name: string;
  title: string;
  text: string;
  /** The picture's file, for the table's art route, or "" for none. Hearsay lacks the key. */
  art?: string;
  /** The picture in words, clues included. Hearsay lacks the key. */
  description?: string;
  /** The dice that it rolls in each skill, in the order of the view's `skills`. */
  skills: number[];
  /** The most skulls in a riposte that it takes unharmed. */
  resistance: number;
  /** Its LP when unhurt. */
  lp: number;
  /** Its tags and what it starts with, in words. */
  traits: string[];
  powers: Power[];
}

/** Something that changes a roll. */
export interface Power {
  title: string;
  text: string;
  /** Null if it is ready. Otherwise the TU at which it will be; below 0 means not in this run. */
  ready_at: number | null;
}

/** A member of the team. A seat may run several. */
export interface Agent {
  /** Its receptacle's name, which moves use. It is "" until one is chosen. */
  name: string;
  seat: number;
  /** Null until a receptacle is chosen. */
  body: Body | null;
  /** 0 while it is dead, and at the Base. */
  lp: number;
  /** Where it stands, as a place in the location's `spaces`. Null if it is dead or not placed. */
  space: number | null;
  /** Whether a padlock holds it. */
  held: boolean;
  /** Whether the game waits for this agent's move. It is false in a ballot. */
  owes: boolean;
  /** If it is dead and will return in this run, the TU at which it does. */
  back_at: number | null;
  items: Item[];
  /** Its own tokens and resources. */
  counters: Counter[];
  /** What it can do now, or once the group enters or spends a TU. Only its own seat is told. */
  options: Option[];
  /** Those of its receptacle, items and allies. Only its own seat is told. */
  choices: Choice[];
  /** The agents to whom this seat may now pass its belongings, by their places in `agents`. */
  may_pass_to: number[];
}

/** An item or an ally that is with an agent. */
export interface Item {
  name: string;
  title: string;
  /** Its `id` in the journal. The page of a personal item is only in its holder's journal. */
  page: number;
  /** Whether it bears the Agency's logo, and so is always kept from run to run. */
  agency: boolean;
  ally: boolean;
  /** Whether it is of a kind that can be passed to another agent. */
  may_pass: boolean;
  powers: Power[];
}

/** A state token, a resource or a track. */
export interface Counter {
  name: string;
  title: string;
  text: string;
  /** A token's colour and pattern, such as "red dots". It is "" for anything else. */
  look: string;
  amount: number;
  /** Whether it is of a kind that can be passed to another agent, one at a time. */
  may_pass: boolean;
}

/** Something that an agent can do. */
export interface Option {
  /** The move's text, as it is sent. */
  move: string;
  label: string;
  /** Only for a roll. */
  roll?: Odds;
  /** Only for doing nothing: the LP that this costs, which is 0 where it is safe. */
  lp_lost?: number;
}

/** A roll before it is made, with its exact chances. */
export interface Odds {
  /** The test's label. */
  test: string;
  /** How many dice are rolled, in words, such as "3 dice". */
  dice: string;
  /** The optional powers that this roll uses, in words, with their costs. */
  powers: string[];
  /** Whether those powers cost nothing. They may still have to recharge. */
  is_free: boolean;
  /** The chance, from 0 to 1, that this one roll wins the test. */
  win: number;
  /** The chance, from 0 to 1, that skulls wound the roller. */
  riposte: number;
  /** The mean number of hits. */
  hits: number;
}

/** Something that a card, receptacle, item or ally offers. Moves number them from 1. */
export interface Choice {
  /** Null for a secret choice whose condition this seat's agents there do not meet. */
  label: string | null;
  /** What is still lacking. Null if every living agent meets its condition, or it is `past`. */
  needs: Need | null;
  /** Whether a success or a token that the team has won since has closed it. */
  past: boolean;
  /** The agents who are in place and could take it, by their places in the view's `agents`. */
  open_to: number[];
  /** In words, or "" if it is free. */
  cost: string;
  /** Whether it takes the agent's action for a TU. Other choices are taken between TU. */
  action: boolean;
  /** Whether it, or another on a card that allows only one, has been taken as often as it may. */
  used: boolean;
  /** Whether it is used because it was itself taken. */
  taken: boolean;
}

/** A condition that something asks for. */
export interface Need {
  words: string;
  /** The tokens that it names, each as a colour and a pattern, such as "red dots". */
  looks: string[];
}

/** The map of the places that the group can travel to. */
export interface Plan {
  picture: Sheet | null;
  /** These include the place where the group is. */
  places: Place[];
  /** What travel from here costs, in words, such as "1 to 3 TU". */
  cost: string;
  /** Whether a padlock keeps the group from travelling. */
  held: boolean;
}

/** Words and a picture from the mission. */
export interface Sheet {
  /** The author's key for it, which moves and commands use. */
  name: string;
  title: string;
  text: string;
  /** The picture's file, for the table's art route, or "" for none. Hearsay lacks the key. */
  art?: string;
  /** The picture in words, clues included. Hearsay lacks the key. */
  description?: string;
}

/** A location on the plan. */
export interface Place {
  name: string;
  title: string;
  /** From 1, in the order in which the places came onto the plan. */
  number: number;
  /** How far across the plan it lies, from 0 at the left to 100. */
  x: number;
  /** How far down the plan it lies, from 0 at the top to 100. */
  y: number;
  /** Whether leaving it costs the rules' `red_tu` more. */
  red: boolean;
  here: boolean;
  /** Whether the group has been there, in any run. */
  visited: boolean;
}

/** Where the group is. */
export interface Location {
  /** The `id` in the journal of its description and panorama. */
  page: number;
  name: string;
  /** Whether leaving it costs the rules' `red_tu` more. */
  red: boolean;
  /** Whether the agents have stepped onto its spaces. */
  entered: boolean;
  spaces: Space[];
}

/** A place in the panorama where agents can stand. */
export interface Space {
  /** From "B" on. Card A is the location's own page. */
  letter: string;
  /** Null if the card has been removed. */
  card: Card | null;
}

/** A card of the location's panorama, as far as this seat knows it. */
export interface Card {
  /** The caption on its back, which everybody sees. */
  back: string;
  /** Pictures to draw over its slice of the panorama, lowest first. */
  overlays: string[];
  /** What an agent needs to step onto it. Null if it never had a seal. */
  seal: Need | null;
  /** The living agents that its seal lets in, by their places in the view's `agents`. */
  open_to: number[];
  /** Whether anybody has read it, in any run. */
  read: boolean;
  /** Its face's `id` in the journal. Null if this seat has neither seen it nor been told of it. */
  page: number | null;
  /** Whether it is known to hold an agent who steps onto it. */
  padlock: boolean;
  /** Whether its tests are won, or may not be tried again. */
  tested: boolean;
  /** Those that are open, once anybody has read it. Moves number them from 1. */
  tests: Test[];
  /** Empty while `page` is null. */
  choices: Choice[];
}

/** A test on a card: either a row of shields to break, or a check that one roll must pass. */
export interface Test {
  label: string;
  /** The skills that may be rolled, by their places in the view's `skills`. */
  skills: number[];
  /** Those that still stand, from the left. A check has none. */
  shields: ("normal" | "skull" | "heart" | "time" | "special")[];
  /** The hits that a check needs in one roll, or 0 for a row of shields. */
  hits: number;
  /** Whether a failed check may be tried again. */
  retry: boolean;
  /** What a special shield does while it stands, in words. */
  special: string;
  /** Who may try it. Null if every living agent meets that condition. */
  who: Need | null;
}

/** What a seat has voted for. */
export interface Vote {
  /** The move's text. Sending the same text agrees with it. */
  move: string;
  label: string;
}

/** Dice that have been rolled. */
export interface Roll {
  /** The roller's place in the view's `agents`. */
  agent: number;
  /** After any re-rolls. A "double" is two hits. */
  faces: ("skull" | "blank" | "hit" | "double")[];
  /** With powers counted. */
  hits: number;
  /** With powers counted. */
  skulls: number;
}

/** An unsolved puzzle on which an agent stands. */
export interface Puzzle {
  /** Its card's place in the location's `spaces`. */
  space: number;
  question: string;
  /** Those that have been asked for. */
  hints: string[];
  hints_left: number;
}

/** Something in the journal, which this seat has seen or been told of. */
export interface Page {
  /** The author's key for it, which moves and commands use. */
  name: string;
  title: string;
  text: string;
  /** The picture's file, for the table's art route, or "" for none. Hearsay lacks the key. */
  art?: string;
  /** The picture in words, clues included. Hearsay lacks the key. */
  description?: string;
  /** The number by which the rest of the view refers to it. */
  id: number;
  /** A "saying" is a passage that an effect brought up. Allies count as items. */
  kind: "base" | "location" | "card" | "item" | "saying" | "ending";
  /** The title of the location where it was found, or "" if it belongs to none. */
  where: string;
  /** True if the seat was only told of it, and then `text` is its short gist. */
  hearsay?: boolean;
  /** The gist that `share NAME` would tell the others. It is there until that is done. */
  unshared?: string;
}

/** A line in the notebook that all seats share. */
export interface Note {
  /** The number that the `erase` command takes. */
  id: number;
  /** Who wrote it. */
  seat: number;
  text: string;
}

/** A run that has ended. */
export interface PastRun {
  /** The `id` of its ending in the journal. */
  ending: number;
  /** The TU that it used. */
  spent: number;
  /** The name of each agent's receptacle at its end. */
  bodies: string[];
}

/** What the group did in an earlier run, in order. */
export interface KnownRun {
  run: number;
  steps: QueueStep[];
}

/** One thing that the group did at one card, and can do again from the queue. */
export interface QueueStep {
  /** What the `queue` command takes, such as "2.5" for run 2's fifth step. The queue omits it. */
  id?: string;
  /** The location's title. */
  place: string;
  /** The caption on the card's back. */
  card: string;
  /** The test, choice or answer in words, or "" for reading the card. */
  label: string;
  /** Whether, as far as the team has seen, doing it again would give something that it lacks. */
  useful: boolean;
}

/** The figures of a finished mission. */
export interface Debrief {
  runs: number;
  /** The TU used in all runs. */
  spent: number;
  /** How many cards the mission's locations have. */
  cards: number;
  cards_read: number;
  /** How many endings the mission has. */
  endings: number;
  endings_seen: number;
  /** The titles of the locations never visited. They are told only after a win. */
  missed_places: string[];
  /** The titles of the items and allies never found. They are told only after a win. */
  missed_items: string[];
  /** Whether a seat conceded, so that the last run has no ending. */
  given_up: boolean;
}

/** The dice and numbers that this game is played with. They never change during it. */
export interface Rules {
  /** The faces of each die that is rolled in a test. */
  action_die: ("skull" | "blank" | "hit" | "double")[];
  /** The TU that travel may cost, each as likely: the Captain's die, or one number in low luck. */
  travel_die: number[];
  /** The TU that leaving a red location adds to travel. */
  red_tu: number;
  /** A dead agent returns this many TU later, if more than that are left. */
  return_tu: number;
  /** The LP lost by doing nothing on a test with a skull shield. */
  rest_lp: number;
  /** The LP lost to a riposte. */
  riposte_lp: number;
  /** The LP lost after a roll, for each heart shield that stands. */
  heart_lp: number;
  /** The TU lost after a roll, for each time shield that stands. */
  time_tu: number;
  /** In characters. */
  longest_note: number;
  /** In characters. */
  longest_answer: number;
}
