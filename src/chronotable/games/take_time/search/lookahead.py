"""Tries a seat's moves on imagined deals, with imagined partners following the plan from there."""

from typing import Final

from mypy_extensions import i64

from chronotable.games.take_time.rules import moves
from chronotable.games.take_time.rules.cards import NONE, SEGMENTS, distance, excess, value_of
from chronotable.games.take_time.rules.state import TakeTimeState
from chronotable.games.take_time.search.beliefs import Beliefs
from chronotable.games.take_time.search.follower import WHIMS, Follower
from chronotable.games.take_time.search.ghosts import Ghosts
from chronotable.games.take_time.search.habits import CARELESS, EXACT
from chronotable.games.take_time.search.playout import Playout
from chronotable.games.take_time.search.reward import Reward
from chronotable.kernel.chance import Chance

_GRADE: Final = 0.02  # among failures, a near miss is still the better bet
_OVERHEAD: Final = 5  # setting a deal up and judging it, in turns
_FEWEST_DEALS: Final = 4
_SURE: Final = 60  # deals in a row that the plan's own move passes
# What a move must gain to be worth puzzling partners: at first, in deals, and then for each deal.
_DOUBT: Final = 1.5
_ODDNESS: Final = 0.02
_MISLEADING: Final = 0.01
# A follower lays the last card on its ghost, but a player who thinks may find a better place.
_OWN_RESCUE: Final = 0.6
_PARTNERS_RESCUE: Final = 0.3


class Option:
    """`oddness` runs from 0, for the plan's own move, to 1 for one that the plan cannot explain."""

    def __init__(self, move: i64, card: i64, segment: i64, up: bool) -> None:
        self.move = move
        self.card = card
        self.segment = segment
        self.up = up
        self.oddness = 0.0
        self.misleads: i64 = 0  # how far a face-down card is from what partners will take it for
        self.deals: i64 = 0
        self.passes: i64 = 0
        self.worth = 0.0

    def merit(self) -> float:
        mean = (self.worth - _DOUBT * self.oddness) / float(self.deals)
        return mean - _ODDNESS * self.oddness - _MISLEADING * float(self.misleads)


class Lookahead:
    """`world` fits the seat's knowledge, with the plan's Hand. `options[0]` is the plan's move."""

    def __init__(
        self, ghosts: Ghosts, pins: list[int], world: TakeTimeState, seat: i64, chance: Chance
    ) -> None:
        self.world: Final = world
        self.seat: Final = seat
        self.chance: Final = chance
        self.follower: Final = Follower(world.face.clock, ghosts)
        self.beliefs: Final = Beliefs(world, seat, chance, self.follower)
        reward = Reward(world.face.hand, pins, _GRADE)
        self.playout: Final = Playout(world, self.follower, reward)
        self.options: list[Option] = []
        if world.current == NONE:
            self._list_starts()
        elif world.given == NONE:
            self._list_cards()
        else:
            self._list_places()
        self.options.sort(key=lambda option: option.oddness)

    def _list_starts(self) -> None:
        should = self.world.values_held(self.seat) & self.follower.ghosts.openers != 0
        for move in [moves.START, moves.WAIT]:
            self.options.append(option := Option(move, NONE, NONE, False))
            option.oddness = 0.0 if should == (move == moves.START) else 0.3

    def _list_places(self) -> None:
        world, follower, segments = self.world, self.follower, self.world.open_segments()
        up, card = world.shown >> world.given & 1 == 1, world.deck[world.given]
        costs: list[float] = []
        for segment in range(i64(SEGMENTS)):
            if segments >> segment & 1:
                self.options.append(Option(moves.PLACE + segment, NONE, segment, up))
                is_next = segment == follower.first_open(segments)
                costs.append(follower.cost(EXACT, card, segment) if up else float(not is_next))
        for at, option in enumerate(self.options):
            option.oddness = 0.0 if at == costs.index(min(costs)) else 0.5

    def _list_cards(self) -> None:
        world, follower, segments = self.world, self.follower, self.world.open_segments()
        playable, to_come = world.playable(self.seat), world.dealt - world.face.turn - 1
        strict: list[float] = []
        loose: list[float] = []
        for slot in range(world.dealt):
            for segment in range(i64(SEGMENTS)):
                if playable >> slot & segments >> segment & 1:
                    card: i64 = world.deck[slot]
                    up = world.allowance > 0 and follower.shows(EXACT, card, segment, segments)
                    # With a reveal for every card that is still to come, there is none to save.
                    up = up or world.allowance >= to_come > 0
                    self.options.append(self.option_of(card, segment, up))
                    strict.append(follower.cost(EXACT, card, segment))
                    loose.append(follower.cost(CARELESS, card, segment))
        own, least = strict.index(min(strict)), min(loose)
        for at, option in enumerate(self.options):
            option.oddness = 0.0 if at == own else 0.3 + 0.7 * min(loose[at] - least, 10.0) / 10.0

    def option_of(self, card: i64, segment: i64, up: bool) -> Option:
        world = self.world
        if world.face.clock.hand_over:
            blind = self.follower.first_open(world.open_segments())
            return Option(moves.give(card, up), card, segment if up else blind, up)
        option = Option(moves.play(card, up, segment), card, segment, up)
        if not up and world.dealt - world.face.turn > 1:
            option.misleads = excess(
                distance(value_of(card), self.follower.spots.wants[segment]), 1
            )
        return option

    def search(self, turns: i64) -> Option:
        """Successive halving. `turns` is how many cards may be placed in imagination."""
        games = turns // (self.world.dealt - self.world.face.turn + _OVERHEAD)
        field = self.options[: max(2, games // (4 * _FEWEST_DEALS))]
        rounds: i64 = 1
        while 1 << rounds < len(field):
            rounds += 1
        for _ in range(rounds):
            self.compare(field, max(_FEWEST_DEALS, games // (rounds * (len(field) + 2))))
            field.sort(key=lambda option: -option.merit())
            field = field[: (len(field) + 1) // 2]
            if field[0] is self.options[0] and field[0].passes == field[0].deals >= _SURE:
                break
        return field[0]

    def compare(self, options: list[Option], deals: i64) -> None:
        """Tries each of them on the same deals, with the same partners in the same mood."""
        world, playout = self.world, self.playout
        for _ in range(deals):
            self.beliefs.draw()
            playout.deal(self.beliefs.deck, 0)
            team, mood = self.beliefs.team(), self.chance.below(WHIMS)
            for option in options:
                playout.begin()
                if option.move == moves.START:
                    playout.seat = self.seat
                elif option.move == moves.WAIT:
                    playout.start_among(world.acting & ~(1 << self.seat))
                else:
                    card = playout.deck[world.given] if option.card == NONE else option.card
                    playout.lay(card, option.up, option.segment)
                was_last = playout.turn == world.dealt
                option.worth += playout.finish(team, mood)
                option.deals += 1
                if playout.reward.passed:
                    option.passes += 1
                elif not was_last and playout.could_be_saved():
                    option.worth += _OWN_RESCUE if playout.seat == self.seat else _PARTNERS_RESCUE
