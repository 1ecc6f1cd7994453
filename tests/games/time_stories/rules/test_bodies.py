"""Skills in conditions, maximum LP, bodies without hands, paid help and save points."""

import pytest

from chronotable import IllegalMove
from tests.games.time_stories.positions import BLANK, Table, row


def test_a_seal_may_ask_for_a_skill():
    table = Table(b="sealed: skill wits >= 2", bo="skills: {wits: 2}").agree("enter")
    assert ["go ada B" in table.moves(0), "go bo B" in table.moves(1)] == [False, True]
    assert "Needs: Wits at 2 or more" in str(table.view())


@pytest.mark.parametrize(
    ("effects", "lp", "most"),
    [
        ("lp +2", 3, 3),
        ("max lp +2, lp +1", 4, 5),
        ("max lp -9", 1, 1),
        ("lp +2 above max, lp +1, lp -1", 4, 3),
    ],
)
def test_lp_and_their_maximum_change_for_one_run(effects, lp, most):
    table = Table(b=f"read: {effects}").enter("BCC")
    assert (table.agent("ada")["lp"], table.agent("ada")["body"]["lp"]) == (lp, most)
    ada = table.agree("abandon").pick().agent("ada")
    assert (ada["lp"], ada["body"]["lp"]) == (3, 3)


def test_what_a_body_cannot_hold_goes_to_a_companion_on_its_space():
    table = Table(ada="carries: false", b="read: give key").enter("BCB")
    assert (table.items("ada"), table.items("cy")) == ([], ["key"])
    with pytest.raises(IllegalMove, match="Ada cannot hold items"):
        table.state.command(2, "pass key cy ada")


def test_a_kept_item_does_not_stay_with_a_body_that_cannot_hold_it():
    table = Table(di="carries: false", b="read: give key").enter("BCC").agree("abandon")
    for seat, name in enumerate(["di", "bo", "cy"]):
        table.state.play(seat, f"take {name}")
    assert (table.items("di"), table.items("bo")) == ([], ["key"])


def test_the_roller_takes_up_paid_help_and_its_owner_pays():
    bo = "{start: {ammo: 1}, powers: {title: Cover, helps: true, dice: 1, cost: 1 ammo}}"
    table = Table(bo=bo, b=row({"normal": 6})).enter("BBC").agree("spend")
    assert "roll bo 1 +1" not in table.moves(1)
    table.play("roll ada 1 +1", dice=[BLANK] * 4)
    assert table.amounts("bo") == {}
    assert "roll ada 1 +1" not in table.play("rest bo", "rest cy").agree("spend").moves(0)


def test_a_save_point_restores_tu_and_counters_but_not_tokens():
    cards = {"b": "read: restore, noise +1, save", "c": "read: tu -5, noise +3, ammo +2, set flag"}
    table = Table(**cards, d="read: restore").enter("BCC")
    assert table.tu == 25
    table.spend("go bo D")
    assert (table.tu, table.amounts(), table.amounts("bo")) == (30, {"noise": 1, "flag": 1}, {})
