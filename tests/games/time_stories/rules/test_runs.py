"""The Base, ballots, travel, padlocks, death and what outlasts a run."""

import pytest

from chronotable import IllegalMove, MalformedMove
from tests.games.time_stories.positions import BOX, HIT, ONE, THREE, Table, pack_of, row

DEADLY = "step: lp -9"


@pytest.mark.parametrize(
    ("players", "options", "seats", "tu"),
    [
        (1, {}, [0, 0, 0, 0], 25),
        (1, {"receptacles": 3}, [0, 0, 0], 30),
        (2, {}, [0, 0, 1, 1], 25),
        (3, {}, [0, 1, 2], 30),
        (4, {}, [0, 1, 2, 3], 25),
    ],
)
def test_the_size_of_the_team_sets_the_tu(players, options, seats, tu):
    table = Table(players=players, options=options)
    assert ([agent["seat"] for agent in table.view()["agents"]], table.tu) == (seats, tu)


def test_the_first_captain_is_random_and_a_receptacle_is_taken_once():
    game = BOX.load(pack_of(), 3, {})
    assert {game.start(seed).view(None)["captain"] for seed in range(30)} == {0, 1, 2}
    state = game.start(0)
    state.play(2, "take ada")
    with pytest.raises(IllegalMove, match="not free"):
        state.play(0, "take ada")


def test_leaving_the_base_is_free():
    table = Table("start: null")
    assert table.moves() == ["travel hall", "travel yard", "abandon", "wait"]
    assert (table.agree("travel yard", dice=[]).place, table.tu) == ("yard", 30)


def test_all_choose_their_spaces_before_any_card_is_read():
    table = Table().agree("enter").play("go ada B", "go bo B")
    assert "b" not in table.journal(0)
    assert ("b" in table.play("go cy C").journal(0), table.tu) == (True, 30)


def test_three_agents_move_and_read_for_one_tu():
    table = Table().enter("BCD").spend("go cy B", "go ada C", "go bo D")
    assert (table.tu, "c" in table.journal(0), "b" in table.journal(2)) == (29, True, True)


def test_an_agent_takes_one_action_a_tu():
    table = Table(players=1).enter("BBBB").agree("spend").play("go ada C")
    with pytest.raises(IllegalMove, match="nothing more to do"):
        table.play("go ada D")


def test_leaving_a_red_location_costs_two_more_and_the_captaincy_passes():
    table = Table("{time: {three: 20}, locations: {hall: {red: true}}}")
    assert (table.agree("travel yard", dice=[THREE]).tu, table.view()["captain"]) == (15, 1)
    assert (table.agree("travel hall", dice=[ONE]).tu, table.view()["captain"]) == (14, 2)


def test_low_luck_fixes_travel_at_two():
    assert Table(options={"low_luck": True}).agree("travel yard", dice=[]).tu == 28


def test_the_destination_must_differ():
    with pytest.raises(IllegalMove, match="already there"):
        Table().play("travel hall")


def test_a_hidden_location_is_refused_like_one_that_does_not_exist():
    table = Table("locations: {yard: {hidden: true}}")
    with pytest.raises(MalformedMove, match="no way to travel called 'yard'; choose from hall"):
        table.play("travel yard")


def test_travel_that_reaches_zero_fails_before_arriving():
    table = Table("time: {three: 3}").agree("travel yard", dice=[THREE])
    assert (table.view()["phase"], "yard" in table.journal(0)) == ("base", False)


def test_the_majority_decides_and_the_captain_settles_a_tie():
    assert Table().play("enter", "travel yard", "travel yard").place == "yard"
    tied = Table(players=2)
    tied.state.captain = 1
    assert tied.play("enter", "travel yard").place == "yard"
    assert "The Time Captain settles the tie: Go to Yard (1 to 3 TU)." in tied.log


def test_all_but_the_last_seat_may_wait_and_then_they_answer_the_proposal():
    table = Table().play("wait", "wait")
    assert (table.state.to_act, "wait" in table.moves(2)) == ([2], False)
    assert (table.play("enter").state.to_act, "wait" in table.moves(0)) == ([0, 1], False)


