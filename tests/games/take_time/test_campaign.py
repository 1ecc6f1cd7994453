import pytest

from chronotable import BadOption
from chronotable.box import Played
from tests.games.take_time.positions import BOX, STANDARD, game_of

BASE = [name for name in STANDARD.chapter_of if not name.startswith("M")]
MIRAGE = ["M-1", "M-2", "M-3", "M-4"]


class Group:
    """Plays a series as a table does."""

    def __init__(self):
        self.played = []

    def options(self, clock, **wish):
        return BOX.table_options(
            STANDARD, self.played, {"clock": clock, "campaign": True, **wish}, 2
        )

    def attempts(self, *clocks, passes, **wish):
        for clock in clocks:
            options = game_of(**self.options(clock, **wish), players=2).options
            self.played.append(Played(options, {"returns": [int(passes)] * 2, "plan": [clock]}))
        return self

    def series(self):
        return BOX.series(STANDARD, self.played, self.played[-1].options)

    def offers(self):
        return [(offer["kind"], offer["options"]["clock"]) for offer in self.series()["offers"]]


def test_the_pack_has_ten_chapters_of_four_clocks_and_mirage():
    assert [len(chapter.clocks) for chapter in STANDARD.chapters.values()] == [4] * 11
    assert BASE[::13] == ["I-1", "IV-2", "VII-3", "X-4"]


def test_two_players_who_fail_again_and_again_may_show_2_3_4_5_5_cards():
    group, allowances = Group(), []
    for _ in range(5):
        allowances.append(game_of(**group.options("I-1"), players=2).start(0).allowance)
        group.attempts("I-1", passes=False)
    assert allowances == [2, 3, 4, 5, 5]


def test_passing_or_skipping_resets_the_bonus():
    assert (
        Group().attempts("I-1", passes=False).attempts("I-1", passes=True).options("I-1")["bonus"]
        == 0
    )
    skipped = Group().attempts("I-1", "I-1", "I-2", passes=False)
    assert skipped.options("I-1")["bonus"] == 0


def test_a_table_may_turn_the_bonus_off_and_a_campaign_cannot_wish_for_one():
    assert Group().attempts("I-1", passes=False).options("I-1", earn_bonus=False)["bonus"] == 0
    assert Group().options("I-1", bonus=3)["bonus"] == 0


def test_clocks_open_in_order():
    group = Group().attempts("I-1", passes=True)
    assert group.offers() == [("next", "I-2"), ("next", "M-1")]
    with pytest.raises(BadOption, match="has not reached clock I-3: I-2 or M-1 comes next"):
        group.options("I-3")


def test_a_failed_clock_is_retried_or_waits_in_the_sleeve_until_it_is_passed():
    group = Group().attempts("I-1", passes=False)
    assert group.offers()[:2] == [("retry", "I-1"), ("next", "I-2")]
    assert group.series()["last_plan"] == ["I-1"]
    assert ("sleeve", "I-1") in group.attempts("I-2", "I-3", passes=True).offers()
    assert group.series()["campaign"]["clocks"]["I-1"] == "sleeve"
    assert group.attempts("I-1", passes=True).offers() == [("next", "I-4"), ("next", "M-1")]


def test_free_play_has_every_clock_and_token_and_leaves_the_campaign_alone():
    group = Group().attempts("I-1", passes=False)
    group.attempts("X-3", passes=True, campaign=False, tokens=["hand-over"])
    assert group.offers() == [("next", "X-4"), ("retry", "X-3"), ("retry", "I-1")]
    assert group.series()["campaign"]["clocks"]["X-3"] == "locked"
    assert group.options("I-1")["bonus"] == 1


def test_rebirth_tokens_open_once_all_40_clocks_have_been_attempted():
    group = Group().attempts(*BASE[:-1], passes=False)
    with pytest.raises(BadOption, match="has not opened 'spread-12'"):
        group.options("I-1", tokens=["spread-12"])
    assert len(group.attempts(BASE[-1], passes=False).series()["campaign"]["tokens"]) == 6


def test_the_campaign_is_complete_when_all_40_are_passed():
    group = Group().attempts("I-1", passes=False).attempts(*BASE[1:], passes=True)
    assert not group.series()["campaign"]["complete"]
    assert group.attempts("I-1", passes=True).series()["campaign"]["complete"]


def test_a_group_that_has_passed_every_clock_is_still_offered_a_game():
    assert Group().attempts(*BASE, *MIRAGE, passes=True).offers() == [("retry", "M-4")]


def test_mirage_can_be_entered_at_any_point_with_advice_before_chapter_i_is_done():
    group = Group().attempts("I-1", passes=True)
    assert group.series()["offers"][1]["note"] == "Best after you finish Awakening."
    group.attempts("I-2", "I-3", "I-4", "M-1", passes=True)
    assert group.offers() == [("next", "M-2"), ("next", "II-1")]
    assert group.series()["offers"][0]["note"] == ""


def test_the_mirage_token_opens_once_its_four_clocks_have_been_attempted():
    group = Group().attempts(*MIRAGE[:3], passes=False)
    assert group.series()["campaign"]["tokens"] == []
    assert group.attempts("M-4", passes=False).series()["campaign"]["tokens"] == ["day", "night"]
    assert STANDARD.tokens["day"].suggested == "II-3"
