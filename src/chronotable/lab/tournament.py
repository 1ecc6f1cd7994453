"""A round robin. Every pair of bots plays the same deals, and each deal both ways round."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, combinations_with_replacement

from chronotable.kernel.errors import BadOption, quoted
from chronotable.kernel.game import Game
from chronotable.lab import ratings
from chronotable.lab.entrants import Entrant
from chronotable.lab.errors import BotFault
from chronotable.lab.match import until_fault
from chronotable.lab.parallel import in_parallel
from chronotable.lab.referee import MOVE_SECONDS, Forfeits, Referee, add_forfeits
from chronotable.packs.pack import Pack

_MOST_BLOCKS = 200  # deals are summed into so many blocks, which keeps memory flat


@dataclass
class Score:
    """A pair's games, as its first bot saw them. Partners win and lose together."""

    wins: int = 0
    losses: int = 0
    truncated: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.truncated

    def __add__(self, other: "Score") -> "Score":
        return Score(
            self.wins + other.wins, self.losses + other.losses, self.truncated + other.truncated
        )


@dataclass
class _Deal:
    """What every pair made of one deal."""

    scores: list[Score] = field(default_factory=list)
    records: list[bytes] = field(default_factory=list)
    forfeits: Forfeits = field(default_factory=dict)


class Standings:
    def __init__(self, pairs: Sequence[ratings.Pair], is_cooperative: bool) -> None:
        self.pairs = pairs
        self.is_cooperative = is_cooperative
        self.deals = 0
        self.forfeits: Forfeits = {}
        self._blocks: list[list[Score]] = []

    def add(self, deal: list[Score]) -> None:
        if self.deals < _MOST_BLOCKS:
            self._blocks.append(deal)
        else:
            block = self._blocks[self.deals % _MOST_BLOCKS]
            block[:] = map(Score.__add__, block, deal)
        self.deals += 1

    def scores(self) -> list[Score]:
        return [sum((b[pair] for b in self._blocks), Score()) for pair in range(len(self.pairs))]

    def ratings(self) -> list[ratings.Rating]:
        """A game that reached its limit is a draw between rivals, and a loss for partners."""
        share = 0.0 if self.is_cooperative else 0.5
        blocks = [
            [(s.wins + s.truncated * share, s.losses + s.truncated * (1 - share)) for s in block]
            for block in self._blocks
        ]
        scale = ratings.team_percent if self.is_cooperative else ratings.elo
        return ratings.rate(scale, self.pairs, blocks) if blocks else []


@dataclass(frozen=True)
class Tournament:
    """A pair's bots take alternate seats. In a cooperative game each also partners itself."""

    game: Game
    bots: Sequence[Entrant]
    seed: int
    is_cooperative: bool
    pack: Pack | None = None
    """The game's pack, if its records are wanted."""
    move_seconds: float = MOVE_SECONDS

    def __post_init__(self) -> None:
        names = [str(bot) for bot in self.bots]
        if len(names) < 2 or self.game.players < 2:
            raise BadOption("a tournament needs two or more bots, and two or more players")
        for name in names:
            if names.count(name) > 1:
                raise BadOption(f"the bot {quoted(name)} is entered twice")

    @property
    def pairs(self) -> list[ratings.Pair]:
        pairings = combinations_with_replacement if self.is_cooperative else combinations
        return [(one, other) for one, other in pairings(range(len(self.bots)), 2)]

    def run(
        self,
        deals: int,
        workers: int | None = None,
        cluster: str | None = None,
        keep: Callable[[bytes], object] | None = None,
    ) -> Iterator[Standings]:
        """The standings as deals finish. A fault that is no forfeit is raised after them."""
        standings = Standings(self.pairs, self.is_cooperative)
        with closing(in_parallel(self._play_chunk, deals, workers, cluster)) as chunks:
            for played, fault in chunks:
                for deal in played:
                    if keep:
                        keep(b"".join(deal.records))
                    standings.add(deal.scores)
                    add_forfeits(standings.forfeits, deal.forfeits)
                yield standings
                if fault:
                    raise fault

    @cached_property
    def _referee(self) -> Referee:
        return Referee(self.game, self.bots, self.seed, self.pack, self.move_seconds)

    def _play_chunk(self, deals: range) -> tuple[list[_Deal], BotFault | None]:
        return until_fault(self._play_deal, deals)

    def _play_deal(self, number: int) -> _Deal:
        deal = _Deal()
        deal.scores = [self._play_pair(pair, number, deal) for pair in self.pairs]
        return deal

    def _play_pair(self, pair: ratings.Pair, number: int, deal: _Deal) -> Score:
        score = Score()
        for first_seat in range(len(set(pair))):
            seating = [pair[(seat + first_seat) % 2] for seat in range(self.game.players)]
            state, forfeits, record = self._referee.play(seating, number)
            deal.records.append(record)
            add_forfeits(deal.forfeits, forfeits)
            if state.is_truncated:
                score.truncated += 1
            elif any(state.returns[first_seat::2]):
                score.wins += 1
            else:
                score.losses += 1
        return score
