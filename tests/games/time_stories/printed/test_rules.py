"""The rulebook, applied to what the players copy from their cards."""

import pytest

from tests.games.time_stories.printed.evening import Evening


def test_one_tu_moves_the_whole_team_and_nobody_acts_twice():
    evening = Evening().do("spend", "go 1 B", "go 2 C")
    assert [agent["has_action"] for agent in evening.agents] == [False, False, True]
    assert "until the group spends a TU" in evening.refuses("go 1 C")
    assert evening.do("go 3 D").tu == 19


def test_leaving_a_red_location_adds_two_and_passes_the_captaincy():
    evening = Evening().do("travel 2 3")
    assert (evening.tu, evening.captain, evening.location) == (15, 1, 1)
    assert "cannot return at once" in evening.refuses("travel 2")
    assert evening.do("travel 1 1").tu == 14  # entering a red one adds nothing
    assert (evening.do("travel 2 free").tu, evening.captain) == (14, 0)


def test_the_table_rolls_the_captains_die_and_the_action_dice():
    evening, costs, faces = Evening(199), set(), set()
    for _ in range(20):
        before = evening.do("travel 2 free").tu
        costs.add(before - evening.do("travel 1").tu)
        faces.update(evening.do("test B of=1 normal=9", "spend", "roll 1 B").roll["faces"])
        assert len(evening.roll["faces"]) == 3
    assert (costs, faces) == ({1, 2, 3}, {"hit", "double", "blank", "skull"})


def test_travel_that_uses_the_last_tu_never_arrives():
    evening = Evening(5).do("travel 2 3")
    assert (evening.failure, evening.location) == ("time", 0)


@pytest.mark.parametrize(
    ("shields", "dice", "resistance", "left", "lp", "tu"),
    [
        ("normal=2 skull=2", "double hit skull", 2, ["skull"], 3, 19),
        ("skull=3", "skull skull blank", 2, ["skull"] * 3, 2, 19),
        ("skull=4", "blank blank blank", 1, ["skull"] * 4, 3, 19),
        ("skull=1", "hit skull skull", 1, [], 3, 19),
        ("normal=2 time=2", "hit hit hit", 2, ["time"], 3, 18),
        ("normal=1 heart=2", "hit blank blank", 2, ["heart"] * 2, 1, 19),
    ],
)
def test_hits_break_shields_and_those_left_strike_back(shields, dice, resistance, left, lp, tu):
    evening = Evening().do(f"set resistance 1 {resistance}").fights(shields, dice)
    assert (evening.shields, evening.ada["lp"], evening.tu) == (left, lp, tu)
    assert evening.locations[0]["won"] == ([] if left else ["B"])


def test_the_roller_chooses_among_the_last_shields_before_they_act():
    evening = Evening().fights("normal=1 heart=1 time=1 special=1", "double hit blank")
    assert (evening.roll["spare_hits"], evening.tu, evening.ada["lp"]) == (2, 19, 3)
    for text in ("spend", "rest 2", "remove test B", "test B of=1 normal=1"):
        assert "choose which shield" in evening.refuses(text)
    evening.do("break heart")
    assert "No such shield" in evening.refuses("break heart")
    assert (evening.do("break time").shields, evening.tu, evening.ada["lp"]) == (["special"], 19, 3)
    assert evening.told == ["Still standing: 1 special shield. See the card."]


def test_once_the_group_says_who_is_at_a_test_the_others_must_move_to_help():
    evening = Evening().fights("normal=9", "hit hit hit")
    assert (evening.agents[1]["odds"], evening.refuses("roll 2 B")) == ([], "Bo is not on B.")
    assert len(evening.do("go 2 B", "spend", "dice 2 B hit hit hit").shields) == 3


def test_a_check_needs_its_hits_in_one_roll():
    evening = Evening().fights("hits=2", "hit blank skull").do("spend", "dice 1 B hit blank blank")
    assert evening.tests
    assert not evening.do("spend", "dice 1 B double blank blank").tests


def test_doing_nothing_at_a_skull_shield_costs_a_life_point_and_is_never_assumed():
    evening = Evening().do("test B of=1 skull=1 agents=1,2", "set rating 2 1 0", "spend")
    assert [agent["rest_lp"] for agent in evening.agents] == [1, 0, 0]
    for text in ("spend", "travel 2", "travel 2 1", "done"):
        assert "Ada faces a skull shield" in evening.refuses(text)
    assert [agent["lp"] for agent in evening.do("rest 1", "spend").agents] == [2, 3, 3]


