"""A shopping plan with a goal keeps the Steam that the goal takes."""

import pytest

from chronotable.games.futory.bots.learned import plan_json, untrained
from chronotable.games.futory.bots.skill import BEGINNER, PRACTISED, THOUGHTFUL, Play
from chronotable.games.futory.search.policy import follow
from chronotable.games.futory.search.shopping_plan import plain_plan
from chronotable.games.futory.search.weighing import Weigher
from chronotable.kernel.chance import seeded
from tests.games.futory.wars import F, G, L, War, seat

WANTS = [["clone-factory", 1], ["cravus", 6]]  # they cost GGGGG and GG
HABITS = {"spares": 1, "caution": 12, "skip_room": -9, "reserve": 24}
SAVING = {"goal": "clone-factory", "saves_from": 0}


def plan_of(war, **saving):
    cards = war.game.cards
    stored = {"wants": WANTS, **HABITS, **saving}
    plan = untrained().read_plan(stored, cards.piles, plain_plan(cards))
    assert plan_json(plan) == stored
    return plan


def next_move(war, **saving):
    return war.state.notation(0, follow(war.state, plan_of(war, **saving)))


@pytest.mark.parametrize(
    ("saving", "built", "move"),
    [
        ({}, [], "buy cravus"),
        (SAVING, [], "end"),
        (SAVING | {"saves_from": 9}, [], "buy cravus"),
        (SAVING, ["clone-factory"], "buy cravus"),
    ],
)
def test_it_spends_nothing_that_the_goal_takes_from_its_round_until_it_has_it(saving, built, move):
    war = War(seat(hand=[G] * 3, history=[G] * 2, landmarks=built), phase="construction")
    assert next_move(war, **saving) == move


@pytest.mark.parametrize(("hand", "card"), [([F] * 3, G), ([G] * 5, "clone-factory")])
def test_it_buys_the_steam_that_it_lacks_and_then_the_goal(hand, card):
    war = War(seat(hand=hand), phase="construction" if card != G else "steam")
    assert next_move(war, **SAVING) == f"buy {card}"


def test_it_discards_dearer_steam_that_the_goal_does_not_take():
    war = War(seat(hand=[G, G, G, L], future=[G] * 9), phase="creature").play("end")
    assert (next_move(war), next_move(war, **SAVING)) == (f"discard {G}", f"discard {L}")


@pytest.mark.parametrize("skill", [BEGINNER, PRACTISED, THOUGHTFUL])
def test_a_rival_keeps_its_savings_at_any_skill(skill):
    war = War(seat(hand=[G] * 4, history=[G]), phase="construction")
    cards = war.game.cards
    weigher = Weigher(cards, untrained().weights(cards), plan_of(war, **SAVING), seeded(1))
    move = Play(skill, plain_plan(cards), weigher, 0, 0.0).move(war.state)
    assert war.state.notation(0, move) == "end"
