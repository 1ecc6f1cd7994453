"""The kinds of partner that plans are made for, and that bots allow for."""

from typing import Final

from mypy_extensions import i64


class Habits:
    """What a move costs in such a player's eyes. A move that costs 1 more is e times as rare."""

    def __init__(
        self,
        *,
        off_value: float,
        late_ghost: float,
        against_trend: float = 0.0,
        beyond_ghosts: float = 40.0,
        shows_late: i64 = 0,
        shifts: bool = True,
        reads_chart: bool = False,
    ) -> None:
        self.off_value: Final = off_value  # for each point between the card and its ghost
        self.late_ghost: Final = late_ghost  # for each place in the ghosts' order
        self.against_trend: Final = against_trend  # for each point, if high or low cards go first
        self.beyond_ghosts: Final = beyond_ghosts  # for a segment that has no ghost left
        self.shows_late: Final = shows_late  # how much further off a card must be to be shown
        self.shifts: Final = shifts
        self.reads_chart: Final = reads_chart  # goes by segments' totals, and not by ghosts


EXACT: Final = Habits(off_value=24.0, late_ghost=12.5, beyond_ghosts=4000.0)
CARELESS: Final = Habits(off_value=1.7, late_ghost=0.8, beyond_ghosts=22.0, shifts=False)
NEAREST: Final = Habits(off_value=3.0, late_ghost=0.4, shows_late=1)
ORDERLY: Final = Habits(off_value=2.5, late_ghost=3.0, beyond_ghosts=80.0)
BY_CHART: Final = Habits(
    off_value=3.0, late_ghost=0.0, against_trend=3.0, beyond_ghosts=24.0, reads_chart=True
)
KINDS: Final = [EXACT, CARELESS, NEAREST, ORDERLY, BY_CHART]
TABLE: Final = [EXACT, EXACT, CARELESS, CARELESS, NEAREST, NEAREST, ORDERLY, ORDERLY, BY_CHART]
"""Each seat in a rehearsal is drawn from these."""
