"""The mission's vocabulary: state, conditions, effects, choices and triggers."""

from dataclasses import replace

import pytest

from chronotable import IllegalMove
from tests.games.time_stories.positions import BOX, HIT, ONE, THREE, Table, pack_of, row


def test_state_lasts_a_visit_a_run_or_the_mission_and_has_an_owner():
    more = "tokens: {brief: {lasts: visit}, lasting: {lasts: mission}, own: {owner: agent}}"
    table = Table(more, b="read: set brief, set flag, set lasting, set own").enter("BCC")
    assert (set(table.amounts()), table.amounts("bo")) == ({"brief", "flag", "lasting"}, {})
    assert set(table.agree("travel yard").amounts()) == {"flag", "lasting"}
    assert table.amounts("ada") == {"own": 1}
    assert set(table.agree("abandon").pick().amounts()) == {"lasting"}


def test_a_counter_stays_within_its_bounds():
    table = Table("counters: {noise: {start: 1, max: 4}}", b="read: noise +9", c="read: noise -9")
    assert table.enter("BBB").amounts() == {"noise": 4}
    assert table.spend("go ada C").amounts() == {}


@pytest.mark.parametrize(
    ("condition", "is_met"),
    [
        ("has key and team has key", True),
        ("is ada and is tall and not is bo", True),
        ("with bo and not with cy and not with ada", True),
        ("team includes cy and not team includes di", True),
        ("alone or company > 2", False),
        ("company = 2 and agents == 3 and run<2 and tu >= 30 and lp != 2", True),
        ("ammo >= 2 and noise <= 0", True),
        ("at hall and on b and seen b and not seen yard", True),
        ("flag or won b or never", False),
        ("flag and never or always", True),
        ("flag and (never or always)", False),
        ("NOT (Flag OR at yard)", True),
    ],
)
def test_conditions(condition, is_met):
    ada = "{items: key, tags: tall, start: {ammo: 2}}"
    table = Table("tags: {tall: Tall}", ada=ada, b=f"choices: {{label: Do, needs: {condition}}}")
    assert ("choose ada 1" in table.enter("BBC").moves()) == is_met


def test_read_is_for_the_first_reader_and_step_for_each():
    table = Table(b="{read: noise +1, step: ammo +1}").enter("BBC")
    assert (table.amounts(), table.amounts("bo"), table.tu) == ({"noise": 1}, {"ammo": 1}, 30)


def test_reveal_unseals_a_card_and_reads_it_at_once():
    table = Table(b="read: reveal d", d="{sealed: never, read: give key}").enter("BCC")
    assert ("d" in table.journal(0), "d" in table.journal(1)) == (True, False)
    assert (table.items("ada"), table.card("D")["open_to"], table.tu) == (["key"], [0, 1, 2], 30)


def test_a_card_can_be_replaced_or_removed():
    spare = "locations: {hall: {spares: {ruin: {title: Ruin, back: A ruin, read: set flag}}}}"
    table = Table(spare, b="read: replace b with ruin, remove d").enter("BCC")
    assert (table.card("B")["back"], table.card("D"), table.amounts()) == (
        "A ruin",
        None,
        {"flag": 1},
    )
    assert table.agree("travel yard").agree("travel hall").card("B")["back"] == "A ruin"


def test_an_agent_can_be_moved_and_held():
    table = Table(b="read: move to d, hold", d="sealed: never").enter("BCC")
    assert (table.agent("ada")["space"], table.agent("ada")["held"]) == (2, True)


@pytest.mark.parametrize(("words", "dice", "tu"), [("", [THREE], 27), (" free", [], 30)])
def test_forced_travel_rolls_the_die_unless_it_is_free(words, dice, tu):
    table = Table(b=f"{{padlock: true, read: travel to yard{words}}}").agree("enter")
    table.play("go ada B", "go bo C", "go cy C", dice=dice)
    assert (table.place, table.tu) == ("yard", tu)