def test_a_weapon_adds_a_hit_only_to_a_roll_that_has_one():
    evening = Evening().do("bonus 1 1 kept hits=1").fights("normal=9", "blank blank skull")
    assert len(evening.shields) == 9
    assert len(evening.do("spend", "dice 1 B hit hit blank").shields) == 6


def test_a_bonus_is_for_one_roll_of_one_characteristic():
    evening = Evening().do("bonus 1 2 dice=2", "test B of=1 normal=9", "test C of=1,2 normal=9")
    hands = [(odds["characteristic"], odds["dice"]) for odds in evening.ada["odds"]]
    assert hands == [(0, 3), (1, 4)]
    assert evening.do("spend").refuses("dice 1 C hit hit hit") == "Ada rolls 4 dice, not 3."
    assert evening.do("dice 1 C hit hit hit hit").ada["bonuses"] == []
    assert "Ada is not on B" in evening.do("spend").refuses("roll 1 B")


@pytest.mark.parametrize(("hits", "chance"), [(1, 0.875), (2, 0.625), (3, 0.333), (4, 0.130)])
def test_the_odds_of_three_dice(hits, chance):
    [odds] = Evening().do(f"test B of=1 normal={hits}").ada["odds"]
    assert odds["win"] == pytest.approx(chance, abs=0.0005)


def test_a_power_that_recharges_is_marked_on_the_track():
    notes = Evening(22).do("remind 5 Second wind", "remind at 6 Whistle").notes
    assert [note["tu"] for note in notes] == [17, 6]


def test_a_cards_tests_have_their_own_shields_and_winning_one_closes_all():
    evening = Evening().do("test B2 of=2 normal=2").fights("skull=4 padlock=1", "hit hit hit")
    assert [odds["test"] for odds in evening.ada["odds"]] == ["B", "B2"]
    assert evening.shields == ["skull", "normal", "normal"]
    assert evening.do("spend").refuses("spend").endswith("must first roll or do nothing.")
    evening.do("dice 1 B2 hit hit")
    assert (evening.tests, evening.ada["held"], evening.locations[0]["won"]) == ([], False, ["B"])


def test_a_padlock_holds_while_any_test_on_the_card_has_it():
    evening = Evening().do("test B of=1 skull=1 padlock=1 agents=1", "test B2 of=2 normal=1")
    assert evening.ada["held"]
    assert evening.do("remove test B2").ada["held"]
    assert not evening.do("remove test B").ada["held"]


def test_a_test_on_the_wrong_card_is_moved_with_its_agents():
    evening = Evening().do("test B of=1 normal=1", "test D of=1 heart=1 padlock=1 agents=1")
    assert evening.refuses("test B of=1 heart=1 from=D") == "There is already a test on B."
    evening.do("test C of=1 heart=1 padlock=1 agents=1 from=D")
    assert [test["name"] for test in evening.tests + evening.copied] == ["B", "C"] * 2
    assert (evening.ada["space"], evening.ada["held"]) == ("C", True)


def test_a_test_is_remembered_for_later_runs_as_it_was_before_any_hit():
    evening = Evening().do("test B of=1 normal=9").fights("normal=4", "hit blank blank")
    assert evening.do("test B of=1 normal=2", "travel 2 1").copied == []
    [test] = evening.do("fail", "start", "travel 1").copied
    assert (test["shields"], evening.tests) == (["normal"] * 4, [])


def test_a_test_is_forgotten_with_its_characteristic():
    evening = Evening().do("test B of=1,3 normal=1", "fail", "characteristics Luck")
    assert evening.do("start", "travel 1").copied == []


def test_a_run_starts_with_the_resources_that_the_last_one_started_with():
    evening = Evening().do("fail", "resource Mints", "set resource 1 2 3", "start")
    evening.do("add resource 1 2 -2", "set resource 1 group 5", "fail")
    assert evening.resources[0]["amounts"] == [0, 0, 3, 0]
    evening.do("start", "remove resource 1", "resource Mints", "fail")
    assert evening.resources[0]["amounts"] == [0] * 4


def test_an_agent_who_pays_is_released_and_wins_nothing():
    evening = Evening().do("test B of=1 skull=2 padlock=1 agents=1")
    assert "padlock" in evening.refuses("travel 2")
    assert "padlock" in evening.do("spend").refuses("go 1 C")
    evening.do("add tu -2", "set held 1 0", "test B of=1 skull=3 padlock=1 agents=1", "go 1 C")
    assert evening.do("travel 2 1").locations[0]["won"] == []
    assert evening.tu == 14


