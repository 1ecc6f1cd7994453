"""Whatever is typed is either understood, or refused with its cause and changes nothing."""

import pickle
import random

import pytest

from chronotable import IllegalMove, catalogue
from chronotable.kernel import steps
from tests.conformance.setups import whole
from tests.games.time_stories.printed.evening import NAME, Evening
from tests.shapes import assert_fits


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("set tu 200", "The TU must be from 0 to 199, not 200."),
        ("set tu -1", "The TU must be from 0 to 199, not -1."),
        ("add tu -21", "The TU must be from 0 to 199, not -1."),
        ("set tu 2.5", "The TU must be a whole number from 0 to 199, not '2.5'."),
        ("set tu", "The TU must be a whole number from 0 to 199, not nothing."),
        ("set tu 1 5", "The command should end before '5'."),
        ("set rating 1 1 13", "Combat must be from 0 to 12, not 13."),
        ("set lp 4 1", "The agent's number must be from 1 to 3, not 4."),
        ("set most-lp 1 0", "Full LP must be from 1 to 20, not 0."),
        ("set marker 1 5", "Ada is alive."),
        ("set team 4", "The team changes size only at the Base."),
        ("set resource 1 group 1", "No resource has been named yet."),
        ("travel 2 4", "The Captain's die must be from 1 to 3, not 4."),
        ("location new plain hall", "There is already one called 'hall'."),
        ("test B of=1 skull=32", "The skull shields must be from 0 to 31, not 32."),
        ("test B of=1 skul=1", "There is no setting 'skul'; did you mean 'skull'?"),
        ("test B of=1", "A test has either shields, or hits to make in one roll."),
        ("test B normal=1", "A test needs a characteristic to roll."),
        ("bonus 1 1 dice=13", "A bonus of dice must be from -12 to 12, not 13."),
        ("item 0 1 plain", "An item's number must be from 1 to 999, not 0."),
        ("token lose red dots", "The group has no red dots token."),
        ("remind 21 Bell", "The TU to wait must be from 1 to 20, not 21."),
        ("remind at 20 Bell", "A reminder's TU must be from 0 to 19, not 20."),
        ("test B of=1 normal=1 from=C", "There is no test on C."),
        ("name 1 " + "x" * 41, "A name must have 1 to 40 characters, not 41."),
        ("characteristics Luck", "A characteristic can be dropped only at the Base."),
    ],
)
def test_a_refusal_names_its_cause(text, reason):
    assert Evening().refuses(text) == reason


FORMS = [
    *(f"{verb} {field} # #" for verb in ("set", "add") for field in ("lp", "marker", "most-lp")),
    *("set acted # #", "set held # #", "set rating # # #", "set resistance # #", "set team #"),
    *("add tu #", "add tu -#", "set captain #", "resource r#", "add resource # # #", "at #"),
    *["test @ of=# normal=# skull=# heart=# time=# agents=# padlock=1", "test @ of=#,# hits=#"] * 3,
    *("test @ of=# heart=# special=#", "place # @", "dice # @ hit double skull", "travel # #"),
    *("bonus # # dice=# reroll=#", "characteristics a, b#", "location # red p#", "keep agency"),
    *("item # # plain", "remind # n", "token gain red dots", "remove test @", "remove item #"),
    *("remove note #", "remove resource #", "test @2 of=# skull=#", "test @ of=# hits=# from=@"),
]


@pytest.mark.parametrize("seed", range(3))
def test_any_evening_keeps_its_view_in_shape_and_replays(seed):
    luck, evening, refused = random.Random(seed), Evening(40), 0
    for _ in range(500):
        state = evening.state
        moves = [state.notation(0, move) for move in state.legal_moves(0)]
        lasting = [move for move in moves if move not in ("win", "fail")]
        if luck.random() < 0.4:
            rolls = [move for move in moves if move.startswith("roll")]
            evening.do(luck.choice(rolls or lasting or ["fail"]))
            continue
        choices = {"#": "011122334", "@": "BC"}
        text = "".join(luck.choice(choices.get(sign, sign)) for sign in luck.choice(FORMS))
        twin, before = state.clone(), state.view(0)
        try:
            twin.command(0, text)
        except IllegalMove:
            refused += 1
            assert twin.view(0) == before, text
        else:
            assert state.view(0) == before, text
            evening.do(text)
    assert 50 < refused < 250
    assert_fits(catalogue.box(NAME).view_type, evening.state.view(0))
    assert whole(steps.replay(evening.game, evening.log)) == whole(evening.state)
    assert whole(pickle.loads(pickle.dumps(evening.state))) == whole(evening.state)