def test_a_place_keeps_its_number_on_the_plan_and_no_gap_tells_of_another():
    more = """locations:
      attic: {title: Attic, hidden: true, cards: {trunk: {title: Trunk}}}
      cellar: {title: Cellar, hidden: true, cards: {cask: {title: Cask}}}"""
    table = Table(more, b="read: open cellar", c="read: open attic")

    def numbers():
        return {place["name"]: place["number"] for place in table.view()["plan"]["places"]}

    table.enter("BBB")
    assert numbers() == {"hall": 1, "yard": 2, "cellar": 3}
    table.spend("go ada C")
    assert numbers() == {"hall": 1, "yard": 2, "cellar": 3, "attic": 4}
    table.agree("abandon").pick().enter("CCC")
    assert numbers() == {"hall": 1, "yard": 2, "attic": 4}


@pytest.mark.parametrize(
    ("needs", "words"),
    [
        ("company >= 3", "3 or more agents here"),
        ("company = 1", "1 agent here"),
        ("noise >= 2", "Noise at 2 or more"),
        ("not is ada", "someone other than Ada"),
        ("team has key and not flag", "Key"),
        ("team has key and not is ada", "Key and someone other than Ada"),
        ("is reader", "an agent with the trait “Can read”"),
        ("with di", "Di on the same card"),
        ("seen d and lp <= 2", "a look at “Back of d” and LP at 2 or less"),
        ("at yard or on d", "to be at Yard or “Back of d”"),
        (
            "flag and (team has key or is bo) and lit",
            "red plain and blue dots tokens, and either Key or Bo",
        ),
    ],
)
def test_a_requirement_is_a_short_list_that_names_a_ban_only_when_it_bites(needs, words):
    more = "tokens: {lit: {label: Lit, colour: blue, pattern: dots}}"
    more += "\ntags: {reader: Can read}"
    choice = f"choices: {{label: Pull, needs: {needs}, cost: [1 ammo, 2 tu]}}"
    (shown,) = Table(more, b=choice).enter("BBC").card("B")["choices"]
    assert shown["needs"]["words"] == words
    assert shown["cost"].startswith("Ammo \N{MULTIPLICATION SIGN}1")


def test_a_choice_names_who_can_take_it_until_the_story_has_passed_it_by():
    choices = "choices: [{label: Ask, needs: is bo and not flag}, {label: Raise, do: set flag}]"
    table = Table(b=choices).enter("BBC")
    assert [(each["open_to"], each["past"]) for each in table.card("B")["choices"]] == [
        ([1], False),
        ([0, 1], False),
    ]
    table.state.play(0, "choose ada 2")
    asking = table.card("B")["choices"][0]
    assert (asking["open_to"], asking["past"], asking["needs"]) == ([], True, None)


def test_a_sealed_card_shows_its_requirement_and_opens_to_those_who_meet_it():
    table = Table(ada="items: key", b="sealed: has key and not flag")
    assert table.card("B", 1)["seal"] == {
        "words": "Needs: Key in hand and no red plain token",
        "looks": ["red plain"],
    }
    with pytest.raises(IllegalMove, match="Needs: Key in hand"):
        table.agree("enter").play("go bo B")
    assert "b" in table.play("go ada B", "go bo C", "go cy C").journal(0)


PADLOCK = """
padlock: true
tests: {skill: force, shields: {skull: 1}, success: give key}
choices: {label: Pay, cost: 2 tu, do: release}
"""


def test_a_padlock_holds_the_agent_and_the_group():
    table = Table(b=PADLOCK).enter("BCC")
    assert table.view()["plan"]["held"]
    with pytest.raises(IllegalMove, match="padlock holds 1 agent"):
        table.play("travel yard")
    with pytest.raises(IllegalMove, match="padlock holds this agent"):
        table.agree("spend").play("go ada C")
    table.play("roll ada 1", "rest bo", "rest cy", dice=[HIT] * 3)
    assert (table.agree("travel yard").place, table.items("ada")) == ("yard", ["key"])


