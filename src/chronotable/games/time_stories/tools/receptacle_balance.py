"""Which receptacles lag: what each adds to its team's rolls, and what it does to the game."""

import math
from collections.abc import Sequence

from chronotable.games.time_stories.rules.mission import Mission
from chronotable.games.time_stories.tools.playtests import Ledger
from chronotable.workshop.estimates import Estimate, count_mean, mean
from chronotable.workshop.report import Figure, Plot, ReportTable

_LAGGING = 0.75  # of an even share of the hits


def receptacles(mission: Mission, games: Sequence[Ledger]) -> tuple[list[str], list[Figure]]:
    """The labels of those that lag, and the figures."""
    shares, delays = {}, {}
    rows: list[list[str | int | Estimate]] = []
    for number, body in enumerate(mission.receptacles):
        if not body.is_hidden:
            label = labelled(mission, body.page)
            own = [game for game in games if number in game.team]
            shares[label] = count_mean(
                [len(g.team) * g.hits[number] / g.hits.total() for g in own if g.hits.total()]
            )
            others = [game.tu for game in games if number not in game.team]
            delays[label] = _difference(mean([game.tu for game in own]), mean(others))
            counts = zip(*((g.rolls, g.hits, g.wounds, g.deaths) for g in own), strict=True)
            means = [count_mean([each[number] for each in column]) for column in counts]
            rows.append([label, len(own), *(means or [mean([])] * 4)])
    lagging = [label for label, share in shares.items() if share.count and share.high < _LAGGING]
    figures: list[Figure] = [
        Plot(
            "Each receptacle's share of the hits",
            dict(sorted(shares.items(), key=lambda row: row[1].value)),
            f"1 is an even share. One that is surely below {_LAGGING} lags, unless it helps in "
            "other ways. An agent counts as the receptacle that it began the run in.",
            1,
        )
    ]
    if any(delay.count for delay in delays.values()):
        note = "The TU of games with it, less those of games without it. Above 0, it slows a team."
        figures.append(Plot("What a receptacle does to the length of a game", delays, note, 0))
    columns = ["Receptacle", "Games", "Rolls", "Hits", "LP lost", "Deaths"]
    return lagging, [*figures, ReportTable("Receptacles, in a game", columns, rows)]


def labelled(mission: Mission, number: int) -> str:
    """A page's title and, if another of its kind has the same, its name."""
    page = mission.pages[number]
    is_shared = sum((p.kind, p.title) == (page.kind, page.title) for p in mission.pages) > 1
    return f"{page.title} ({page.name.removeprefix('ending-')})" if is_shared else page.title


def _difference(one: Estimate, other: Estimate) -> Estimate:
    """Of two means from different games."""
    if not (one.count and other.count):
        return mean([])
    value, reach = (
        one.value - other.value,
        math.hypot(one.high - one.value, other.high - other.value),
    )
    return Estimate(value, value - reach, value + reach, one.count + other.count)
