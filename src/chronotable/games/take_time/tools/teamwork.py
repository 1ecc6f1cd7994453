"""The ad-hoc teamwork benchmark: a bot in every seat but one, where a stranger sits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from math import sqrt

from chronotable.games.take_time.tools.partners import HELD_OUT, TRAINING
from chronotable.kernel.events import Json
from chronotable.kernel.game import Game
from chronotable.lab.entrants import Entrant, OwnBot
from chronotable.lab.match import Match, seed_for
from chronotable.lab.parallel import in_parallel
from chronotable.lab.statistics import Z_95

_CHAPTERS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_ALL = [f"{chapter}-{number}" for chapter in _CHAPTERS for number in range(1, 5)]
_TEST = [f"{chapter}-{at % 4 + 1}" for at, chapter in enumerate(_CHAPTERS)]
CLOCKS = {"test": _TEST, "training": [name for name in _ALL if name not in _TEST], "all": _ALL}
PARTNERS = {"test": HELD_OUT, "training": TRAINING}


@dataclass(frozen=True)
class Teamwork:
    """So many deals of each game. With None for the bot, the partner takes every seat."""

    games: Sequence[Game]
    bot: Entrant | None
    split: str
    """A key of PARTNERS. Each split has deals of its own."""
    deals: int

    def run(self, workers: int | None = None) -> Json:
        passes: Counter[tuple[str, str]] = Counter()
        played = passes.copy()
        with closing(in_parallel(self._play, len(self.games) * self.deals, workers)) as chunks:
            for clock, partner, passed in (each for chunk in chunks for each in chunk):
                for key in [("clocks", clock), ("partners", partner)]:
                    played[key] += 1
                    passes[key] += passed
        report: Json = {"clocks": {}, "partners": {}}
        for (group, name), count in played.items():
            report[group][name] = passes[group, name] / count
        rate, error = mean_of(list(report["clocks"].values()), self.deals)
        return {"pass_rate": rate, "error": error, "games": len(self.games) * self.deals, **report}

    def _play(self, numbers: range) -> list[tuple[str, str, int]]:
        return list(self.results(numbers))

    def results(self, numbers: range) -> Iterator[tuple[str, str, int]]:
        """For each game: its clock, the partner, and 1 for a pass."""
        partners = list(PARTNERS[self.split].items())
        for number in numbers:
            game, deal = self.games[number // self.deals], number % self.deals
            name, kind = partners[deal % len(partners)]
            seated: list[Entrant] = [self.bot or OwnBot(name, kind)] * game.players
            seated[deal // len(partners) % game.players] = OwnBot(name, kind)
            clock = game.options["clock"]
            match = Match(game, seated, seed_for("teamwork", self.split, clock, game.players), deal)
            state, bots = game.start(match.deal), [match.bot(at) for at in range(game.players)]
            while not state.is_over:
                seat = state.to_act[0]
                match.let_move(bots[seat], state, seat)
            yield clock, name, int(state.returns[0])


def mean_of(rates: Sequence[float], deals: int) -> tuple[float, float]:
    """The mean of the clocks' pass rates, and half the width of its 95% interval."""
    variance = sum(rate * (1 - rate) / max(deals - 1, 1) for rate in rates)
    return sum(rates) / len(rates), Z_95 * sqrt(variance) / len(rates)
