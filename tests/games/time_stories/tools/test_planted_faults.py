"""Faults planted in a full mission. Each is caught, at its line, with its reason."""

import pytest

from chronotable.games.time_stories.box import BOX
from chronotable.kernel import steps
from tests.games.time_stories.tools.planting import (
    FULL,
    GONE,
    check,
    line_of,
    planted,
    proved,
    the_one,
)

pytestmark = pytest.mark.xdist_group("planted")  # so that its costly fixtures are made once

BROKEN_REFERENCES = {
    "item": ({"nan.read": "give gingerbred"}, "no item 'gingerbred'; did you mean 'gingerbread'?"),
    "token": ({"cabin.sealed": "abord"}, "no token or counter 'abord'; did you mean 'aboard'?"),
    "location": ({"sal.read": "open brigg"}, "no location 'brigg'; did you mean 'brig'?"),
    "clue": ({"stranger.puzzle.clues": "nan, pipp"}, "'pipp'; did you mean 'pip'?"),
    "skill": ({"gannet.tests.0.skill": "chram"}, "no skill 'chram'; did you mean 'charm'?"),
    "ending": ({"ring.choices.0.do": "end homecomin"}, "did you mean 'homecoming'?"),
}

# The change, the severity, the line that is pointed at, and what is said.
PROVED = {
    "a location that nothing opens": (
        {"landlady.read": GONE, "bucket.read": GONE},
        ("error", "apothecary:", "the location 'apothecary' on the plan"),
    ),
    "a key locked in with its own door": (
        {"cabin.sealed": "team has leaf-one"},
        ("error", '"cabin"', "it needs the item 'leaf-one', which can come only after itself"),
    ),
    "an ending that nothing leads to": (
        {"runner.choices.0.do": "tu -1"},
        ("error", "newgate:", "ending 'newgate' is proved impossible: no effect leads to it"),
    ),
    "an ending behind an item that is never given": (
        {"desk.tests.0.success": "tu +1"},
        ("error", "overwinter:", "'overwinter' is proved impossible: it needs the item 'diary'"),
    ),
    "an item that is never given": (
        {"thrale.tests.0.success": "open watch-house"},
        ("error", "whistle:", "the item 'whistle' is never given; add 'give whistle'"),
    ),
    "an item that is never used": (
        {"items.spoon": {"title": "A spoon"}, "flags.read": "give spoon"},
        ("warning", '"spoon"', "the item 'spoon' is never used"),
    ),
    "a token that is never given": (
        {"tokens.blessed": {}, "flags.sealed": "blessed"},
        ("error", '"blessed"', "the token 'blessed' is never given; add 'set blessed'"),
    ),
    "a token that is never used": (
        {"tokens.blessed": {}, "flags.read": "set blessed"},
        ("warning", '"blessed"', "the token 'blessed' is never used"),
    ),
    "a clue behind its puzzle": (
        {"coal-boy.sealed": "won arches"},
        ("error", "clues:", "a clue comes after its puzzle: the card 'coal-boy' can be seen only"),
    ),
    "a clue in a place that its puzzle opens": (
        {"forme.puzzle.clues": "forme, stakes"},
        (
            "error",
            '"clues"',
            "the card 'stakes' can be seen only once the puzzle on the card 'forme'",
        ),
    ),
    "a spare that is never laid": (
        {"stranger.puzzle.success": "set named, give countermand"},
        ("error", '"rider"', "'rider' is proved impossible: it needs the card 'rider' in play"),
    ),
    "a card that is never revealed": (
        {"tally.sealed": "never"},
        ("error", '"tally"', "it needs the card 'tally' revealed, which nothing does"),
    ),
    "a seal that contradicts itself": (
        {"tally.sealed": "saved and not saved"},
        ("error", '"tally"', "the token 'saved' and to be without the token 'saved' at once"),
    ),
    "a token that is gone by the next location": (
        {"tally.sealed": "aboard"},
        ("error", '"tally"', "which lasts one visit, and is gained only in another location"),
    ),
    "a price above a counter's limit": (
        {"sal.choices.0.cost": "13 shillings"},
        ("error", "{", "'shillings' at 13 or more, and that lies from 0 to 12"),
    ),
    "a counter that cannot get so high": (
        {
            "counters.stamps": {"title": "Stamps"},
            "flags.read": "stamps +1",
            "watermen.read": "stamps +1",
            "tally.sealed": "stamps >= 3",
        },
        ("error", '"tally"', "'stamps' at 3 or more, and all that the mission gives comes to 2"),
    ),
    "a check that no roll can pass": (
        {"skittles.tests.0.hits": 30},
        ("error", "{", "it takes 30 hits in one roll, and nobody can roll over"),
    ),
    "a test in a skill that nobody has": (
        {"skills.latin": "Latin", "gannet.tests.0.skill": "latin"},
        ("error", "{", "no receptacle that may try it can roll a hit in its skill"),
    ),
    "a seal for a tag that nobody carries": (
        {"tags.royal": "Royal", "tally.sealed": "is royal"},
        ("error", '"tally"', "a tag that no receptacle has"),
    ),
    "a returned item that must be held": (
        {"tally.sealed": "has letter"},
        ("error", '"tally"', "which is 'returned', so nobody holds it"),
    ),
    "a padlock with no way out": (
        {"tally.padlock": True},
        ("error", '"padlock"', "the card 'tally' holds an agent, and nothing on it lets go"),
    ),
    "a trigger that cannot fire": (
        {"triggers": [{"on": "threshold", "if": "company >= 5", "do": "tu -1"}]},
        ("warning", "{", "this trigger is proved impossible"),
    ),
    "a hidden receptacle that nobody swaps to": (
        {"wide-awake.choices.0.do": "tu -1"},
        ("warning", "dowager:", "the receptacle 'dowager' is never used; add 'swap to dowager'"),
    ),
    "a pile that is never drawn": (
        {"zenobia.choices.0.do": "tu -1"},
        ("warning", "fortunes:", "the pile 'fortunes' is never used"),
    ),
    "a panorama of the wrong width": (
        {"locations.stairs.cards.extra": {"title": "One card more"}},
        ("warning", '"art"', "the panorama does not fit card A and the 6 beside it"),
    ),
    "an overlay as wide as the panorama": (
        {"cart-tracks.overlays": "crossing"},
        ("warning", '"overlays"', "the overlay does not fit one card"),
    ),
    "a hint cut at its comma": (
        {"stranger.puzzle.hints": ["Ask Nan", "then ask Pip."]},
        ("warning", '"hints"', "a comma seems to have cut a hint in two, at “then ask Pip.”"),
    ),
    "two locations on one spot": (
        {f"locations.{place}.{axis}": 1 for place in ("brig", "garret") for axis in "xy"},
        ("warning", '"x"', "'garret' covers 'brig' on the plan"),
    ),
}