def test_effects_and_items_change_the_plan():
    more = """
    plans: {old: {description: Old}, new: {description: New}}
    items: {key: {opens: yard}}
    locations: {yard: {hidden: true}, attic: {title: Attic, hidden: true, cards: {e: {title: E}}}}
    """
    table = Table(more, b="read: give key, plan new", c="read: open attic, close yard")
    assert table.plan == ["hall"]
    assert table.enter("BBB").plan == ["hall", "yard"]
    assert table.view()["plan"]["picture"]["description"] == "New"
    assert table.spend("go ada C").plan == ["hall", "attic"]


def test_a_swap_keeps_belongings_and_an_ally_lends_its_power():
    more = """
    receptacles: {ox: {title: Ox, hidden: true, skills: {force: 5}, resistance: 5, lp: 6}}
    allies: {dog: {title: Dog, powers: {title: Bite, dice: 1}}}
    """
    table = Table(more, b="read: recruit dog, swap to ox", c=row({"normal": 9})).enter("BDD")
    assert (table.agent("ox")["lp"], table.items("ox")) == (6, ["dog"])
    assert len(table.spend("go ox C").spend("roll ox 1", dice=[HIT] * 6).shields("C")) == 3


def test_a_pile_gives_each_entry_once_a_run():
    pile = "piles: {luck: [{do: noise +1}, {do: noise +10}]}"
    table = Table(pile, b="choices: {label: Draw, limit: none, do: draw luck}").enter("BCC")
    assert table.play("choose ada 1", dice=[1]).amounts() == {"noise": 10}
    assert table.play("choose ada 1", "choose ada 1", dice=[0]).amounts() == {"noise": 11}


def test_if_and_for():
    steps = """
    read:
      - {if: flag, then: give key, else: [{for: others, do: lp -1}]}
      - {for: everyone, do: ammo +1}
      - {for: here, do: ammo +1}
    """
    table = Table(b=steps).enter("BBC")
    found = [(table.agent(n)["lp"], table.amounts(n)["ammo"]) for n in table.names]
    assert (found, table.items("ada")) == ([(3, 2), (2, 2), (3, 1)], [])


def test_a_timer_is_marked_on_the_track_and_fires_when_it_is_passed():
    table = Table(b="read: {after: 2, do: set flag}").enter("BCC")
    assert (table.view()["timers"], table.spend().amounts()) == ([28], {})
    assert table.agree("travel yard", dice=[THREE]).amounts() == {"flag": 1}


def test_a_choice_takes_its_cost_and_never_the_last_lp():
    choice = "choices: {label: Pay, limit: none, cost: [2 lp, 1 ammo], do: noise +1}"
    table = Table(ada="start: {ammo: 5}", b=choice).enter("BCC").play("choose ada 1")
    assert (table.agent("ada")["lp"], table.amounts("ada")) == (1, {"ammo": 4})
    assert "choose ada 1" not in table.moves()


@pytest.mark.parametrize(
    ("limit", "again"),
    [("visit", [False, True, True]), ("run", [False, False, True]), ("mission", [False] * 3)],
)
def test_a_choice_has_a_limit(limit, again):
    table = Table(b=f"choices: {{label: Do, limit: {limit}}}").enter("BCC").play("choose ada 1")
    found = [table.moves(), table.agree("travel yard").agree("travel hall").enter("BCC").moves()]
    found.append(table.agree("abandon").pick().enter("BCC").moves())
    assert ["choose ada 1" in moves for moves in found] == again


def test_pick_one_uses_up_the_other_choices():
    table = Table(b="{pick_one: true, choices: [{label: A}, {label: B}]}").enter("BCC")
    assert "choose ada 2" not in table.play("choose ada 1").moves()


def test_an_action_choice_needs_a_tu_and_an_items_choice_works_anywhere():
    more = "items: {key: {choices: {label: Eat, cost: key, action: true, do: set flag}}}"
    table = Table(more, ada="items: key").enter("CCC")
    with pytest.raises(IllegalMove, match="not open"):
        table.play("use ada 1")
    assert (table.spend("use ada 1").amounts(), table.items("ada")) == ({"flag": 1}, [])


