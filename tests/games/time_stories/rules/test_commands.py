"""Passing things, notes, and queued stretches."""

import pytest

from chronotable import IllegalMove, MalformedMove
from tests.games.time_stories.positions import BLANK, HIT, THREE, Table, row


def test_items_and_resources_pass_for_free_on_one_space():
    table = Table(ada="{items: key, start: {ammo: 2}}").enter("BBC")
    takers = [table.view(seat)["agents"][0]["may_pass_to"] for seat in (0, 1, 2, None)]
    assert takers == [[1], [1], [], []]
    table.state.command(0, "pass key ada bo")
    table.state.command(1, "pass ammo ada bo")
    assert (table.items("bo"), table.amounts("bo"), table.tu) == (["key"], {"ammo": 1}, 30)
    with pytest.raises(IllegalMove, match="same space"):
        table.state.command(1, "pass key bo cy")
    with pytest.raises(IllegalMove, match="Neither agent is yours"):
        table.state.command(2, "pass key bo ada")
    with pytest.raises(MalformedMove, match="no belonging 'key'"):
        table.state.command(0, "pass key ada bo")


def test_personal_things_stay():
    more = "{items: {key: {kind: personal}}, counters: {ammo: {personal: true}}}"
    table = Table(more, ada="{items: key, start: {ammo: 2}}")
    for thing in ("key", "ammo"):
        with pytest.raises(IllegalMove, match="stays with Ada"):
            table.state.command(0, f"pass {thing} ada bo")


def test_kept_items_are_shared_out_before_the_group_enters():
    table = Table(b="read: give key").enter("BCC").agree("abandon").pick()
    table.state.command(0, "pass key ada cy")
    assert table.items("cy") == ["key"]


def test_notes_are_shared_outlast_a_run_and_stay_text():
    table = Table()
    table.state.command(1, "note The {0} is <b>Red</b>")
    table.state.command(0, "note Wrong")
    table.state.command(2, "erase 2")
    assert table.agree("abandon").view(2)["notes"] == [
        {"id": 1, "seat": 1, "text": "The {0} is <b>Red</b>"}
    ]
    assert "bo notes: The {0} is <b>Red</b>" in table.log
    with pytest.raises(IllegalMove, match="500 characters"):
        table.state.command(0, "note " + "x" * 501)


def test_conceding_ends_the_game_and_spoils_nothing():
    table = Table()
    table.state.command(0, "concede")
    assert (table.state.is_over, table.view()["debrief"]["missed_places"]) == (True, [])
    assert table.view()["debrief"]["given_up"]


def second_run(more=""):
    """The first run won the test on b, took the choice on c, and read the well."""
    table = Table(
        more, b=row({"normal": 4}, success="set flag"), c="choices: {label: Do, do: noise +1}"
    )
    table.enter("BBC").spend("roll ada 1", "roll bo 1", dice=[HIT] * 6).play("choose cy 1")
    table.agree("travel yard").enter("BBB").agree("abandon").pick()
    steps = table.view()["known"][0]["steps"]
    table.state.command(0, "queue " + " ".join(step["id"] for step in steps))
    return table


def test_a_queued_stretch_is_played_with_real_tu_and_dice():
    table = second_run()
    table.agree("replay", dice=[BLANK] * 6 + [HIT] * 6 + [THREE])
    assert (table.place, table.tu, table.amounts()) == ("yard", 25, {"flag": 1, "noise": 1})
    assert (table.log[-1], table.view()["queue"]) == ("The queue stops: it is done.", [])


def test_the_queue_stops_at_anything_new():
    table = second_run("triggers: {on: arrive, if: run = 2 and at yard, do: {say: Odd.}}")
    table.agree("replay")
    assert table.log[-1] == "The queue stops: something is new."
    assert [step["card"] for step in table.view()["queue"]] == ["Back of well"]


def test_the_queue_says_why_it_cannot_go_on():
    table = second_run("triggers: {on: start, if: run = 2, do: close yard}").agree("replay")
    assert table.log[-1] == "The queue stops: Yard is not on the plan, so it is dropped."
    assert table.view()["queue"] == []


def test_a_known_step_is_marked_useful_only_while_it_has_something_to_give():
    table = Table(b="read: give key", c="choices: {label: Do, do: set flag}").enter("BCD")
    steps = table.play("choose bo 1").agree("abandon").pick().view(2)["known"][0]["steps"]
    assert [step["label"] for step in steps if step["useful"]] == ["Do"]  # the key was kept
    assert table.state.resample(2, 0).view(2) == table.view(2)


def test_only_steps_of_earlier_runs_can_be_queued():
    with pytest.raises(MalformedMove, match="no step of an earlier run"):
        Table().enter("BCD").state.command(0, "queue 1.1")


def test_the_queue_says_what_it_will_cost():
    table = Table(options={"low_luck": True}).agree("travel yard").enter("BBB")
    table.agree("abandon").pick().state.command(0, "queue 1.1")
    promised, before = table.view()["queue_tu"], table.tu
    assert promised == before - table.agree("replay").tu > 0
    assert table.view()["queue_tu"] is None


def test_a_step_is_not_useful_for_what_comes_with_an_item_that_is_held():
    table = Table(
        b="choices: {label: Rob, do: [give key, ammo +1]}",
        c="choices: {label: Shout, do: noise +1}",
        d="choices: {label: Load, do: ammo +1}",
    ).enter("BCD")
    table.play("choose ada 1", "choose bo 1", "choose cy 1").agree("abandon").pick()
    steps = table.view()["known"][0]["steps"]
    assert [step["label"] for step in steps if step["useful"]] == ["Load"]


def test_only_the_choice_that_was_taken_says_so():
    choices = "[{label: Left, do: noise +1}, {label: Right, do: noise +2}]"
    table = Table(b=f"{{pick_one: true, choices: {choices}}}").enter("BCD").play("choose ada 1")
    shown = table.card("B")["choices"]
    assert [(each["used"], each["taken"]) for each in shown] == [(True, True), (True, False)]
