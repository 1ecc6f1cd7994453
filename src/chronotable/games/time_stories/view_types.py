"""The shape of a seat's view of a mission. TU are Temporal Units, and LP are life points."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Phase = Literal["base", "ballot", "placing", "actions", "breaking", "returning", "over"]
Face = Literal["skull", "blank", "hit", "double"]
Shield = Literal["normal", "skull", "heart", "time", "special"]
PageKind = Literal["base", "location", "card", "item", "saying", "ending"]


class Sheet(TypedDict):
    """Words and a picture from the mission."""

    name: str
    """The author's key for it, which moves and commands use."""
    title: str
    text: str
    art: NotRequired[str]
    """The picture's file, for the table's art route, or "" for none. Hearsay lacks the key."""
    description: NotRequired[str]
    """The picture in words, clues included. Hearsay lacks the key."""


class Page(Sheet):
    """Something in the journal, which this seat has seen or been told of."""

    id: int
    """The number by which the rest of the view refers to it."""
    kind: PageKind
    """A "saying" is a passage that an effect brought up. Allies count as items."""
    where: str
    """The title of the location where it was found, or "" if it belongs to none."""
    hearsay: NotRequired[bool]
    """True if the seat was only told of it, and then `text` is its short gist."""
    unshared: NotRequired[str]
    """The gist that `share NAME` would tell the others. It is there until that is done."""


class Need(TypedDict):
    """A condition that something asks for."""

    words: str
    looks: list[str]
    """The tokens that it names, each as a colour and a pattern, such as "red dots"."""


class Power(TypedDict):
    """Something that changes a roll."""

    title: str
    text: str
    ready_at: int | None
    """Null if it is ready. Otherwise the TU at which it will be; below 0 means not in this run."""


class Body(Sheet):
    """A receptacle: the person whose body an agent borrows."""

    skills: list[int]
    """The dice that it rolls in each skill, in the order of the view's `skills`."""
    resistance: int
    """The most skulls in a riposte that it takes unharmed."""
    lp: int
    """Its LP when unhurt."""
    traits: list[str]
    """Its tags and what it starts with, in words."""
    powers: list[Power]


class Item(TypedDict):
    """An item or an ally that is with an agent."""

    name: str
    title: str
    page: int
    """Its `id` in the journal. The page of a personal item is only in its holder's journal."""
    agency: bool
    """Whether it bears the Agency's logo, and so is always kept from run to run."""
    ally: bool
    may_pass: bool
    """Whether it is of a kind that can be passed to another agent."""
    powers: list[Power]


class Counter(TypedDict):
    """A state token, a resource or a track."""

    name: str
    title: str
    text: str
    look: str
    """A token's colour and pattern, such as "red dots". It is "" for anything else."""
    amount: int
    may_pass: bool
    """Whether it is of a kind that can be passed to another agent, one at a time."""


class Odds(TypedDict):
    """A roll before it is made, with its exact chances."""

    test: str
    """The test's label."""
    dice: str
    """How many dice are rolled, in words, such as "3 dice"."""
    powers: list[str]
    """The optional powers that this roll uses, in words, with their costs."""
    is_free: bool
    """Whether those powers cost nothing. They may still have to recharge."""
    win: float
    """The chance, from 0 to 1, that this one roll wins the test."""
    riposte: float
    """The chance, from 0 to 1, that skulls wound the roller."""
    hits: float
    """The mean number of hits."""


class Option(TypedDict):
    """Something that an agent can do."""

    move: str
    """The move's text, as it is sent."""
    label: str
    roll: NotRequired[Odds]
    """Only for a roll."""
    lp_lost: NotRequired[int]
    """Only for doing nothing: the LP that this costs, which is 0 where it is safe."""


class Choice(TypedDict):
    """Something that a card, receptacle, item or ally offers. Moves number them from 1."""

    label: str | None
    """Null for a secret choice whose condition this seat's agents there do not meet."""
    needs: Need | None
    """What is still lacking. Null if every living agent meets its condition, or it is `past`."""
    past: bool
    """Whether a success or a token that the team has won since has closed it."""
    open_to: list[int]
    """The agents who are in place and could take it, by their places in the view's `agents`."""
    cost: str
    """In words, or "" if it is free."""
    action: bool
    """Whether it takes the agent's action for a TU. Other choices are taken between TU."""
    used: bool
    """Whether it, or another on a card that allows only one, has been taken as often as it may."""
    taken: bool
    """Whether it is used because it was itself taken."""


