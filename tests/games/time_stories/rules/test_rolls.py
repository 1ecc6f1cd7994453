"""Tests, shields, ripostes and powers."""

import itertools

import pytest

from chronotable import IllegalMove
from chronotable.games.time_stories.rules import dice
from tests.games.time_stories.positions import BLANK, BOX, DOUBLE, HIT, SKULL, TWO, Table, row

MISS = [BLANK] * 3


def rolled(shields, faces, **parts):
    table = Table(b=row(shields, success="set flag"), **parts).enter("BCC")
    return table.spend("roll ada 1", dice=faces)


def test_a_riposte_is_judged_after_the_hits_are_removed():
    table = rolled({"normal": 2, "skull": 2}, [HIT, DOUBLE, SKULL])
    assert (table.shields("B"), table.agent("ada")["lp"]) == (["skull"], 3)


def test_a_riposte_costs_one_lp_however_many_skulls():
    assert rolled({"skull": 3}, [SKULL, SKULL, BLANK]).agent("ada")["lp"] == 2


def test_there_is_no_riposte_without_a_rolled_skull():
    assert rolled({"skull": 4}, MISS, ada="resistance: 1").agent("ada")["lp"] == 3


def test_a_won_test_has_no_riposte():
    table = rolled({"skull": 1}, [HIT, SKULL, SKULL])
    assert (table.agent("ada")["lp"], table.amounts(), table.shields("B")) == (3, {"flag": 1}, [])


def test_each_time_shield_left_costs_a_tu():
    table = rolled({"normal": 2, "time": 2}, [HIT, HIT, HIT])
    assert (table.shields("B"), table.tu) == (["time"], 28)


def test_each_heart_shield_left_costs_an_lp():
    assert rolled({"heart": 2}, MISS).agent("ada")["lp"] == 1


def test_each_special_shield_left_does_its_effect():
    table = Table(b=row({"special": 3}, special="noise +1", special_text="Loud")).enter("BCC")
    assert table.spend("roll ada 1", dice=[HIT, BLANK, BLANK]).amounts() == {"noise": 2}


def test_the_roller_chooses_among_heart_and_time_shields():
    table = Table(b=row({"normal": 1, "heart": 1, "time": 1})).enter("BCC").agree("spend")
    table.play("roll ada 1", dice=[HIT, HIT, BLANK])
    assert table.state.to_act == [0]
    assert table.moves() == ["break heart", "break time"]
    table.play("break time")
    assert (table.shields("B"), table.agent("ada")["lp"], table.tu) == (["heart"], 2, 29)
    assert table.state.to_act == [1, 2]


def test_agents_roll_separately_against_one_row():
    table = Table(b=row({"normal": 3}, success="give key")).enter("BBC")
    table.spend("roll bo 1", "roll ada 1", dice=[DOUBLE, BLANK, BLANK, HIT, BLANK, BLANK])
    assert (table.items("ada"), table.tu) == (["key"], 29)


@pytest.mark.parametrize(("once", "shields"), [("false", ["normal"]), ("true", [])])
def test_a_test_is_back_on_a_later_visit_unless_it_says_once(once, shields):
    table = Table(b=f"{{once: {once}, tests: {{skill: force, shields: {{normal: 1}}}}}}")
    table.enter("BCC").spend("roll ada 1", dice=[HIT, HIT, HIT])
    assert table.agree("travel yard").agree("travel hall").shields("B") == shields


def test_hits_stay_only_while_the_location_is_open():
    table = rolled({"normal": 3}, [HIT, BLANK, BLANK])
    assert len(table.spend().shields("B")) == 2
    assert len(table.agree("travel yard").agree("travel hall").shields("B")) == 3


@pytest.mark.parametrize(("shields", "lp"), [({"skull": 1}, 2), ({"normal": 1, "heart": 1}, 3)])
def test_doing_nothing_before_a_skull_shield_costs_an_lp(shields, lp):
    table = Table(b=row(shields)).enter("BCC")
    assert table.agent("ada")["options"][-1]["lp_lost"] == 3 - lp
    assert table.spend().agent("ada")["lp"] == lp


def test_walking_away_from_a_skull_shield_costs_nothing():
    table = Table(b=row({"skull": 1})).enter("BBC").spend("go ada C", "go bo D")
    assert [agent["lp"] for agent in table.agree("travel yard").view()["agents"]] == [3, 3, 3]


def test_winning_one_alternative_closes_the_others():
    tests = "tests: [{skill: force, shields: {normal: 9}}, {skill: wits, shields: {normal: 1}}]"
    assert Table(b=tests).enter("BCC").spend("roll ada 2", dice=[HIT]).shields("B") == []


def test_an_agent_rolls_its_best_of_several_skills():
    table = Table(b=row({"normal": 9}, skill="wits, force")).enter("BCC")
    assert len(table.spend("roll ada 1", dice=[HIT] * 3).shields("B")) == 6


def test_a_check_needs_its_hits_in_one_roll():
    check = "tests: {skill: force, hits: 2, success: set flag, failure: noise +1}"
    table = Table(b=check).enter("BBB")
    table.spend("roll ada 1", "roll bo 1", dice=[HIT, BLANK, BLANK] * 2)
    assert table.amounts() == {"noise": 2}
    assert table.spend("roll cy 1", dice=[DOUBLE, BLANK, BLANK]).amounts()["flag"] == 1


