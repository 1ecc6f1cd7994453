"""What every game promises about its text for language models."""

import re
from itertools import islice

import pytest

import chronotable
from chronotable import Knowledge, catalogue
from chronotable.kernel.events import Event, all_but, includes, only
from chronotable.kernel.prose import RECENT_EVENTS
from tests.conformance.setups import SETUPS, random_play

NAMES = catalogue.having("describe_view")
DESCRIBED = [setup for setup in SETUPS if setup.name in NAMES]


def describe(game, state, seat):
    return Knowledge(state, seat, 0, game).describe()


def flat(text):
    return " ".join(text.split())


def along(game, seed, every):
    """One state, with its log, at intervals in a random game."""
    state = game.start(seed, log=True)
    for _ in islice(random_play(state, seed), 0, 8 * every, every):
        yield state


@pytest.mark.parametrize("setup", DESCRIBED, ids=str)
def test_the_text_is_the_same_in_every_world_that_the_seat_cannot_tell_apart(setup):
    for seed, game in enumerate(setup.few_games(2)):
        texts = set()
        for state in along(game, seed, 3 if setup.name == "take-time" else 19):
            for seat in range(game.players):
                other = state.resample(seat, seed)
                other.events = [each for each in state.events if includes(each.audience, seat)]
                text = describe(game, state, seat)
                assert describe(game, other, seat) == text
                assert not re.search(r"\{\w+\}|\b(None|False|True)\b[.,:\n]", text)
                texts.add(text)
        assert len(texts) > game.players


@pytest.mark.parametrize("name", NAMES)
def test_the_text_lists_exactly_the_legal_moves(name):
    game = chronotable.load(name)
    for state in along(game, 1, 5):
        for seat in range(game.players):
            listed = describe(game, state, seat).partition("## Your legal moves")[2]
            moves = [state.parse(seat, text) for text in re.findall(r"^`(.*?)`", listed, re.M)]
            assert moves == state.legal_moves(seat)


@pytest.mark.parametrize("name", NAMES)
def test_secret_events_are_neither_told_nor_counted(name):
    game = chronotable.load(name)
    state = game.start(1, log=True)
    state.events.append(Event(only(0), "note", "{@seat} has a secret.", {"seat": 0}))
    before = describe(game, state, 0)
    state.events += [Event(all_but(0), "note", "The others whisper.", {})] * RECENT_EVENTS
    assert describe(game, state, 0) == before
    assert "player 1 has a secret." in before
    assert describe(game, state, 1).count("The others whisper.") == RECENT_EVENTS


@pytest.mark.parametrize("name", NAMES)
def test_the_rules_have_their_numbers_filled_in(name):
    rules = chronotable.load(name).describe_rules()
    assert "## Glossary" in rules
    assert "{" not in rules


def test_take_time_tells_the_seats_cards_and_every_rule_of_the_clock():
    game = chronotable.load("take-time", clock="VII-3")
    state = game.start(1)
    state.play(0, "look")
    view, text = state.view(0), describe(game, state, 0)
    hand = [
        f"{'Solar' if c['colour'] == 'S' else 'Lunar'} {c['value']}"
        for c in view["seats"][0]["hand"]
    ]
    assert f"player 1: {', '.join(hand)}." in text
    assert all(icon["text"].rstrip(".") in text for icon in view["clock"]["icons"])


def test_futory_tells_every_cards_text_as_the_page_has_it():
    game, box = chronotable.load("futory"), catalogue.box("futory")
    text = describe(game, game.start(1), 0)
    for card in box.describe(box.content(box.open_pack(None)))["cards"].values():
        for line in card["text"]:
            assert line["line"] in text or line["option"] or card["option"]


def test_a_mission_tells_the_pages_that_the_seat_has_seen_and_no_others():
    game, kept_from_others = chronotable.load("time-stories"), 0
    for state in along(game, 3, 9):
        for seat in range(game.players):
            text = describe(game, state, seat)
            assert all(flat(page["text"]) in text for page in state.view(seat)["journal"])
            for number, page in enumerate(state.mission.pages):
                if page.kind == "card" and not state.knows_of(seat, number):
                    assert flat(page.text) not in text
                    kept_from_others += state.seen[number] != 0
    assert kept_from_others
