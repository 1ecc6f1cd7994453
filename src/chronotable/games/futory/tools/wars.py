"""Wars between bots, as they come and with one seat's hand forced."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from chronotable.games.futory.bots.planners import EasyBot
from chronotable.games.futory.game import Futory
from chronotable.games.futory.rules import moves as m
from chronotable.games.futory.rules.cards import Card
from chronotable.games.futory.rules.state import WarState
from chronotable.games.futory.search.policy import follow
from chronotable.games.futory.search.saving_up import is_purchase, towards
from chronotable.kernel.bot import Bot
from chronotable.kernel.chance import seeded
from chronotable.kernel.state import State
from chronotable.lab.batch import seed_for
from chronotable.packs.pack import Pack
from chronotable.workshop.kept_games import KeptGame, film

_SAVING_TURNS = 40  # turns of their own for which a player saves up for a forced card


@dataclass(frozen=True)
class WarSummary:
    """One war. Places count from the player who moved first."""

    winner: int | None
    turns: int
    margin: int
    """The winner's Time Points at the end."""
    deficit: int
    """The furthest that the winner was ever behind."""
    bought: list[frozenset[str]]


@dataclass(frozen=True)
class Experiment:
    """Whether the tested seat won the same deal as it came, and with each card banned or forced."""

    summary: WarSummary
    won: bool
    banned: dict[str, bool] = field(default_factory=dict)
    forced: dict[str, tuple[bool, bool]] = field(default_factory=dict)
    """Whether it won, and whether it got the card."""


@dataclass(frozen=True)
class Wars:
    game: Futory
    level: str
    seed: int
    keys: Sequence[str] = ()

    def summary(self, number: int) -> WarSummary:
        return self._fight(number)[0]

    def experiment(self, number: int) -> Experiment:
        """Each place in the turn order takes its share of being tested."""
        summary = self.summary(number)
        place = number % self.game.players
        result = Experiment(summary, summary.winner == place)
        for key in self.keys:
            card = self.game.cards.by_key[key]
            # A ban steps in only when the seat would buy the card, so otherwise nothing changes.
            banned = (
                self._fight(number, place, ban=card)[0] if key in summary.bought[place] else summary
            )
            forced = self._fight(number, place, force=card)[0]
            result.banned[key] = banned.winner == place
            result.forced[key] = forced.winner == place, key in forced.bought[place]
        return result

    def replay(self, title: str, pack: Pack, number: int) -> KeptGame:
        moves = iter(self._fight(number)[1])

        def mover(state: State) -> tuple[int, str] | None:
            seat, move = state.to_act[0], next(moves, None)
            return None if move is None else (seat, state.notation(seat, move))

        return film(title, pack, self.game, seed_for(self.seed, number), mover)

    @cached_property
    def _bot(self) -> Bot:
        return self.game.bot(self.level, self.seed)

    def _choose(self, war: WarState) -> int:
        if isinstance(self._bot, EasyBot):
            # A plan reads only its own hand, so it needs no redeal, which is most of the cost.
            return follow(war, self._bot.plan)
        return self._bot.choose(war, war.decider())

    def _fight(
        self, number: int, place: int = -1, *, ban: Card | None = None, force: Card | None = None
    ) -> tuple[WarSummary, list[int]]:
        war = self.game.set_up(seeded(seed_for(self.seed, number)), None)
        first, players = war.active.seat, self.game.players
        bought: list[set[str]] = [set() for _ in range(players)]
        behind, made, turn = [0] * players, [], 0
        while not war.is_over:
            own = (war.decider() - first) % players
            move = self._choose(war)
            if own == place and ban and is_purchase(move) and m.card_of(war.cards, move) is ban:
                move = self._without(war, ban.bit)
            elif own == place and force and force.key not in bought[own]:
                move = self._saving(war, force, move)
            if is_purchase(move):
                bought[own].add(m.card_of(war.cards, move).key)
            made.append(move)
            war.apply(war.decider(), move)
            if war.turn != turn:
                turn, times = war.turn, [player.time for player in war.seats]
                behind = [
                    max(worst, max(times) - t) for worst, t in zip(behind, times, strict=True)
                ]
        piles = [frozenset(keys) for keys in bought]
        if not war.winners:
            return WarSummary(None, war.turn, 0, 0, piles), made
        seat = war.returns.index(1)
        return WarSummary(
            (seat - first) % players, war.turn, war.seats[seat].time, behind[seat], piles
        ), made

    def _without(self, war: WarState, piles: int) -> int:
        """The bot's move if these piles were not for sale."""
        twin = war.twin()
        twin.on_sale &= ~piles
        return self._choose(twin)

    def _saving(self, war: WarState, card: Card, move: int) -> int:
        """The bot still fights, and takes free cards, but spends only on its way to this one."""
        if not war.on_sale & card.bit or war.turn > _SAVING_TURNS * self.game.players:
            return move
        step = towards(war, card, war.options())
        if step is not None:
            return step
        if is_purchase(move) and m.card_of(war.cards, move).need:
            return self._without(war, sum(pile.bit for pile in war.cards.piles if pile.need))
        return move
