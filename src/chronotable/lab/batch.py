"""Many games between bots. Each game depends only on the batch's seed and its own number."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property

from chronotable.kernel.bot import Bot
from chronotable.kernel.game import Game
from chronotable.kernel.state import State
from chronotable.lab.entrants import Entrant
from chronotable.lab.errors import BotFault
from chronotable.lab.match import seed_for, until_fault
from chronotable.lab.parallel import in_parallel
from chronotable.lab.referee import MOVE_SECONDS, Forfeits, Referee, add_forfeits
from chronotable.packs.pack import Pack

__all__ = ["Batch", "Tally", "play_out", "seed_for"]


@dataclass
class Tally:
    """`wins` and `played` have a count for each bot named."""

    wins: list[int]
    played: list[int]
    games: int = 0
    truncated: int = 0
    decisions: int = 0
    forfeits: Forfeits = field(default_factory=dict)

    def add(self, other: "Tally") -> None:
        self.wins = [a + b for a, b in zip(self.wins, other.wins, strict=True)]
        self.played = [a + b for a, b in zip(self.played, other.played, strict=True)]
        self.games += other.games
        self.truncated += other.truncated
        self.decisions += other.decisions
        add_forfeits(self.forfeits, other.forfeits)


@dataclass(frozen=True)
class Batch:
    """One bot fills every seat, and counts seat 0's wins. Several rotate through the seats."""

    game: Game
    bots: Sequence[Entrant]
    seed: int
    pack: Pack | None = None
    """The game's pack, if its records are wanted."""
    move_seconds: float = MOVE_SECONDS

    def run(
        self,
        games: int,
        workers: int | None = None,
        cluster: str | None = None,
        keep: Callable[[bytes], object] | None = None,
    ) -> Iterator[Tally]:
        """The running tally, as chunks of games finish. `keep` gets their records as JSON Lines.

        A fault that is no forfeit is raised once every game before it is counted.
        """
        for level in self.bots:
            if isinstance(level, str):
                self.game.bot(level, 0)  # an unknown name fails here, before any worker starts
        total = self.tally(range(0))
        yield total
        with closing(in_parallel(self._play_chunk, games, workers, cluster)) as chunks:
            for tally, records, fault in chunks:
                if keep:
                    keep(records)
                total.add(tally)
                yield total
                if fault:
                    raise fault

    def seating(self, number: int) -> list[int]:
        """For each seat of a game, which of the bots named sits there."""
        return [(seat + number) % len(self.bots) for seat in range(self.game.players)]

    def tally(self, numbers: range) -> Tally:
        tally, _, fault = self._play_chunk(numbers)
        if fault:
            raise fault
        return tally

    @cached_property
    def _referee(self) -> Referee:
        return Referee(self.game, self.bots, self.seed, self.pack, self.move_seconds)

    def _play_chunk(self, numbers: range) -> tuple[Tally, bytes, BotFault | None]:
        tally = Tally([0] * len(self.bots), [0] * len(self.bots))
        lines: list[bytes] = []

        def count(number: int) -> None:
            state, forfeits, record = self._referee.play(self.seating(number), number)
            lines.append(record)
            add_forfeits(tally.forfeits, forfeits)
            counted = self.seating(number) if len(self.bots) > 1 else [0]
            for entrant in set(counted):
                tally.played[entrant] += 1
            for entrant in {e for e, won in zip(counted, state.returns, strict=False) if won}:
                tally.wins[entrant] += 1
            tally.games += 1
            tally.truncated += state.is_truncated
            tally.decisions += state.moves_made

        _, fault = until_fault(count, numbers)
        return tally, b"".join(lines), fault


def play_out(state: State, bots: Sequence[Bot]) -> State:
    """Plays a state to its end, with one bot for each seat."""
    while not state.is_over:
        seat = state.to_act[0]
        state.apply(seat, bots[seat].choose(state, seat))
    return state
