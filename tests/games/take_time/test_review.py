"""Whether an attempt could have been passed, and until which move."""

import pytest

from chronotable.games.take_time.rules.attempt import PLACEMENT
from chronotable.games.take_time.tools.partners import Exact
from chronotable.games.take_time.tools.solve import passing_play
from chronotable.kernel import steps
from tests.games.take_time.positions import BOX, game_of, hand, pack_of
from tests.golden import bot_game

REVIEWER = BOX.reviewer()


def cards_in(view):
    hands = [card for seat in view["seats"] for card in seat["hand"] + seat["late"]]
    return hands + [card for segment in view["segments"] for card in segment["cards"]]


def names(cards):
    return sorted(f"{card['colour']}{card['value']}" for card in cards)


@pytest.mark.parametrize(("clock", "players"), [("I-3", 2), ("II-1", 3), ("M-1", 4)])
def test_the_marked_move_is_the_first_with_no_pass_left(clock, players):
    game = game_of(clock, players)
    _, log = bot_game(game, "random", 2)
    found = REVIEWER.analyse(game, log)
    lost = found["lost_at"]
    assert found["passable"]
    assert [mark["move"] for mark in found["marks"]] == [lost]
    assert passing_play(steps.replay(game, log[: lost + 1])) is None

    before, layout = steps.replay(game, log[:lost]), found["way"]["view"]
    assert layout["verdict"]["passed"]
    assert names(cards_in(layout)) == names(cards_in(REVIEWER.open_view(before)))
    for then, at_last in zip(
        REVIEWER.open_view(before)["segments"], layout["segments"], strict=True
    ):
        assert at_last["cards"][: len(then["cards"])] == then["cards"]


def test_the_advice_names_a_blunder_and_a_move_that_was_better_on_what_was_known():
    game = game_of("I-1")
    state, step = steps.set_up(game, 4)
    log, follower, blunder = [step], Exact(game, 1), None
    while not state.is_over:
        seat = state.to_act[0]
        text = state.notation(seat, follower.choose(state, seat))
        lunars = [card for card in hand(state, seat) if card.startswith("L")]
        if state.phase == PLACEMENT and state.face.turn >= 2 and lunars and not blunder:
            text, blunder = f"play {lunars[0]} 1 down", len(log)  # where only a Solar card may lie
        state, step = steps.make_move(state, seat, text)
        log.append(step)
    advice = REVIEWER.analyse(game, log)["advice"]
    assert (advice["move"], advice["made"]["passes"]) == (blunder, 0)
    assert advice["better"]["passes"] > 0.5


def test_a_hopeless_deal_blames_no_move():
    game = game_of(pack_of(**{f"s{at}": ["3 cards"] for at in range(1, 6)}))
    found = REVIEWER.analyse(game, bot_game(game, "random", 1)[1])
    assert (found["passable"], found["way"], found["marks"]) == (False, None, [])


def test_giving_up_a_deal_that_could_be_passed_is_the_move_that_lost_it():
    game = game_of("I-3")
    state, first = steps.set_up(game, 2)
    found = REVIEWER.analyse(game, [first, steps.give_command(state, 1, "concede")[1]])
    assert (found["lost_at"], found["way"]["view"]["verdict"]["passed"]) == (1, True)


def test_a_passed_clock_has_nothing_to_mark():
    game = game_of("I-3")
    state, step = steps.set_up(game, 2)
    log = [step]
    for seat, move in passing_play(state):
        state, step = steps.make_move(state, seat, move)
        log.append(step)
    found = REVIEWER.analyse(game, log)
    assert (found["passable"], found["marks"]) == (True, [])


def test_a_search_that_gives_up_claims_nothing(monkeypatch):
    monkeypatch.setattr("chronotable.games.take_time.review._STEPS", 1)
    game = game_of("I-3")
    found = REVIEWER.analyse(game, bot_game(game, "random", 2)[1])
    assert (found["passable"], found["lost_at"], found["way"]) == (None, None, None)


def test_the_open_view_shows_every_dealt_card_and_changes_nothing_else():
    game = game_of("M-1", 2)
    state = steps.replay(game, bot_game(game, "random", 1)[1][:7])
    shown, watched = REVIEWER.open_view(state), state.view(None)
    assert names(cards_in(shown)) == sorted(state.secrets()["deck"][:12])
    for card in cards_in(shown):
        card["value"] = card["value"] if card["up"] else None
    assert shown == watched
