"""Teaches the bots a card set: plans for `normal`, and then the evaluation for `strong`."""

import random
from itertools import islice

from librt.vecs import vec

from chronotable.games.futory.bots.evolution import evolve, mutated, random_plan
from chronotable.games.futory.bots.learned import Learned
from chronotable.games.futory.bots.rushes import Progress, best_rushes
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.search.evaluation import UNITS
from chronotable.games.futory.search.features import feature_names
from chronotable.games.futory.search.policy import Policy, Shopper
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, plain_plan
from chronotable.games.futory.search.training import Learner
from chronotable.kernel.chance import seeded

_GAMES_PER_GENERATION = 8_000
_RUSHES_PER_GAME = 3
_ISLANDS = 5
_GAMES_PER_HEAT = 100
_TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 2, 3, 4)
_MOST_STYLES = 3_000
_FIRST_RATE = 0.004
_LAST_RATE = 0.0002


def learn(
    cards: CardSet, digest: str, start: Learned | None, games: int, seed: int, progress: Progress
) -> Learned:
    """The evaluation learns from `games` wars, and the evolution is sized to match."""
    luck = random.Random(seed)
    generations = max(1, games // _GAMES_PER_GENERATION)
    usual = start.plan(cards, 2) if start else plain_plan(cards)
    known, _ = best_rushes(cards, 2, usual, _RUSHES_PER_GAME * games, luck, progress)
    plans, met = _breed(cards, known + [usual] * bool(start), generations, luck, progress)
    size = (len(feature_names(cards)) + 1) * UNITS
    first = start.weights(cards) if start else [luck.uniform(-0.1, 0.1) for _ in range(size)]
    weights = vec[float](list(first))
    learner = Learner(cards, weights, seeded(seed))
    styles = {
        players: [_style(cards, best, met, luck) for _ in range(min(games, _MOST_STYLES))]
        for players, best in plans.items()
    }
    for done in range(1, games + 1):
        rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done / games
        players = luck.choice(_TABLE_SIZES)
        learner.lesson(luck.choices(styles[players], k=players), rate)
        progress("Learning from wars between plans", done, games)
    return Learned.of(digest, cards, plans, weights)


def _breed(
    cards: CardSet,
    known: list[ShoppingPlan],
    generations: int,
    luck: random.Random,
    progress: Progress,
) -> tuple[dict[int, ShoppingPlan], list[ShoppingPlan]]:
    """The best plan for each number of players, and the other good plans met on the way."""
    met: list[ShoppingPlan] = []

    def line(stage: str, players: int, count: int, leaders: list[ShoppingPlan]) -> ShoppingPlan:
        run = islice(evolve(cards, players, luck, _GAMES_PER_HEAT, leaders), count)
        for done, best in enumerate(run, start=1):
            met.extend(best[:1] if 2 * done > count else [])
            progress(stage, done, count)
        return met[-1]

    # One population soon settles on one way to win, so several grow apart before they meet.
    leaders = [
        line(f"Evolving plans on island {island + 1}", 2, generations, [])
        for island in range(_ISLANDS)
    ]
    leaders += known
    plans: dict[int, ShoppingPlan] = {}
    for players, count in ((2, 2 * generations), (3, generations // 2), (4, generations // 3)):
        stage = f"Evolving the plan for {players} players"
        plans[players] = line(stage, players, max(count, 1), [*plans.values(), *leaders])
    return plans, met


def _style(
    cards: CardSet, best: ShoppingPlan, met: list[ShoppingPlan], luck: random.Random
) -> Policy:
    """Mostly the best plan, or nearly: the evaluation learns what a position is worth to it."""
    (plan,) = luck.choices(
        [best, mutated(best, cards, luck), random_plan(cards, luck), luck.choice(met)], [9, 8, 2, 1]
    )
    if luck.random() < 0.5:  # so that every card is met
        plan = plan.with_list([luck.choice(cards.piles), *plan.wants], [1, *plan.counts])
    return Shopper(plan)