def test_a_win_or_a_death_opens_a_padlock():
    assert not Evening().fights("normal=1 padlock=1", "hit hit hit").ada["held"]
    assert not Evening().fights("heart=3 padlock=1", "blank blank blank").ada["held"]


def test_the_dead_return_seven_tu_on_beside_the_living_and_act_from_the_next():
    evening = Evening().do("place 2 C", "place 3 C", "set lp 1 0")
    assert (evening.ada["back_at"], evening.refuses("place 1 B")) == (13, "Ada is dead.")
    assert evening.do(*["spend"] * 7, "rest 2").ada["lp"] == 0
    ada = evening.do("rest 3").ada
    assert (evening.tu, ada["lp"], ada["space"], ada["has_action"]) == (13, 3, "C", False)
    assert evening.do("spend").ada["has_action"]


def test_one_who_returns_to_a_scattered_team_must_choose_whom_to_join():
    evening = Evening().do("place 2 B", "place 3 D", "set lp 1 0", "set tu 13")
    assert evening.refuses("spend") == "First place Ada beside a living agent."
    assert evening.refuses("place 1 C") == "Ada returns beside a living agent, on B or D."
    assert evening.do("place 1 D", "spend").ada["return_spaces"] == []


def test_a_team_that_keeps_a_pawn_on_its_own_board_is_not_asked_where_one_returns():
    evening = Evening().do("place 2 B", "set lp 1 0", "set tu 13", "spend")
    assert evening.ada["has_action"]


def test_travel_past_the_marker_brings_the_dead_back_on_arriving():
    evening = Evening().do("set lp 1 0", "set tu 15", "travel 2 3")
    assert evening.told[-1] == "Ada is reintegrated, beside any living agent."


def test_a_death_with_seven_tu_left_is_for_the_run():
    evening = Evening(7).do("set lp 1 0", *["spend"] * 7, "done")
    assert (evening.ada["lp"], evening.ada["back_at"], evening.failure) == (0, None, "time")


def test_the_run_fails_when_all_are_dead_unless_that_was_a_slip():
    evening = Evening().do("set lp 1 0", "set lp 2 0", "set lp 3 0")
    assert (evening.failure, evening.refuses("spend")) == ("deaths", "Every receptacle is dead.")
    assert evening.do("add lp 3 1").failure is None


def test_an_agent_brought_back_by_hand_acts_from_the_next_tu():
    ada = Evening().do("set lp 1 0", "spend", "rest 2", "rest 3", "set lp 1 2").ada
    assert (ada["lp"], ada["back_at"], ada["has_action"]) == (2, None, False)


def test_the_last_tu_can_win():
    evening = Evening(1).do("test B of=1 normal=1", "spend")
    assert (evening.failure, evening.refuses("spend")) == (None, "This is the last TU.")
    evening.do("dice 1 B hit hit hit", "done", "win", "resume", "win")
    assert not evening.state.is_over
    assert evening.do("close").state.result() == {"returns": [1], "runs": 1}


@pytest.mark.parametrize(("rule", "kept"), [("all", [4, 12]), ("agency", [12])])
def test_a_failed_run_keeps_items_notes_places_and_kept_bonuses_and_resets_the_rest(rule, kept):
    evening = Evening().do(f"keep {rule}", "item 4 1 plain Rope", "item 12 3 agency", "note 1410")
    evening.do("token gain red dots", "resource Coins", "set resource 1 2 5", "remind 3 Bell")
    evening.do("bonus 1 1 kept hits=1", "bonus 3 1 dice=1", "set most-lp 1 9", "set lp 2 0")
    evening.fights("normal=1", "hit hit hit").do("test C of=1 normal=2", "fail")
    assert (evening.phase, evening.run, evening.tu, evening.spent) == ("base", 2, 20, 1)
    assert [item["number"] for item in evening.items] == kept
    assert [note["text"] for note in evening.notes] == ["1410"]
    places = {place["name"]: place["won"] for place in evening.locations}
    assert places == {"Cellar": [], "Hall": []}
    assert (evening.tokens, evening.tests, evening.resources[0]["amounts"]) == ([], [], [0] * 4)
    assert [(a["lp"], a["back_at"]) for a in evening.agents] == [(3, None)] * 3
    assert [[each["amounts"]["hits"] for each in a["bonuses"]] for a in evening.agents] == [
        [1],
        [],
        [],
    ]
    assert evening.do("set team 2").items[-1]["holder"] is None
    assert evening.do("set tu 25", "start", "travel 1").tu == 25
