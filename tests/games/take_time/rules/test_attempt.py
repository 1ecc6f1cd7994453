"""The deal, the discussion and the order of play."""

import pytest

from chronotable import IllegalMove, MalformedMove
from tests.games.take_time.positions import dealt, hand, lay, offered, play, start, started


@pytest.mark.parametrize(("players", "held", "late"), [(2, 4, 2), (3, 4, 0), (4, 3, 0)])
def test_twelve_cards_are_dealt(players, held, late):
    seats = dealt("I-1", players=players).view(0)["seats"]
    assert [(len(seat["hand"]), len(seat["late"])) for seat in seats] == [(held, late)] * players


def test_backs_are_public_and_values_are_seen_only_by_an_owner_who_has_looked():
    state = dealt("I-1", "S1 L2 S3 L4")
    assert hand(state, 0) == ["SNone", "LNone", "SNone", "LNone"]
    state.play(0, "look")
    assert hand(state, 0) == ["S1", "L2", "S3", "L4"]
    assert [card["value"] for card in state.view(1)["seats"][0]["hand"]] == [None] * 4


def test_two_players_see_their_late_cards_after_the_fourth_card():
    state = started("I-1", players=2)
    lay(state, 1, 1, 1)
    assert [card["value"] for card in state.view(0)["seats"][0]["late"]] == [None, None]
    with pytest.raises(IllegalMove, match="Solar 11 is not in your hand"):
        play(state, "play S11 1 down")
    lay(state, 1)
    assert hand(state, 0) == ["S3", "S4", "S9", "S10"]


def test_a_player_may_recheck_their_own_face_down_card_and_all_see_who_placed_it():
    state = started("I-1")
    play(state, "play S3 2 down", "play S5 2 up")
    piles = [state.view(viewer)["segments"][1]["cards"] for viewer in (0, 2, None)]
    assert [[card["value"] for card in pile] for pile in piles] == [[3, 5], [None, 5], [None, 5]]
    assert [card["seat"] for card in piles[2]] == [0, 1]


def test_whoever_looks_falls_silent_until_the_end():
    state = dealt("I-1")
    state.play(1, "look")
    assert [state.may_speak(seat) for seat in range(3)] == [True, False, True]
    with pytest.raises(IllegalMove, match="no longer change the plan"):
        state.command(1, "target 1 5")
    state.command(0, "concede")
    assert state.may_speak(1)


def test_placement_waits_until_all_have_looked():
    state = dealt("I-1")
    play(state, "look", "look")
    with pytest.raises(IllegalMove, match="This is the discussion"):
        play(state, "start")


def test_whoever_chooses_starts_and_play_goes_clockwise():
    state = dealt("I-1")
    play(state, "look", "look", "look")
    state.play(2, "start")
    order = []
    while not state.is_over:
        order += state.to_act
        lay(state, 1)
    assert order == [2, 0, 1] * 4


def test_the_last_seat_to_answer_must_start():
    state = dealt("I-1")
    play(state, "look", "look", "look", "wait", "wait")
    assert offered(state) == ["start"]


def test_anyone_may_move_a_loose_hand_until_the_first_player_looks():
    state = dealt("V-1")
    assert not state.view(None)["hand_placed"]
    state.command(2, "hand 4")
    assert (state.view(None)["hand"], state.view(None)["hand_placed"]) == (4, True)
    state.play(0, "look hand 5")
    assert state.view(None)["hand"] == 5
    with pytest.raises(IllegalMove, match="once a player has looked"):
        state.command(2, "hand 3")


def test_a_printed_hand_stays():
    with pytest.raises(IllegalMove, match="The Hand is printed"):
        dealt("I-1").command(0, "hand 2")


@pytest.mark.parametrize(("lock_hand", "returns"), [(False, [1, 1, 1]), (True, [0, 0, 0])])
def test_the_team_wins_or_loses_together_and_lock_hand_holds_it_to_its_plan(lock_hand, returns):
    state = dealt("V-1", "S1 S4 S7 S10 | S2 S5 S8 S11 | S3 S6 S9 S12", lock_hand=lock_hand)
    lay(start(state), 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 1, 1)
    assert state.returns == returns


def test_pins_are_shared_and_can_be_cleared():
    state = dealt("I-1")
    state.command(0, "target 2 7")
    state.command(1, "note 2 {0} <b>low</b>")
    assert state.view(None)["plan"][1] == {"target": 7, "note": "{0} <b>low</b>"}
    state.command(2, "target 2")
    assert state.view(None)["plan"][1]["target"] is None


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("target 7 3", "A segment is a number from 1 to 6"),
        ("target 1 lots", "A target is a number from 0 to 99"),
        ("note 1 " + "x" * 41, "at most 40 characters"),
        ("concede now", "is not a command"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(command, message):
    with pytest.raises(MalformedMove, match=message):
        dealt("I-1").command(0, command)