class Test(TypedDict):
    """A test on a card: either a row of shields to break, or a check that one roll must pass."""

    label: str
    skills: list[int]
    """The skills that may be rolled, by their places in the view's `skills`."""
    shields: list[Shield]
    """Those that still stand, from the left. A check has none."""
    hits: int
    """The hits that a check needs in one roll, or 0 for a row of shields."""
    retry: bool
    """Whether a failed check may be tried again."""
    special: str
    """What a special shield does while it stands, in words."""
    who: Need | None
    """Who may try it. Null if every living agent meets that condition."""


class Card(TypedDict):
    """A card of the location's panorama, as far as this seat knows it."""

    back: str
    """The caption on its back, which everybody sees."""
    overlays: list[str]
    """Pictures to draw over its slice of the panorama, lowest first."""
    seal: Need | None
    """What an agent needs to step onto it. Null if it never had a seal."""
    open_to: list[int]
    """The living agents that its seal lets in, by their places in the view's `agents`."""
    read: bool
    """Whether anybody has read it, in any run."""
    page: int | None
    """Its face's `id` in the journal. Null if this seat has neither seen it nor been told of it."""
    padlock: bool
    """Whether it is known to hold an agent who steps onto it."""
    tested: bool
    """Whether its tests are won, or may not be tried again."""
    tests: list[Test]
    """Those that are open, once anybody has read it. Moves number them from 1."""
    choices: list[Choice]
    """Empty while `page` is null."""


class Space(TypedDict):
    """A place in the panorama where agents can stand."""

    letter: str
    """From "B" on. Card A is the location's own page."""
    card: Card | None
    """Null if the card has been removed."""


class Location(TypedDict):
    """Where the group is."""

    page: int
    """The `id` in the journal of its description and panorama."""
    name: str
    red: bool
    """Whether leaving it costs the rules' `red_tu` more."""
    entered: bool
    """Whether the agents have stepped onto its spaces."""
    spaces: list[Space]


class Agent(TypedDict):
    """A member of the team. A seat may run several."""

    name: str
    """Its receptacle's name, which moves use. It is "" until one is chosen."""
    seat: int
    body: Body | None
    """Null until a receptacle is chosen."""
    lp: int
    """0 while it is dead, and at the Base."""
    space: int | None
    """Where it stands, as a place in the location's `spaces`. Null if it is dead or not placed."""
    held: bool
    """Whether a padlock holds it."""
    owes: bool
    """Whether the game waits for this agent's move. It is false in a ballot."""
    back_at: int | None
    """If it is dead and will return in this run, the TU at which it does."""
    items: list[Item]
    counters: list[Counter]
    """Its own tokens and resources."""
    options: list[Option]
    """What it can do now, or once the group enters or spends a TU. Only its own seat is told."""
    choices: list[Choice]
    """Those of its receptacle, items and allies. Only its own seat is told."""
    may_pass_to: list[int]
    """The agents to whom this seat may now pass its belongings, by their places in `agents`."""


class Place(TypedDict):
    """A location on the plan."""

    name: str
    title: str
    number: int
    """From 1, in the order in which the places came onto the plan."""
    x: float
    """How far across the plan it lies, from 0 at the left to 100."""
    y: float
    """How far down the plan it lies, from 0 at the top to 100."""
    red: bool
    """Whether leaving it costs the rules' `red_tu` more."""
    here: bool
    visited: bool
    """Whether the group has been there, in any run."""


class Plan(TypedDict):
    """The map of the places that the group can travel to."""

    picture: Sheet | None
    places: list[Place]
    """These include the place where the group is."""
    cost: str
    """What travel from here costs, in words, such as "1 to 3 TU"."""
    held: bool
    """Whether a padlock keeps the group from travelling."""


class Vote(TypedDict):
    """What a seat has voted for."""

    move: str
    """The move's text. Sending the same text agrees with it."""
    label: str


class Roll(TypedDict):
    """Dice that have been rolled."""

    agent: int
    """The roller's place in the view's `agents`."""
    faces: list[Face]
    """After any re-rolls. A "double" is two hits."""
    hits: int
    """With powers counted."""
    skulls: int
    """With powers counted."""


class Puzzle(TypedDict):
    """An unsolved puzzle on which an agent stands."""

    space: int
    """Its card's place in the location's `spaces`."""
    question: str
    hints: list[str]
    """Those that have been asked for."""
    hints_left: int


