"""The view tells the board what the rules would do, so that the board need not work it out."""

import random
from typing import get_args

import pytest

import chronotable
from chronotable import IllegalMove
from chronotable.games.take_time.content.icons import ON_A_SEGMENT, ON_THE_CLOCK
from chronotable.games.take_time.view_types import IconKind
from tests.games.take_time.positions import dealt, lay, open_segments, pack_of, started


def accepts(state, command):
    try:
        state.clone().command(0, command)
    except IllegalMove:
        return False
    return True


def test_the_type_names_every_kind_of_icon():
    assert set(get_args(IconKind)) == set((ON_A_SEGMENT | ON_THE_CLOCK).values())


@pytest.mark.parametrize("hand", ["fixed", "free"])
@pytest.mark.parametrize("end", [lambda s: s.play(1, "look"), lambda s: s.command(1, "concede")])
def test_loose_pieces_are_offered_just_where_they_may_go(hand, end):
    state = dealt(pack_of("loose second hand", hand=hand, s1=["1st"]))
    assert state.view(0)["second_hand_places"] == [2, 3, 5, 6]
    assert [at for at in range(1, 7) if accepts(state, f"second {at}")] == [2, 3, 5, 6]
    assert state.view(0)["may_put_hand"] == accepts(state, "hand 2") == (hand == "free")
    end(state)
    assert (state.view(0)["may_put_hand"], state.view(0)["second_hand_places"]) == (False, [])


def test_the_second_hand_closes_the_segments_that_the_view_names():
    state = started(pack_of(s1=["second hand"]))
    lay(state, 2)
    assert state.view(0)["second_hand_closes"] == [2, 5]
    assert open_segments(state) == [1, 3, 4, 6]


def test_the_cap_and_the_order_follow_the_clock():
    plain, odd = (dealt(p).view(0) for p in (pack_of(), pack_of("no cap", "order by difference")))
    assert (plain["constants"]["cap"], plain["by_difference"]) == (24, False)
    assert (odd["constants"]["cap"], odd["by_difference"]) == (None, True)


@pytest.mark.parametrize("clock", ["VIII-3", "VIII-4"])
def test_the_dial_and_the_hand_turn_as_the_view_says(clock):
    state, turns = chronotable.load("take-time", 3, clock=clock).start(1), 0
    luck = random.Random(1)
    while not state.is_over:
        seat = state.to_act[0]
        before, move = state.view(seat), luck.choice(state.legal_moves(seat))
        verb, *words = state.notation(seat, move).split()
        state.apply(seat, move)
        if verb == "play" and not state.is_over:
            after, still = state.view(seat), {"steps": 0, "hand": before["hand"]}
            turn = {"steps": after["dial"] - before["dial"], "hand": after["hand"]}
            assert (before["segments"][int(words[1]) - 1]["dial_turn"] or still) == turn
            turns += turn != still
    assert turns
