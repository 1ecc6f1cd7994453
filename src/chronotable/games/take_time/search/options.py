"""The moves that a seat weighs, each with what the plan and the bots' practice say of it."""

from math import sqrt
from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS
from chronotable.games.take_time.search.departures import ANY_DEPARTURE
from chronotable.games.take_time.search.habits import EXACT
from chronotable.games.take_time.search.policy import Policy
from chronotable.games.take_time.search.reading import HANDED
from chronotable.games.take_time.search.team import Team

_UNPLANNED_START: Final = -2.0  # its score


class Option:
    """With Hand-over, the giver's `segment` is the one meant, and the receiver's `card` is NONE."""

    def __init__(self, move: i64, card: i64, segment: i64, up: bool) -> None:
        self.move: Final = move
        self.card: Final = card
        self.segment: Final = segment
        self.up: Final = up
        self.score = 0.0  # how well practice likes it
        self.is_planned = False
        self.cost = 0.0  # of puzzling partners
        self.deals: i64 = 0
        self.passes: i64 = 0
        # Over the deals, its worth less that of the move that it is compared with, and the squares.
        self.gains = 0.0
        self.squares = 0.0

    def error(self) -> float:
        """Of `gains`. A few deals alike prove little."""
        return sqrt(self.squares - self.gains * self.gains / float(self.deals + 1) + 0.5)


def starts(team: Team, seat: i64) -> list[Option]:
    should = team.playout.values_held(seat) & team.playout.spots.ghosts.openers != 0
    listed = [Option(moves.START, NONE, NONE, False), Option(moves.WAIT, NONE, NONE, False)]
    planned, other = listed if should else listed[::-1]
    planned.is_planned, other.score, other.cost = True, _UNPLANNED_START, ANY_DEPARTURE
    return listed


def places(team: Team, policy: Policy) -> list[Option]:
    """For the card that was handed over."""
    playout = team.playout
    policy.survey(playout.following(playout.seat), False)
    card, planned = policy.handed_card(), playout.spots.first_open(playout.open)
    if playout.is_up:
        planned = team.departures.segment_for(card)
    listed: list[Option] = []
    for segment in range(i64(SEGMENTS)):
        if playout.open >> segment & 1:
            listed.append(option := Option(moves.PLACE + segment, NONE, segment, playout.is_up))
            option.score = policy.score_at(card, policy.reading.place(segment))
            option.is_planned = segment == planned
            if policy.reading.has_ghosts and not option.is_planned:
                option.cost = ANY_DEPARTURE
    return listed


def cards(team: Team, policy: Policy) -> list[Option]:
    playout = team.playout
    playout.offer()
    team.departures.survey()
    policy.survey(playout.seat, playout.clock.hand_over)
    may_show = playout.allowance > 0
    listed: list[Option] = []
    for index in range(playout.offers):
        card = playout.offered[index]
        for segment in range(i64(SEGMENTS)):
            if playout.open >> segment & 1:
                place = i64(HANDED) if playout.clock.hand_over else policy.reading.place(segment)
                score = policy.score_of(card) + policy.score_at(card, place)
                shows = policy.score_of_showing(card, place) if may_show else 0.0
                for up in [False, True] if may_show else [False]:
                    listed.append(option := _laying(team, policy, card, segment, up))
                    option.score = score + min(0.0, shows if up else -shows)
                if playout.clock.hand_over:
                    break
    return listed


def _laying(team: Team, policy: Policy, card: i64, segment: i64, up: bool) -> Option:
    playout, departures = team.playout, team.departures
    move = moves.play(card, up, segment)
    if playout.clock.hand_over:
        move = moves.give(card, up)
        segment = departures.segment_for(card) if up else playout.spots.first_open(playout.open)
    option = Option(move, card, segment, up)
    if policy.reading.has_ghosts:
        may_be_read = playout.allowance > 0 and playout.dealt - playout.turn > 1
        is_due = may_be_read and team.follower.shows(EXACT, card, segment, playout.open)
        option.is_planned = departures.is_planned(card, segment) and (up or not is_due)
        option.cost = departures.cost(card, up, segment)
    return option