def test_a_check_without_retry_closes_after_a_miss():
    table = Table(b="tests: {skill: force, hits: 2, retry: false}").enter("BCC")
    assert table.spend("roll ada 1", dice=MISS).card("B")["tests"] == []


def test_a_card_can_limit_who_may_try():
    table = Table(b=row({"normal": 1}, who="is bo")).enter("BBC").agree("spend")
    with pytest.raises(IllegalMove, match="cannot make that roll"):
        table.play("roll ada 1")
    assert "roll bo 1" in table.moves(1)


@pytest.mark.parametrize(("faces", "hits"), [(MISS, 0), ([HIT, HIT, BLANK], 3)])
def test_a_weapon_adds_a_hit_only_if_one_was_rolled(faces, hits):
    weapon = "items: {key: {powers: {title: Blade, hits: 1}}}"
    table = Table(weapon, ada="items: key", b=row({"normal": 9})).enter("BCC")
    assert table.spend("roll ada 1", dice=faces).view()["roll"]["hits"] == hits


def test_a_power_used_at_22_that_recharges_in_5_is_ready_at_17():
    power = "powers: {title: Surge, dice: 1, recharge: 5}"
    table = Table("time: {three: 23}", ada=power, b=row({"normal": 9})).enter("BCC")
    table.spend("roll ada 1 +1", dice=[BLANK] * 4)
    ready = {}
    for _ in range(5):
        ready[table.tu] = "roll ada 1 +1" in table.agree("spend").moves()
        table.play("rest ada", "rest bo", "rest cy")
    assert ready == {21: False, 20: False, 19: False, 18: False, 17: True}


def test_two_powers_cannot_spend_the_same_resource():
    powers = "powers: [{title: A, dice: 1, cost: 1 ammo}, {title: B, hits: 1, cost: 1 ammo}]"
    table = Table(ada=f"start: {{ammo: 1}}\n{powers}", b=row({"normal": 9})).enter("BCC")
    rolls = [move for move in table.agree("spend").moves() if move.startswith("roll")]
    assert rolls == ["roll ada 1", "roll ada 1 +1", "roll ada 1 +2"]
    assert table.play("roll ada 1 +1", dice=[HIT] * 4).amounts("ada") == {}


@pytest.mark.parametrize(("spaces", "count"), [("BCC", 3), ("BBC", 7)])
def test_a_power_can_need_company_and_go_beyond_six_dice(spaces, count):
    table = Table(ada="powers: {title: Show, if: with bo, dice: 4}", b=row({"normal": 9}))
    table.enter(spaces).spend("roll ada 1", dice=[BLANK] * count)
    assert len(table.view()["roll"]["faces"]) == count


def test_a_helping_power_reaches_the_others_on_the_space():
    table = Table(bo="powers: {title: Cover, helps: true, resistance: 3}", b=row({"skull": 4}))
    table.enter("BBC").spend("roll ada 1", "roll bo 1", dice=[SKULL, BLANK, BLANK] * 2)
    assert (table.agent("ada")["lp"], table.agent("bo")["lp"]) == (3, 2)


def test_a_reroll_takes_skulls_first_and_a_power_can_ignore_one():
    power = "powers: {title: Again, reroll: 1, skulls: -1}"
    table = rolled({"skull": 9}, [BLANK, SKULL, SKULL, HIT], ada=power)
    assert table.view()["roll"] == {
        "agent": 0,
        "faces": ["blank", "hit", "skull"],
        "hits": 1,
        "skulls": 0,
    }


def test_a_mission_can_bring_its_own_dice():
    table = Table("{action_die: [double], captain_die: [5, 7]}", b=row({"normal": 9})).enter("BCC")
    assert len(table.spend("roll ada 1").shields("B")) == 3
    assert table.agree("travel yard", dice=[TWO]).tu == 22
    rules = table.view()["rules"]
    assert (rules["action_die"], rules["travel_die"]) == (["double"], [5, 7])


@pytest.mark.parametrize(("hits", "chance"), [(1, 0.875), (2, 0.625), (3, 0.333), (4, 0.130)])
def test_the_odds_shown_for_three_dice(hits, chance):
    table = Table(b=row({"normal": hits})).enter("BCC")
    assert round(table.agent("ada")["options"][0]["roll"]["win"], 3) == chance


def test_the_odds_shown_match_every_throw_played_out():
    power = "{skills: {force: 2}, powers: {title: Knack, reroll: 1, hits: 1}}"
    before = Table(ada=power, b=row({"normal": 1, "skull": 2})).enter("BCC").agree("spend")
    wins = wounds = 0
    for faces in itertools.product(range(len(dice.FACES) + 2), repeat=3):
        after = before.state.clone()
        after.chance.script = list(faces)
        after.play(0, "roll ada 1")
        wins += not after.view(0)["location"]["spaces"][0]["card"]["tests"]
        wounds += after.agents[0].lp < 3
    shown = before.agent("ada")["options"][0]["roll"]
    assert (shown["win"], shown["riposte"]) == pytest.approx((wins / 216, wounds / 216), abs=1e-6)
    assert wounds


@pytest.mark.parametrize(("revision", "lp"), [(1, [2, 2]), (2, [2, 3])])
def test_doing_nothing_hurts_only_an_agent_who_could_have_rolled(monkeypatch, revision, lp):
    monkeypatch.setattr(type(BOX), "revision", revision)
    table = Table(b=row({"skull": 1}, who="is ada")).enter("BBC").spend()
    assert [table.agent(name)["lp"] for name in ("ada", "bo")] == lp