def test_a_choice_in_the_middle_of_a_ballot_reopens_it():
    table = Table(c="choices: {label: Do}").enter("BCC").play("travel yard", "choose bo 1")
    assert (table.state.to_act, table.view()["votes"]) == ([0, 1, 2], [None] * 3)


def test_triggers_fire_at_every_moment_in_the_documented_order():
    moments = "start end arrive enter leave tu read roll success death"
    more = "triggers:\n" + "".join(
        f"  - {{on: {moment}, limit: visit, do: {{announce: '*{moment}'}}}}\n"
        for moment in moments.split()
    )
    more += "  - {on: threshold, if: flag, do: {announce: '*threshold'}}"
    ada = "triggers: {on: success, do: {announce: '*ada'}}"
    won = [{"announce": "*card"}, "set flag"]
    table = Table(more, ada=ada, b=row({"normal": 1}, success=won), d="step: lp -9").enter("BCC")
    table.spend("roll ada 1", "go cy D", dice=[HIT] * 3).agree("travel yard", dice=[ONE])
    assert " ".join(line[1:] for line in table.agree("abandon").log if line[0] == "*") == (
        "start arrive read enter card roll success ada threshold death tu leave arrive end"
    )


def test_a_threshold_fires_again_only_after_it_has_been_false():
    more = "triggers: {on: threshold, if: ammo >= 1, do: noise +1}"
    table = Table(more, b="step: ammo +1", c="step: ammo = 0").enter("BBD")
    assert table.spend().amounts() == {"noise": 2}  # once for each agent
    assert table.spend("go ada C").spend("go ada B").amounts() == {"noise": 3}


def test_effects_that_chase_each_other_are_cut_short():
    table = Table(b="step: move to c", c="step: move to b").enter("BDD")
    assert table.state.to_act == [0, 1, 2]
    loop = "locations: {hall: {arrive: travel to yard free}, yard: {arrive: travel to hall free}}"
    assert Table(loop).state.to_act == [0, 1, 2]


@pytest.mark.parametrize("part", ["effect", "condition"])
def test_a_kind_that_no_branch_handles_is_not_taken_for_another(part):
    table = Table(f"title: A new {part}", b="read: {if: not flag, then: set flag}")
    block = table.state.mission.cards[0].read[0]
    (block if part == "effect" else block.condition).kind = 99
    with pytest.raises(AssertionError, match=f"no branch handles {part} 99"):
        table.enter("BCC")


FORCED = "locations: {hall: {arrive: {for: everyone, do: {if: is bo, then: move to d}}}}"


def test_move_to_on_arrival_forces_an_entry_whatever_the_seal():
    table = Table(FORCED, d="{sealed: never, read: set flag}")
    assert "Bo must enter on D." in table.log
    table.agree("enter")
    assert list(table.state.to_act) == [0, 2]
    assert table.play("go ada B", "go cy B").amounts() == {"flag": 1}


def test_in_the_first_revision_move_to_on_arrival_still_does_nothing():
    table = Table(FORCED)
    table.state = BOX.reload(pack_of(FORCED), replace(table.game.terms, revision=1)).start(0)
    assert list(table.pick().agree("enter").state.to_act) == [0, 1, 2]


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("has key", "the roller has Key"),
        ("flag", "the group has the red plain token"),
        ("ammo > 0 and lp = 1", "the roller's Ammo is 1 or more and the roller's LP is 1"),
    ],
)
def test_a_power_that_helps_says_whom_it_tests(condition, words):
    pack = pack_of(ada=f"powers: {{title: Aid, helps: true, dice: 1, if: {condition}}}")
    [power] = BOX.content(pack).assembly.mission.receptacles[0].kit.powers
    assert power.text.endswith(f"Only if {words}.")
