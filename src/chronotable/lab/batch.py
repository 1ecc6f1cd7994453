"""Many games between bots. Each game depends only on the batch's seed and its own number."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from chronotable.kernel.bot import Bot
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.spread import spread


@dataclass
class Tally:
    """`wins` and `played` have a count for each bot named."""

    wins: list[int]
    played: list[int]
    games: int = 0
    truncated: int = 0
    decisions: int = 0

    def add(self, other: "Tally") -> None:
        self.wins = [a + b for a, b in zip(self.wins, other.wins, strict=True)]
        self.played = [a + b for a, b in zip(self.played, other.played, strict=True)]
        self.games += other.games
        self.truncated += other.truncated
        self.decisions += other.decisions


@dataclass(frozen=True)
class Batch:
    """One bot fills every seat, and counts seat 0's wins. Several rotate through the seats."""

    game: Game
    bots: Sequence[str]
    seed: int

    def run(self, games: int, workers: int | None = None) -> Iterator[Tally]:
        """The running tally, as chunks of games finish."""
        for level in self.bots:
            self.game.bot(level, 0)  # an unknown name fails here, before any worker starts
        total = self.tally(range(0))
        yield total
        for part in spread(self.tally, games, workers):
            total.add(part)
            yield total

    def seating(self, number: int) -> list[int]:
        """For each seat of a game, which of the bots named sits there."""
        return [(seat + number) % len(self.bots) for seat in range(self.game.players)]

    def play(self, number: int) -> State:
        bots = [
            self.game.bot(self.bots[entrant], seed_for(self.seed, number, seat))
            for seat, entrant in enumerate(self.seating(number))
        ]
        return play_out(self.game.start(seed_for(self.seed, number)), bots)

    def tally(self, numbers: range) -> Tally:
        tally = Tally([0] * len(self.bots), [0] * len(self.bots))
        for number in numbers:
            state = self.play(number)
            counted = self.seating(number) if len(self.bots) > 1 else [0]
            for entrant in set(counted):
                tally.played[entrant] += 1
            for entrant in {e for e, won in zip(counted, state.returns, strict=False) if won}:
                tally.wins[entrant] += 1
            tally.games += 1
            tally.truncated += state.is_truncated
            tally.decisions += state.moves_made
        return tally


def play_out(state: State, bots: Sequence[Bot]) -> State:
    """Plays a state to its end, with one bot for each seat."""
    while not state.is_over:
        seat = state.to_act[0]
        state.apply(seat, bots[seat].choose(state, seat))
    return state


def seed_for(*parts: int | str) -> int:
    """Unrelated seeds for different parts, so that neighbouring batches share no game."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=16).digest())