class Note(TypedDict):
    """A line in the notebook that all seats share."""

    id: int
    """The number that the `erase` command takes."""
    seat: int
    """Who wrote it."""
    text: str


class PastRun(TypedDict):
    """A run that has ended."""

    ending: int
    """The `id` of its ending in the journal."""
    spent: int
    """The TU that it used."""
    bodies: list[str]
    """The name of each agent's receptacle at its end."""


class QueueStep(TypedDict):
    """One thing that the group did at one card, and can do again from the queue."""

    id: NotRequired[str]
    """What the `queue` command takes, such as "2.5" for run 2's fifth step. The queue omits it."""
    place: str
    """The location's title."""
    card: str
    """The caption on the card's back."""
    label: str
    """The test, choice or answer in words, or "" for reading the card."""
    useful: bool
    """Whether, as far as the team has seen, doing it again would give something that it lacks."""


class KnownRun(TypedDict):
    """What the group did in an earlier run, in order."""

    run: int
    steps: list[QueueStep]


class Debrief(TypedDict):
    """The figures of a finished mission."""

    runs: int
    spent: int
    """The TU used in all runs."""
    cards: int
    """How many cards the mission's locations have."""
    cards_read: int
    endings: int
    """How many endings the mission has."""
    endings_seen: int
    missed_places: list[str]
    """The titles of the locations never visited. They are told only after a win."""
    missed_items: list[str]
    """The titles of the items and allies never found. They are told only after a win."""
    given_up: bool
    """Whether a seat conceded, so that the last run has no ending."""


class Rules(TypedDict):
    """The dice and numbers that this game is played with. They never change during it."""

    action_die: list[Face]
    """The faces of each die that is rolled in a test."""
    travel_die: list[int]
    """The TU that travel may cost, each as likely: the Captain's die, or one number in low luck."""
    red_tu: int
    """The TU that leaving a red location adds to travel."""
    return_tu: int
    """A dead agent returns this many TU later, if more than that are left."""
    rest_lp: int
    """The LP lost by doing nothing on a test with a skull shield."""
    riposte_lp: int
    """The LP lost to a riposte."""
    heart_lp: int
    """The LP lost after a roll, for each heart shield that stands."""
    time_tu: int
    """The TU lost after a roll, for each time shield that stands."""
    longest_note: int
    """In characters."""
    longest_answer: int
    """In characters."""


class View(TypedDict):
    """What one seat, or a spectator, knows of a mission."""

    title: str
    phase: Phase
    """What is being decided. At the "base", seats choose receptacles. In a "ballot" they vote on
    what the group does next. In "placing" each agent picks a space, and in "actions" it acts for
    the TU just spent. In "breaking" a roller picks a shield to break, and in "returning" a dead
    agent picks a space."""
    run: int
    """Which try at the mission this is, from 1."""
    visit: int
    """A number that grows with each change of location, and with each run."""
    tu: int
    """The TU left. The run fails at 0."""
    allowance: int
    """The TU that this run started with."""
    timers: list[int]
    """The TU at which something is due to happen."""
    captain: int
    """The seat of the Time Captain, whose vote settles a tie."""
    skills: list[str]
    """The titles of the mission's skills."""
    base: list[int]
    """The briefing's cards, by their `id` in the journal."""
    receptacles: list[Body]
    """At the Base, those on offer, taken or not. Elsewhere it is empty."""
    agents: list[Agent]
    counters: list[Counter]
    """The group's tokens and tracks."""
    plan: Plan
    location: Location | None
    """Null at the Base, and until the group has arrived somewhere."""
    votes: list[Vote | None]
    """By seat, with null for a seat that has not voted."""
    proposer: int | None
    """The seat that voted first in this ballot."""
    roll: Roll | None
    """The last roll in this location."""
    puzzles: list[Puzzle]
    said: list[int]
    """The passages and items that came up since the last TU was spent, by `id` in the journal."""
    journal: list[Page]
    """All that this seat has seen or been told, in any run, in the order in which it was found."""
    notes: list[Note]
    past: list[PastRun]
    known: list[KnownRun]
    """The last few runs, whose steps can be queued."""
    queue: list[QueueStep]
    """The steps that a vote to `replay` would play."""
    queue_tu: int | None
    """The TU that playing the queue would likely take, by what this seat knows. Null unless the
    group could vote for that now, and for a spectator."""
    debrief: Debrief | None
    """Null until the game is over."""
    rules: Rules
