"""What the queue is likely to cost, found by playing it on copies of what a seat knows."""

from typing import Final

from chronotable.games.time_stories.rules import flow
from chronotable.games.time_stories.rules.world import BALLOT, World
from chronotable.kernel.chance import seeded

_TRIALS: Final = 5


def queue_tu(w: World, viewer: int) -> int | None:
    """The median of a few tries, each as far as the queue would go without stopping."""
    if not w.queue or w.phase != BALLOT or w.is_over or viewer < 0:
        return None
    known = w.resample(viewer, 0)
    costs: list[int] = []
    for seed in range(_TRIALS):
        trial = known.clone()
        assert isinstance(trial, World)
        trial.chance = seeded(seed)
        trial.is_replaying = True
        flow.replay(trial)
        spent = trial.past[-1].spent if len(trial.past) > len(w.past) else trial.spent
        costs.append(spent - w.spent)
    return sorted(costs)[_TRIALS // 2]
