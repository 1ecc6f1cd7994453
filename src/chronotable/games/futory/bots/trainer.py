"""Teaches the bots a card set: plans for `normal`, the evaluation for `strong`, and the rivals."""

import random
from dataclasses import replace
from itertools import islice

from librt.vecs import vec

from chronotable.games.futory.bots.evolution import evolve, mutated, random_plan
from chronotable.games.futory.bots.ladder import Ladder
from chronotable.games.futory.bots.learned import Learned, plan_json
from chronotable.games.futory.bots.repertoire import Breeder
from chronotable.games.futory.bots.rivals import Repertoire
from chronotable.games.futory.bots.rushes import Progress, best_rushes
from chronotable.games.futory.bots.styles import all_rounder, styles
from chronotable.games.futory.rules.cards import CardSet
from chronotable.games.futory.search.evaluation import UNITS
from chronotable.games.futory.search.features import feature_names
from chronotable.games.futory.search.policy import Policy, Shopper
from chronotable.games.futory.search.shopping_plan import ShoppingPlan, plain_plan
from chronotable.games.futory.search.training import Learner, wins
from chronotable.games.futory.search.weighing import Weigher
from chronotable.kernel.chance import seeded
from chronotable.kernel.events import Json
from chronotable.lab.statistics import wilson

_GAMES_PER_GENERATION = 8_000
_RUSHES_PER_GAME = 3
_ISLANDS = 5
_GAMES_PER_HEAT = 100
_TABLE_SIZES = (2, 2, 2, 2, 2, 2, 2, 2, 3, 4)
_MOST_PARTNERS = 3_000
_FIRST_RATE = 0.004
_LAST_RATE = 0.0002
_GAMES_PER_RIVAL_GENERATION = 2_000
_GAMES_PER_RUNG_WAR = 50
_GAMES_PER_RIVAL_WAR = 150  # a rival need only be near its rung
_GAMES_PER_TRIAL_WAR = 100


def learn_levels(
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
    fields = {
        players: [
            _sparring_partner(cards, best, met, luck) for _ in range(min(games, _MOST_PARTNERS))
        ]
        for players, best in plans.items()
    }
    for done in range(1, games + 1):
        rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done / games
        players = luck.choice(_TABLE_SIZES)
        learner.lesson(luck.choices(fields[players], k=players), rate)
        progress("Learning from wars between plans", done, games)
    learned = Learned.of(digest, cards, plans, weights)
    if start is None or start.digest != digest:
        return learned
    trial = games // _GAMES_PER_TRIAL_WAR + 1
    return learned if _is_better(cards, learned, start, trial, luck) else start


def learn_rivals(
    cards: CardSet, levels: Learned, games: int, seed: int, progress: Progress
) -> Learned:
    """From nothing but the levels. Each has luck of its own, so a new style changes no other."""
    wars, luck = games // _GAMES_PER_RUNG_WAR + 1, random.Random(seed)
    rungs = _ladder(cards, levels, wars, luck).rungs(progress)
    rivals: dict[str, Json] = {all_rounder(): {"skills": rungs, "plans": []}}
    usual = levels.plan(cards, 2)
    field: list[Policy] = [Shopper(p) for p in (plain_plan(cards), usual, levels.plan(cards, 4))]
    generations = games // _GAMES_PER_RIVAL_GENERATION + 1
    for key, style in styles().items():
        if style.liked(cards):
            breeder = Breeder(cards, style, field, random.Random(f"{seed} {key} plans"))
            plans = breeder.plans(usual, generations, progress)
            wars, luck = games // _GAMES_PER_RIVAL_WAR + 1, random.Random(f"{seed} {key} skills")
            rival = Repertoire(cards, style, plans, levels)
            rivals[key] = {
                "skills": _ladder(cards, levels, wars, luck).skills_of(rival, rungs),
                "plans": [plan_json(plan) for plan in plans],
            }
    return replace(levels, rivals=rivals)


def _ladder(cards: CardSet, levels: Learned, wars: int, luck: random.Random) -> Ladder:
    unstyled = Repertoire(cards, styles()[all_rounder()], [levels.plan(cards, 2)], levels)
    return Ladder(cards, unstyled, wars, luck)


def _is_better(cards: CardSet, new: Learned, old: Learned, wars: int, luck: random.Random) -> bool:
    """Whether the new evaluation clearly beats the old, and none of its plans loses clearly."""

    def interval(players: int, one: Policy, other: Policy, count: int) -> tuple[float, float]:
        seeds = [luck.getrandbits(64) for _ in range(count)]
        return wilson(wins(cards, players, one, [other], seeds), count)

    for players in set(_TABLE_SIZES):
        one, other = (Shopper(each.plan(cards, players)) for each in (new, old))
        if interval(players, one, other, 10 * wars)[1] < 1 / players:
            return False
    newer, older = (
        Weigher(cards, each.weights(cards), each.plan(cards, 2), seeded(0)) for each in (new, old)
    )
    return interval(2, newer, older, wars)[0] > 1 / 2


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


def _sparring_partner(
    cards: CardSet, best: ShoppingPlan, met: list[ShoppingPlan], luck: random.Random
) -> Policy:
    """Mostly the best plan, or nearly: the evaluation learns what a position is worth to it."""
    (plan,) = luck.choices(
        [best, mutated(best, cards.piles, luck), random_plan(cards, luck), luck.choice(met)],
        [9, 8, 2, 1],
    )
    if luck.random() < 0.5:  # so that every card is met
        plan = plan.with_list([luck.choice(cards.piles), *plan.wants], [1, *plan.counts])
    return Shopper(plan)
