import pytest

from chronotable import BadOption, IllegalMove
from tests.games.take_time.positions import (
    STANDARD,
    dealt,
    faults,
    game_of,
    hand,
    lay,
    offered,
    open_segments,
    play,
    playable_cards,
    start,
    started,
)


def test_hand_over_lets_the_left_neighbour_place_a_card_without_seeing_it():
    state = started("I-1", tokens=["hand-over"])
    with pytest.raises(IllegalMove, match="your neighbour places it"):
        play(state, "play S3 1 down")
    play(state, "give S3 down")
    assert state.to_act == [1]
    assert state.view(1)["given"] == {"colour": "S", "value": None, "up": False}
    play(state, "place 4")
    [card] = state.view(1)["segments"][3]["cards"]
    assert (card["seat"], card["value"], state.to_act) == (0, None, [1])
    play(state, "give S5 up")
    assert state.view(2)["given"]["value"] == 5


def test_with_hand_over_the_giver_draws_and_an_empty_handed_neighbour_still_places():
    state = started("VII-1", tokens=["hand-over"])
    play(state, "give S1 down", "place 1")
    assert (hand(state, 0), len(hand(state, 1))) == (["S2", "S3", "S4", "L1"], 4)
    for _ in range(11):
        play(state, offered(state)[0], "place 2")
    play(state, "give L1 down")
    assert (state.to_act, hand(state, 1)) == ([1], [])


def test_the_team_chooses_where_the_second_hand_starts():
    state = dealt("I-1", tokens=["second-hand"])
    state.command(1, "second 5")
    assert open_segments(start(state)) == [1, 3, 4, 6]


def test_the_second_hand_offers_only_starts_that_leave_forced_segments_open():
    state = dealt("I-3", tokens=["second-hand"])
    assert state.view(None)["clock"]["second_hand_starts"] == [2]
    with pytest.raises(IllegalMove, match="only one start"):
        state.command(0, "second 3")
    state = dealt("IV-1", tokens=["second-hand"])
    with pytest.raises(IllegalMove, match="just when a card must go to it"):
        state.command(0, "second 2")


def test_the_second_hand_ignores_turns_of_the_dial():
    state = started("VIII-3", tokens=["second-hand"])
    lay(state, 5)
    assert (state.view(None)["dial"], open_segments(state)) == (1, [1, 3, 4, 6])


def test_solar_first_binds_only_a_hand_with_a_solar_card():
    state = started("I-1", "L1 S2 L3 S4 | L5 L6 L7 L8", tokens=["solar-first"])
    assert playable_cards(state) == {"S2", "S4"}
    with pytest.raises(IllegalMove, match="must play a Solar card"):
        play(state, "play L1 1 down")
    lay(state, 1)
    assert playable_cards(state) == {"L5", "L6", "L7", "L8"}


def test_spread_12():
    clock = STANDARD.clock("II-4", ["spread-12"])
    assert not faults(clock, "S1 / S2 / S3 / S4 / S5 / S6 S7")
    assert faults(clock, "S1 / S2 / S3 / S4 / S5 / S6 S8")


def test_shrinking_highs():
    layout = "S1 / S2 / S3 / S4 / S5 / S12 L12 S11"
    assert faults(STANDARD.clock("II-4"), layout)
    assert not faults(STANDARD.clock("II-4", ["shrinking-highs"]), layout)


@pytest.mark.parametrize(("players", "bonus", "allowance"), [(4, 0, 2), (2, 0, 0), (2, 3, 3)])
def test_fewer_reveals_takes_two_before_the_bonus_is_added(players, bonus, allowance):
    state = dealt("I-1", players=players, bonus=bonus, tokens=["fewer-reveals"])
    assert state.view(None)["allowance"] == allowance


def test_by_day_the_bird_starts_on_segment_1_and_must_cross():
    clock = STANDARD.clock("II-4", ["day"])
    assert not faults(clock, "S1@1 / S2@2 / S3@3 / S4@4 / S5@5 / S6@6")
    [fault] = faults(clock, "S1@2 / S2@1 / S3@3 / S4@4 / S5@5 / S6@6")
    assert "Sand Bird crosses the Hand at least 1 time" in fault


def test_by_night_the_bird_starts_on_segment_4_and_must_not_cross():
    state = started("II-3", tokens=["night"])
    lay(state, 4, 5)
    assert open_segments(state) == [1, 2, 3, 4, 5]


def test_the_tokens_bird_is_counted_from_a_loose_hand():
    state = dealt("V-1", tokens=["night"])
    state.command(0, "hand 5")
    assert state.view(None)["bird"] == 2


@pytest.mark.parametrize(
    ("clock", "tokens", "cause"),
    [
        ("X-4", ["second-hand"], "only one Second Hand"),
        *((f"IV-{n}", ["solar-first"], "only one order of play") for n in range(1, 5)),
        ("VIII-4", ["day"], "needs a Hand that stays put"),
        ("M-1", ["night"], "only one Sand Bird"),
        ("II-3", ["day", "night"], "only one Sand Bird"),
        ("I-1", ["handover"], "no token 'handover'; did you mean 'hand-over'"),
    ],
)
def test_a_token_that_does_not_fit_is_refused(clock, tokens, cause):
    with pytest.raises(BadOption, match=cause):
        game_of(clock, tokens=tokens)


def test_any_number_of_tokens_may_be_added():
    tokens = [name for name in STANDARD.tokens if name != "night"]
    icons = dealt("II-3", tokens=tokens).view(None)["clock"]["icons"]
    assert len({icon["token"] for icon in icons} - {None}) == 7
