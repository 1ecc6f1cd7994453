"""A clock with its tokens, in the form that play needs. It never changes once it is built."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, excess
from chronotable.games.take_time.rules.resolution import Rule

DEALT: Final = 12
FORCED_TURNS: Final = ("1st", "2nd", "3rd")
SECOND_HAND_STARTS: Final = 3  # it closes opposite segments, so six places are three

ANY_CARD: Final = 0
HIGHEST_FIRST: Final = 1
LOWEST_FIRST: Final = 2
LEFTMOST_FIRST: Final = 3
SOLAR_FIRST: Final = 4


class Clock:
    """Icons are printed on the dial's columns. Until the dial turns, column k is segment k."""

    def __init__(self, name: str, loose_hand: bool) -> None:
        self.name = name
        self.loose_hand = loose_hand
        self.lock_hand = False
        self.picture = "{}"  # JSON for the board, kept as text so that no view can alter it

        self.rules: list[Rule] = []
        self.judged: list[str] = []  # rules in free text
        self.has_cap = True
        self.by_difference = False
        self.shrinking_highs = False

        self.face_up = True
        self.fewer_reveals: i64 = 0
        self.play_order: i64 = ANY_CARD
        self.hand_over = False
        self.forced = [NONE] * len(FORCED_TURNS)
        self.last: i64 = NONE
        self.closed: i64 = 0  # columns, one bit each
        self.draws: i64 = 0
        self.dial_steps = [0] * SEGMENTS  # clockwise is positive, here and for the bird
        self.second_hand_starts: list[int] = []

        self.bird_start: i64 = NONE
        self.bird_starts_from_hand = False
        self.loose_bird = False  # the team chooses its start
        self.bird_steps = [0] * SEGMENTS
        self.may_cross = True
        self.crossings_needed: i64 = 0

    def __getnewargs__(self) -> tuple[object, ...]:
        return self.name, self.loose_hand

    def allowance(self, players: i64, bonus: i64) -> i64:
        """How many cards the team may place face up."""
        if not self.face_up:
            return 0
        return excess(players, self.fewer_reveals) + bonus

    def bird_starts(self) -> list[int]:
        """Those that the team may choose from, or just NONE."""
        return list(range(SEGMENTS)) if self.loose_bird else [NONE]

    def dial_turns(self) -> bool:
        return any(self.dial_steps)

    def hand_moves_at_resolution(self) -> bool:
        return self.loose_hand and not self.lock_hand and self.bird_start == NONE
