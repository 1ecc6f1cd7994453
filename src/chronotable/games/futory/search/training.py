"""Whole wars between policies: to score a plan, and to teach the evaluation."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.rules.state import WarState, begin
from chronotable.games.futory.search.evaluation import Network, Sample
from chronotable.games.futory.search.features import Features
from chronotable.games.futory.search.policy import Policy
from chronotable.games.futory.search.weighing import is_at_rest, worth_weighing
from chronotable.kernel.chance import Chance, seeded

_LONGEST_LESSON: Final = 35  # in turns for each player
_LAMBDA: Final = 0.7
_MEMORY: Final = 100_000
_RANDOM_MOVES: Final = 0.02  # how often a lesson's move is made at random


def wins(
    cards: CardSet, players: i64, policy: Policy, field: list[Policy], seeds: list[int]
) -> i64:
    """The wars that a policy wins, one for each seed, against opponents drawn from a field."""
    won: i64 = 0
    for seed in seeds:
        chance = seeded(seed)
        policies = [policy] + [field[chance.below(len(field))] for _ in range(players - 1)]
        war = begin(cards, players, chance, None)
        while not war.is_over:
            war.make(policies[war.decider()].move(war))
        won += war.winners & 1
    return won


def wins_in_style(
    cards: CardSet,
    policy: Policy,
    field: list[Policy],
    seeds: list[int],
    liked: i64,
    least: i64,
    needed: i64,
) -> float:
    """As `wins` for two, but a war counts whole only if the policy bought `least` liked cards.

    It counts for nothing unless every needed pile was bought from and put to use. Piles are one
    bit each.
    """
    total = 0.0
    for seed in seeds:
        chance = seeded(seed)
        opponent = field[chance.below(len(field))]
        war = begin(cards, 2, chance, None)
        count: i64 = 0
        bought: i64 = 0
        used: i64 = 0
        while not war.is_over and war.turn <= _LONGEST_LESSON * war.players:
            is_own = war.decider() == 0
            move = (policy if is_own else opponent).move(war)
            if is_own and m.act_of(move) == m.BUY:
                pile = m.card_of(cards, move).bit
                bought |= pile
                count += 1 if pile & liked else 0
            if is_own:
                used |= put_to_use(cards, move)
            war.make(move)
        if war.winners & 1 and bought & used & needed == needed:
            share = float(count + 1) / float(least + 1)
            total += min(share * share, 1.0)  # squared, or a plan would rather win out of style
    return total


def put_to_use(cards: CardSet, move: i64) -> i64:
    """The bit of the pile whose card a move puts to use, or 0. Some cards need only be bought."""
    if not m.names_card(move):
        return 0
    card = m.card_of(cards, move)
    act: i64 = m.BUY
    if card.kind == v.CREATURE:
        act = m.SUMMON
    elif card.kind == v.ARTIFACT:
        act = m.PLAY
    elif card.kind == v.LANDMARK and card.action is not None:
        act = m.USE
    return card.bit if m.act_of(move) == act else 0


class Learner:
    """Temporal-difference learning, with old positions replayed in random order."""

    def __init__(self, cards: CardSet, weights: vec[float], luck: Chance) -> None:
        self.cards = cards
        self.network = Network(weights)
        self.features = Features(cards)
        self.luck = luck
        self.memory: list[Sample] = []

    def lesson(self, policies: list[Policy], rate: float) -> None:
        """Watches one war, and learns from as many remembered positions as it showed."""
        war = begin(self.cards, len(policies), seeded(self.luck.below(1 << 30)), None)
        trails: list[list[Sample]] = [[] for _ in policies]
        while not war.is_over and war.turn <= _LONGEST_LESSON * war.players:
            if self.luck.fraction() < _RANDOM_MOVES:
                moves = worth_weighing(war)
                war.make(moves[self.luck.below(len(moves))], 1)
            else:
                war.make(policies[war.decider()].move(war), 1)
            if is_at_rest(war):
                self._note(war, trails)
            war.play_on()
        noted: i64 = 0
        time_left = float(sum([player.time for player in war.seats]))
        for player in war.seats:
            trail = trails[player.seat]
            # A winner has all the time that is left. A war cut short is shared out likewise.
            self._remember(trail, float(player.time) / time_left)
            noted += len(trail)
        for _ in range(noted):
            self.network.learn(self.memory[self.luck.below(len(self.memory))], rate)

    def _note(self, war: WarState, trails: list[list[Sample]]) -> None:
        for player in war.seats:
            if player.is_in():
                self.features.read(war, player)
                trails[player.seat].append(Sample(self.features))

    def _remember(self, trail: list[Sample], outcome: float) -> None:
        for sample in trail[::-1]:
            sample.target = outcome
            outcome = _LAMBDA * outcome + (1.0 - _LAMBDA) * self.network.predict(sample)
            if len(self.memory) < _MEMORY:
                self.memory.append(sample)
            else:
                self.memory[self.luck.below(_MEMORY)] = sample
