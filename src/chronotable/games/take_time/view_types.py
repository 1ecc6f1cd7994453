"""An attempt as one seat sees it. Seats count from 0; segments, columns and turns from 1."""

from typing import Literal

from typing_extensions import TypedDict

Phase = Literal["discussion", "who-starts", "placement", "hand-over", "judging", "over"]
Ending = Literal["resolution", "stuck", "conceded"]
IconKind = Literal[
    "cards", "only-solar", "only-lunar", "only-both", "total", "near", "no",
    "highest", "highest-solar", "highest-lunar", "lowest", "lowest-solar", "lowest-lunar",
    "1st", "2nd", "3rd", "last", "draw", "turn-cw", "turn-ccw", "closed",
    "cloud", "bird-cw", "bird-ccw", "first-cards", "second-hand",
    "no-cap", "everywhere", "difference", "equal", "apart", "spread", "shrinking",
    "no-face-up", "fewer-reveals", "play-highest", "play-lowest", "play-leftmost", "play-solar",
    "hand-over", "loose-second-hand", "bird-start", "must-cross", "no-cross", "loose-bird",
]  # fmt: skip


class Card(TypedDict):
    """A card. Its back shows its colour to everyone."""

    colour: Literal["S", "L"]
    """Solar or Lunar."""
    value: int | None
    """From 1 to 12, or null if the viewer has not seen it."""
    up: bool
    """Whether it was played face up."""


class PlacedCard(Card):
    """A card that lies at a segment."""

    seat: int
    """Whose hand it came from."""
    turn: int
    """Its place in the order of play."""


class Icon(TypedDict):
    """One of a clock's own rules."""

    kind: IconKind
    numbers: list[int]
    """The numbers in its phrase in the pack, in order: 8 and 12 for `total 8..12`."""
    column: int | None
    """The column of the dial that it is printed on, or null for a rule of the whole clock."""
    token: str | None
    """The title of the token that added it, if one did."""
    text: str
    """The rule, in English."""


class Clock(TypedDict):
    """The clock being played, with its tokens. It never changes during an attempt."""

    id: str
    """Such as `I-1`."""
    title: str | None
    chapter: str
    """The title of its chapter."""
    note: str
    """The chapter's note to the players."""
    judged: list[str]
    """Its tokens' rules in free text, which the players judge."""
    loose_hand: bool
    """Whether the team chooses where the Hand goes."""
    second_hand_starts: list[int]
    """The segments, of the first three, on which the Second Hand may start. Empty without one."""
    icons: list[Icon]


class Seat(TypedDict):
    """One player's cards."""

    looked: bool
    """Whether the player has looked at their cards, and so must be silent."""
    hand: list[Card]
    """From left to right, which is the order that they arrived in."""
    late: list[Card]
    """With two players, the cards that are dealt but not yet picked up."""


class Flight(TypedDict):
    """A move of the Sand Bird."""

    steps: int
    """How many segments it flies. Clockwise is positive."""
    to: int
    """The segment where it lands."""
    crosses: bool
    """Whether it passes the Hand on the way."""


class DialTurn(TypedDict):
    """A turn of the dial."""

    steps: int
    """Clockwise is positive."""
    hand: int
    """The segment just after the Hand, once the dial has turned."""


class Segment(TypedDict):
    """One of the six places for cards. Segments stay put when the dial turns."""

    cards: list[PlacedCard]
    """In the order that they were placed."""
    column: int
    """The column of the dial that is at this segment now. That column's icons apply here."""
    blocked: str | None
    """Why the next card cannot go here, in English. Null if it can, or if nobody is placing."""
    flight: Flight | None
    """How a card placed here would move the Sand Bird, if it would."""
    dial_turn: DialTurn | None
    """How a card placed here would turn the dial, if it would."""


class Check(TypedDict):
    """One rule, as it was judged when the cards were turned over."""

    rule: str
    """What the rule asks for, in English."""
    segments: list[int]
    """The segments that it is about, or that break it. Empty for the clock as a whole."""
    holds: bool
    finding: str
    """What the cards show instead, in English. Empty if the rule holds."""


class Verdict(TypedDict):
    """The judgement of a finished layout."""

    passed: bool
    in_order: bool
    """Whether `ranks` never fall, clockwise from `start`."""
    start: int
    """The segment that the order is read from. A loose Hand may have moved to suit the cards."""
    totals: list[int]
    """Each segment's total."""
    ranks: list[int]
    """For each segment, the number that must never fall: its total, or if the view has
    `by_difference`, its high card minus its low card."""
    checks: list[Check]
    """The clock's own rules, kept or not, and each general rule that is broken."""


class Pin(TypedDict):
    """What the team has pinned on a segment during the discussion. It binds nobody."""

    target: int | None
    """The total to aim for."""
    note: str


class Constants(TypedDict):
    """The numbers in the rules. They never change during an attempt."""

    cap: int | None
    """The highest total that a segment may have, or null if this clock has no limit."""
    late_after: int
    """With two players, the late cards are picked up once this many cards are placed."""
    highest_target: int
    """The highest total that can be pinned."""
    longest_note: int
    """The most characters in a pinned note."""


class View(TypedDict):
    """All that one seat, or a spectator, knows of an attempt."""

    clock: Clock
    by_difference: bool
    """Whether segments are put in order by high card minus low card, and not by total."""
    phase: Phase
    """In `hand-over`, a player is placing the card that their neighbour chose. In `judging`, the
    layout passes, all cards are seen, and the players say whether they kept the judged rules."""
    current: int | None
    """The seat whose turn it is. Null until someone starts, and after the last card."""
    allowance: int
    """How many more cards the team may place face up."""
    dial: int
    """How many steps the dial has turned in all. Clockwise is positive."""
    hand: int
    """The segment just after the Hand, the pointer where the rising order starts."""
    hand_placed: bool
    """Whether a player has put a loose Hand somewhere."""
    hand_may_move: bool
    """Whether the Hand can still move, either now or when the cards are turned over."""
    may_put_hand: bool
    """Whether the command `hand SEGMENT` is allowed now."""
    second_hand: int | None
    """One of the two segments that the Second Hand closes, or null if there is none."""
    second_hand_closes: list[int]
    """Both of those segments."""
    second_hand_places: list[int]
    """The segments for which the command `second SEGMENT` is allowed now."""
    bird: int | None
    """The segment where the Sand Bird is, or null if there is none."""
    may_put_bird: bool
    """Whether the command `bird SEGMENT` is allowed now."""
    bird_put: int | None
    """The segment where the team chose to start it, if it did."""
    crossings: int
    """How many times the Sand Bird has crossed the Hand."""
    seats: list[Seat]
    segments: list[Segment]
    """Clockwise, from segment 1."""
    dead_ends: list[int]
    """For the seat that is to place: the open segments at which a card would leave the Sand Bird
    no path that passes the clock."""
    given: Card | None
    """In `hand-over`, the card that waits to be placed."""
    undealt: int
    """How many cards are left in the deck."""
    next_draw: Card | None
    """On a clock where cards are drawn, the back of the deck's top card."""
    ended_by: Ending | None
    """`resolution` if every card was placed and judged, `stuck` if a player had no legal move, and
    `conceded` if the team gave up. Null until the attempt is over."""
    verdict: Verdict | None
    """Null unless the attempt ended by `resolution`."""
    plan: list[Pin]
    """One for each segment."""
    constants: Constants