NO_RESCUE = {
    f"{card}.{ways}": [] for card in ("sluice", "procession") for ways in ("tests", "choices")
}
CURSE = {"tokens.cursed": {"lasts": "mission"}, "procession.sealed": "not cursed"}
DEAD_ENDS = {
    **CURSE,
    "tokens.banned": {},
    "tokens.late": {"lasts": "mission"},
    "items.pass": {"title": "A pass", "fleeting": True},
    "sluice.sealed": "not cursed and not banned and not late and team has pass",
    "procession.sealed": "not cursed and not banned and not late and team has pass",
    "flags.choices": [
        {"label": "Curse", "do": "set cursed"},
        {"label": "Be rude", "do": "set banned"},
        {"label": "Take the pass", "limit": "mission", "do": "give pass"},
    ],
    "endings.shot.next_run": "set ashamed, set late",
}


def test_the_mission_is_clean_before_anything_is_planted():
    assert proved(planted(FULL, {})) == []


def test_all_broken_references_are_reported_at_once():
    changes = {k: v for change, _ in BROKEN_REFERENCES.values() for k, v in change.items()}
    pack = planted(FULL, changes)
    report = check(pack)
    assert len(report.findings) == len(BROKEN_REFERENCES)
    for change, words in BROKEN_REFERENCES.values():
        found = the_one(report.findings, words)
        assert found.severity == "error"
        assert next(iter(change.values())) in line_of(pack, found)


@pytest.mark.parametrize("fault", PROVED)
def test_a_fault_is_proved(fault):
    changes, (severity, line, words) = PROVED[fault]
    pack = planted(FULL, changes)
    findings = proved(pack)
    at_the_line = [found for found in findings if line_of(pack, found).startswith(line)]
    assert any(words in str(f) and f.severity == severity for f in at_the_line), findings
    assert all(found.suggestion for found in findings)


def test_a_mission_that_nobody_can_win():
    report = check(planted(FULL, NO_RESCUE))
    found = the_one(report.findings, "winning the mission is proved impossible")
    assert "which nothing gives" in found.cause
    assert report.has_errors
    assert not report.replays


@pytest.fixture(scope="module")
def trapped():
    return check(planted(FULL, DEAD_ENDS))


@pytest.mark.parametrize(
    ("severity", "words"),
    [
        ("error", "“Curse” on the card 'flags', nobody can ever win:"),
        ("error", "“Take the pass” on the card 'flags', nobody can ever win if that run fails"),
        ("error", "on the card 'orde', nobody can ever win:"),
        ("warning", "“Be rude” on the card 'flags', this run cannot be won"),
    ],
)
@pytest.mark.slow
def test_a_dead_end_is_laid_at_the_deed_that_leads_there(trapped, severity, words):
    assert the_one(trapped.findings, words).severity == severity


@pytest.mark.slow
def test_a_dead_end_replays_to_the_lost_position(trapped):
    assert sum("a dead end" in found.cause for found in trapped.findings) == 4
    record = next(replay for replay in trapped.replays if "Curse" in replay.title).record
    state = steps.replay(BOX.reload(record.pack, record.terms), record.steps)
    assert not state.is_over
    last = record.steps[-1]["events"]
    assert [each["data"]["label"] for each in last if each["kind"] == "choice"] == ["Curse"]
