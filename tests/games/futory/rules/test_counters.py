"""Counters lie on a Landmark or a creature while it is in play."""

import pytest

import chronotable
from tests.games.futory.content.test_packs import TINKERS, War, text, with_card
from tests.games.futory.wars import F, G, seat
from tests.workshop.drafts import card_set, check


def counters(side):
    return {each["card"]: each["counters"] for each in side.landmarks}


def test_a_landmark_gathers_counters_and_is_used_while_they_last():
    war = War(seat(landmarks=["dynamo"], counters={"dynamo": 6}), phase="start")
    before = war.state.clone()
    assert war.play("use dynamo", "use dynamo").bo.time == 20
    assert counters(war.ada) == {"dynamo": 1}
    assert war.refusal("use dynamo") == "Dynamo has too few counters."
    assert before.view(0)["players"][0]["landmarks"][0]["counters"] == 7


@pytest.mark.parametrize(("own", "time"), [(3, 24), (5, 19)])
def test_an_effect_on_others_counts_its_own_cards_counters(own, time):
    ada, bo = (seat(landmarks=["fuse"], counters={"fuse": count}) for count in (own, 9))
    war = War(ada, bo).play("skip")
    assert (war.bo.time, counters(war.ada), counters(war.bo)) == (time, {"fuse": 0}, {"fuse": 10})


def test_a_creature_grows_and_loses_its_counters_on_leaving_play():
    war = War(seat(creature="larva", counters={"larva": 2}, hand=["larva"]), phase="start")
    assert war.play("attack bo", "summon larva").bo.time == 20
    assert (war.ada.creature["hp"], war.ada.creature["counters"]) == (1, 0)


def test_a_landmark_that_leaves_play_is_rebuilt_without_its_counters():
    ada = seat(landmarks=["fuse"], counters={"fuse": 5}, hand=["fuse"], future=[], history=[F, G])
    war = War(ada, phase="start", destiny=["tithe"]).play("option 2", "play fuse")
    assert counters(war.ada) == {"fuse": 0}


def test_their_text_is_written_from_the_rules():
    assert text("dynamo", TINKERS) == (
        "At the start of your turn: put 1 counter on this card. In your Construction, "
        "any number of times: take 3 counters off this card. Each opponent loses 2 TP."
    )
    assert text("fuse", TINKERS).endswith(
        "each opponent loses 1 TP per counter on this card if this card has 4 or more counters. "
        "Take all counters off this card."
    )


def test_a_learner_sees_them_only_in_a_set_that_has_them():
    few, many = (War(seat(landmarks=["fuse"], counters={"fuse": n})) for n in (1, 2))
    assert few.game.observer.counters
    assert few.game.observer.observe(few.state, 1) != many.game.observer.observe(many.state, 1)
    assert chronotable.load("futory").observer.counters is None


@pytest.mark.parametrize("level", ["normal", "strong"])
def test_a_bot_spends_them_to_win(level):
    war = War(seat(landmarks=["dynamo"], counters={"dynamo": 3}, time=2), seat(time=2))
    bot = war.game.bot(level, seed=1)
    while war.state.to_act == [0]:
        war.state.apply(0, bot.choose(war.state, 0))
    assert war.bo.time == 0


@pytest.mark.parametrize(
    ("kind", "when", "effect", "cause"),
    [
        ("spark", "bought", "{do: add-counters}", "only a Landmark or a creature"),
        ("creature, hp: 1", "defeated", "{do: gain, per: counters}", "not in play"),
        ("landmark", "skip", "{do: gain, per: counters}", "nothing puts counters"),
        ("landmark", "skip", "{do: add-counters}", "nothing uses its counters"),
    ],
)
def test_counters_that_could_do_nothing_are_refused(tmp_path, kind, when, effect, cause):
    card = f"{{name: N, type: {kind}, cost: F, abilities: {{when: {when}, effects: {effect}}}}}"
    with pytest.raises(chronotable.BadPack, match=cause):
        chronotable.load("futory", pack=with_card(tmp_path, card))


@pytest.mark.parametrize(("given", "spend", "causes"), [(2, 3, 1), (24, 1, 0)])
def test_check_proves_that_there_are_too_few_and_takes_spending_for_no_loop(given, spend, causes):
    well = f"""well: {{name: Well, type: landmark, cost: F, abilities: [
      {{when: bought, effects: {{do: add-counters, amount: {given}}}}},
      {{when: construction, spend: {spend}, effects: {{do: gain}}}}]}}"""
    found = [each.cause for each in check(card_set(well), 3).findings]
    assert ["can get only 2" in cause for cause in found] == [True] * causes
