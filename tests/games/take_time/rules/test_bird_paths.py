"""The warning that a placement leaves the Sand Bird no path that passes."""

import random

from tests.games.take_time.positions import lay, open_segments, pack_of, started


def test_a_card_that_strands_the_bird_is_a_dead_end_for_the_seat_that_is_to_play():
    state = started("M-4")
    lay(state, 4)
    assert [3 in state.view(seat)["dead_ends"] for seat in (0, 1, None)] == [False, True, False]
    lay(state, 3)
    assert state.view(2)["dead_ends"] == open_segments(state)


def test_a_clock_with_no_bird_has_no_such_warning():
    state = started("I-1")
    lay(state, *[1] * 10)
    assert state.view(state.to_act[0])["dead_ends"] == []


def can_finish(state):
    """By trying every order of segments in the real engine."""
    if state.is_over:
        checks = (state.view(None)["verdict"] or {"checks": [{"rule": "Bird"}]})["checks"]
        broken = [check["rule"] for check in checks if not check.get("holds")]
        return not any("Bird" in rule or "needs a card" in rule for rule in broken)
    return any(can_finish(after(state, segment)) for segment in open_segments(state))


def after(state, segment):
    twin = state.clone()
    lay(twin, segment)
    return twin


def test_the_dead_ends_are_those_that_trying_every_order_finds():
    forced_last = pack_of("bird must cross twice", s1="cloud, last", s4="bird 3 cw")
    luck, kinds = random.Random(1), set()
    for clock in ["M-2", "M-4", forced_last] * 8:
        state = started(clock)
        for _ in range(9):
            avoided = state.view(state.to_act[0])["dead_ends"]
            lay(state, luck.choice([at for at in open_segments(state) if at not in avoided]))
        doomed = [at for at in open_segments(state) if not can_finish(after(state, at))]
        assert state.view(state.to_act[0])["dead_ends"] == doomed
        kinds |= {at in doomed for at in open_segments(state)}
    assert kinds == {True, False}