def test_paying_releases_without_the_reward():
    table = Table(b=PADLOCK).enter("BCC").play("choose ada 1")
    assert (table.agent("ada")["held"], table.tu, table.items("ada")) == (False, 28, [])


def test_death_releases_a_padlock():
    table = Table(b=PADLOCK, ada="lp: 1").enter("BCC").spend()
    assert (table.agent("ada")["lp"], "travel yard" in table.moves()) == (0, True)


def test_an_agent_who_dies_at_20_is_back_at_13_beside_the_living():
    table = Table("time: {three: 20}", ada="items: key", b=DEADLY).enter("BCD")
    assert (table.agent("ada")["back_at"], table.agent("ada")["space"]) == (13, None)
    assert 0 in table.state.to_act  # the dead still vote
    for _ in range(7):
        assert table.agent("ada")["lp"] == 0
        table.spend()
    assert (table.tu, table.moves()[:2]) == (13, ["go ada C", "go ada D"])
    ada = table.play("go ada D").agent("ada")
    assert (ada["lp"], ada["space"], table.items("ada")) == (3, 2, ["key"])


def test_an_agent_due_back_on_the_road_returns_once_the_others_are_placed():
    table = Table("captain_die: [9]", b=DEADLY).enter("BCC").agree("travel yard")
    assert table.agent("ada")["lp"] == 0
    assert table.enter("BB").agent("ada")["space"] == 0


def test_an_agent_who_dies_at_7_does_not_return():
    table = Table("time: {three: 7}", b=DEADLY).enter("BCC")
    for _ in range(6):
        assert table.spend().agent("ada")["lp"] == 0


def test_the_run_fails_when_all_are_dead():
    ending = "endings: {all-dead: {result: failure, title: All dead, text: Tsk.}}"
    table = Table(ending, b=DEADLY).enter("BBB")
    assert (table.log[-1], table.view()["run"]) == ("All dead. Tsk.", 2)


def test_the_last_tu_can_win():
    table = Table("time: {three: 1}", b=row({"normal": 1}, success="end won-it")).enter("BCC")
    assert table.spend("roll ada 1", dice=[HIT] * 3).state.returns == [1, 1, 1]
    debrief = table.view()["debrief"]
    assert (debrief["runs"], debrief["spent"], debrief["cards_read"]) == (1, 1, 2)
    assert (debrief["missed_places"], debrief["missed_items"]) == (["Yard"], ["Key"])


def test_the_run_fails_when_time_runs_out_and_the_game_stops_at_max_runs():
    table = Table("time: {three: 1}", options={"max_runs": 2}).enter("BBB").spend()
    state = table.pick().enter("BBB").spend().state
    assert (state.is_truncated, state.returns) == (True, [0, 0, 0])


@pytest.mark.parametrize(("keep", "kept"), [("all", ["key", "badge"]), ("agency", ["badge"])])
def test_what_outlasts_a_failed_run(keep, kept):
    more = """
    items: {badge: {title: Badge, agency: true}, ice: {title: Ice, fleeting: true}}
    allies: {dog: {title: Dog}}
    """
    gains = "read: give key, give badge, give ice, recruit dog, set flag, lp -1, remove c"
    table = Table(more, options={"keep_items": keep}, b=gains).enter("BDD").agree("abandon").pick()
    assert (table.items("ada"), table.amounts(), table.agent("ada")["lp"]) == (kept, {}, 3)
    assert table.card("C") is not None
    assert "b" in table.journal(0)
    assert "badge" not in table.enter("DBD").items("bo")  # an item is never given twice


def test_tu_go_by_run_and_a_failure_card_changes_the_next():
    more = """
    time: {three: [10, 20]}
    endings: {out-of-time: {next_run: [tu +3, set flag, travel to yard free]}}
    """
    table = Table(more).agree("abandon").pick()
    assert (table.tu, table.amounts(), table.place) == (23, {"flag": 1}, "yard")
    assert table.agree("abandon").pick().tu == 23


def test_an_author_can_start_anywhere():
    table = Table("locations: {yard: {hidden: true}}", options={"start_at": "yard"})
    assert (table.place, table.tu) == ("yard", 30)
