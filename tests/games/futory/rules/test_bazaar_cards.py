"""Each card of the Unity Bazaar. The worked cases cover more of them."""

import pytest

from tests.games.futory.wars import F, G, L, War, seat

THREE_LANDMARKS = {"landmarks": ["pandorama", "aetherlab"], "face_down": ["planetarium"]}


def test_the_steams():
    assert War(seat(hand=[F, F, F])).play("buy gold-steam").ada.hand == [G]
    assert War(seat(hand=[F, G, G])).play("buy laser-steam").ada.hand == [L]


def test_pandorama_holds_seven():
    war = War(seat(hand=[G] * 5, landmarks=["pandorama"])).play("end")
    assert (war.waiting, war.ada.hand_size) == (("bo", "turn"), 7)


def test_draguras_wasteland_clears_damage():
    war = War(seat(hand=[F, F], creature="vulcanem", damage=5, landmarks=["draguras-wasteland"]))
    war.play("use draguras-wasteland")
    assert (war.ada.creature["hp"], war.ada.history) == (6, [F])
    assert "no target" in war.refusal("use draguras-wasteland")


def test_planetarium_redraws_once_a_turn():
    war = War(seat(hand=[F, F, G], future=[L] * 5, landmarks=["planetarium"]))
    war.play("use planetarium", f"pick {F}", f"pick {F}", "pass")
    assert war.ada.hand == [G, L, L]
    assert "already used" in war.refusal("use planetarium")


def test_laser_catalyst_fires_after_the_draw_and_allows_no_response():
    war = War(
        seat(hand=[L], future=[L, F, F], landmarks=["laser-catalyst"]), seat(hand=["talisman"])
    )
    assert "after the draw" in war.refusal("use laser-catalyst")
    war.play("end", *["use laser-catalyst", "target bo"] * 2)
    assert (war.bo.time, war.waiting) == (22, ("bo", "turn"))


def test_laser_catalyst_asks_whenever_the_hand_might_hold_a_laser():
    war = War(seat(future=[F, F, L], landmarks=["laser-catalyst"])).play("end")
    assert (war.waiting, war.moves) == (("ada", "end"), {"end"})


def test_lethargos_temple_has_a_rate_for_each_pip_and_sells_no_steam():
    temple = seat(landmarks=["lethargos-temple"])
    assert War(temple).play("buy dark-matter").ada.time == 18
    assert War(temple).play("buy pandorama").ada.time == 22
    assert "buy gold-steam" not in War(temple).moves
    assert "buy dark-matter" not in War({**temple, "time": 5}).moves


def test_clone_factory_names_each_target_and_works_for_each_attack():
    ada = seat(hand=[G, G, "cravus"], creature="ichor", landmarks=["clone-factory"])
    war = War(ada, seat(), seat()).play("use clone-factory")
    assert "already used" in war.refusal("use clone-factory")
    war.play("attack bo", "attack cy", "summon cravus", "use clone-factory", *["attack cy"] * 2)
    assert (war.bo.time, war.cy.time) == (22, 18)


def test_a_clone_that_a_card_removed_does_not_strike_again():
    ada = seat(hand=[G], creature="ichor", landmarks=["clone-factory"])
    war = War(ada, seat(hand=["talisman"])).play("use clone-factory", "attack bo", "play talisman")
    assert (war.bo.time, war.waiting) == (24, ("ada", "turn"))


def test_aetherlab_swaps_with_the_bazaar_and_pays_no_penalty():
    ada = seat(hand=[F, G], landmarks=["aetherlab"])
    war = War(ada, bazaar={L: 1}).play("use aetherlab", f"pick {G}")
    assert (war.ada.hand, war.bazaar[G], war.bazaar[L], war.bo.time) == ([F, L], 11, 0, 24)
    assert War(ada, bazaar={L: 0}).play("use aetherlab").moves == {"pass", f"pick {F}"}


@pytest.mark.parametrize(("card", "hp"), [("ichor", 2), ("vulcanem", 6)])
def test_a_plain_creature_hits_for_its_hp(card, hp):
    assert War(seat(creature=card)).play("attack bo").bo.time == 24 - hp


def test_cravus_attacks_at_once():
    assert War(seat(hand=[G, G])).play("buy cravus", "summon cravus", "attack bo").bo.time == 22


@pytest.mark.parametrize(
    ("face", "answer", "times", "hand"),
    [
        (1, ["pass"], (15, 22), []),
        (2, [], (15, 22), []),
        (3, ["pass"], (15, 19), []),
        (4, ["pass"], (19, 22), []),
        (5, [], (15, 24), ["entrophy"]),
        (6, [], (13, 24), []),
    ],
)
def test_entrophy(face, answer, times, hand):
    war = War(seat(time=15, creature="entrophy"), seat(creature="ichor"))
    war.play("attack bo", *answer, dice=[face - 1])
    assert ((war.ada.time, war.bo.time), war.bo.hand) == (times, hand)
    assert (war.waiting, war.ada.history) == (("ada", "turn"), [] if hand else ["entrophy"])


def test_a_cloned_entrophy_rolls_for_each_strike():
    war = War(seat(hand=[G], creature="entrophy", landmarks=["clone-factory"]))
    assert war.play("use clone-factory", "attack bo", dice=[2, 0]).bo.time == 24 - 5 - 2


def test_meridius_feeds_on_landmarks_even_face_down():
    war = War(seat(creature="meridius"), seat(creature="ichor", **THREE_LANDMARKS))
    assert war.play("attack bo").bo.time == 19
    war = War(seat(creature="meridius"), seat(creature="ichor", landmarks=["pandorama"]))
    assert war.play("attack bo", "block").bo.time == 23


def test_meridius_follows_the_final_defender():
    war = War(seat(creature="meridius"), seat(hand=["reflector"]), seat(**THREE_LANDMARKS))
    assert war.play("attack bo", "play reflector", "target cy").cy.time == 19


def test_meridia_counts_artifacts_live():
    war = War(seat(creature="meridia", history=["smoke", "smoke"], hand=[F, F]))
    assert war.play("buy smoke", "attack bo").bo.time == 21
    assert War(seat(hand=["meridia"])).play("summon meridia").ada.history == ["meridia"]


def test_any_damage_takes_meridia():
    war = War(seat(creature="ichor"), seat(creature="meridia", history=["smoke"] * 4))
    assert war.play("attack bo", "block").bo.fighter is None


@pytest.mark.parametrize("exile", [False, True])
def test_meridia_at_a_reshuffle(exile):
    ada = seat(creature="meridia", history=["smoke", F, F], future=[F])
    war = War(ada, options={"meridia_exile": exile}).play("end")
    assert (war.abyss, war.ada.history) == ((["meridia"], []) if exile else ([], ["meridia"]))


@pytest.mark.parametrize(("response", "time"), [("smoke", 17), ("reflector", 12), ("talisman", 15)])
def test_the_time_thief_against_responses(response, time):
    war = War(seat(time=15, creature="time-thief"), seat(hand=[response]))
    assert war.play("attack bo", f"play {response}").ada.time == time


def test_rampadon_cannot_be_blocked_but_can_be_answered():
    war = War(seat(hand=["rampadon"]), seat(creature="vulcanem", hand=["smoke"]))
    war.play("summon rampadon", "attack bo")
    assert "cannot be blocked" in war.refusal("block")
    assert war.play("play smoke").bo.time == 22


def test_smoke_stacks_to_zero_and_ends_with_the_turn():
    war = War(seat(creature="ichor", hand=["cravus"]), seat(hand=["smoke"] * 3))
    war.play("attack bo", *["play smoke"] * 3, "end", "end")
    assert (war.bo.time, war.bo.history) == (24, ["smoke"] * 3)
    assert war.play("summon cravus", "attack bo").bo.time == 22


@pytest.mark.parametrize(
    ("answer", "history", "time"),
    [(["option 1"], ["ichor"], 24), (["option 2", f"pick {G}"], [G], 24), (["option 3"], [], 22)],
)
def test_dark_matter(answer, history, time):
    war = War(seat(hand=["dark-matter"]), seat(creature="ichor", hand=[G]))
    war.play("play dark-matter", "target bo", *answer)
    assert (war.ada.hand, war.bo.history, war.bo.time) == ([F], history, time)


def test_dark_matter_leaves_only_what_can_be_done():
    war = War(seat(hand=["dark-matter"]), seat(time=1)).play("play dark-matter", "target bo")
    assert war.state.returns == [1, 0]


def test_two_dark_matters_cannot_redraw_each_other():
    war = War(seat(hand=["dark-matter"] * 2, future=[]))
    war.play(*["play dark-matter", "target bo"] * 2)
    assert (war.ada.hand, war.ada.history, war.ada.played) == ([], [], ["dark-matter"] * 2)
    assert war.play("end").ada.hand == ["dark-matter"] * 2


def test_a_reflected_attacker_may_respond_but_not_block():
    war = War(seat(creature="vulcanem", hand=["smoke"]), seat(hand=["reflector"]))
    war.play("attack bo", "play reflector")
    assert war.moves == {"pass", "play smoke"}
    assert (war.play("play smoke").ada.time, war.bo.time) == (19, 24)


def test_smoke_stays_behind_when_an_attack_is_reflected():
    bo = seat(hand=["smoke", "reflector"])
    war = War(seat(creature="vulcanem"), bo, seat(creature="ichor"))
    war.play("attack bo", "play smoke", "play reflector", "target cy", "block")
    assert war.cy.time == 20


def test_a_talisman_sends_an_attacker_or_an_artifact_to_history():
    war = War(seat(creature="vulcanem"), seat(hand=["talisman"]))
    war.play("attack bo", "play talisman")
    assert (war.ada.history, war.bo.history, war.bo.time) == (["vulcanem"], ["talisman"], 24)
    war = War(seat(hand=["dark-matter"]), seat(hand=["talisman"]))
    war.play("play dark-matter", "target bo", "play talisman")
    assert (war.ada.history, war.ada.hand, war.bo.time) == (["dark-matter"], [], 24)


@pytest.mark.parametrize(("talismans", "time"), [(2, 18), (3, 24)])
def test_talismans_resolve_last_in_first_out(talismans, time):
    war = War(
        seat(creature="vulcanem", hand=["talisman"]), seat(hand=["talisman"] * (talismans - 1))
    )
    assert war.play("attack bo", *["play talisman"] * talismans).bo.time == time


def test_reversal_takes_a_card_back():
    war = War(seat(hand=[F, G, G], history=[L])).play("buy reversal", f"pick {L}")
    assert (war.ada.hand, war.abyss) == ([L], ["reversal"])


def test_faith_draws_and_heals():
    war = War(seat(time=15, hand=[G, G, G])).play("buy faith")
    assert (war.ada.hand, war.ada.time) == ([F], 18)


@pytest.mark.parametrize(("answer", "time", "left"), [("option 1", 18, 3), ("option 2", 24, 2)])
def test_threat(answer, time, left):
    war = War(seat(hand=[F, G, L]), seat(**THREE_LANDMARKS)).play("buy threat")
    assert war.moves == {"pick pandorama", "pick aetherlab"}
    war.play("pick aetherlab", answer)
    assert (war.bo.time, len(war.bo.built)) == (time, left)


def test_threat_takes_the_landmark_of_one_who_cannot_pay():
    war = War(seat(hand=[F, G, L]), seat(time=1, landmarks=["pandorama"])).play("buy threat")
    assert (war.bo.time, war.abyss) == (1, ["pandorama", "threat"])


def test_a_spark_without_a_target_does_nothing():
    war = War(seat(hand=[F, G, L])).play("buy threat")
    assert (war.waiting, war.abyss) == (("ada", "turn"), ["threat"])


def test_confiscation_shows_the_hand_to_its_buyer_alone():
    war = War(seat(hand=[G, G, L, L]), seat(hand=[G, "vulcanem"]), seat())
    war.play("buy confiscation", "target bo", "pick vulcanem")
    assert (war.ada.hand, war.bo.hand) == (["vulcanem"], [G])
    assert [war.state.view(viewer)["players"][1]["hand"] for viewer in (0, 2)] == [[G], []]
    assert all(war.state.resample(0, n).view(1)["players"][1]["hand"] == [G] for n in range(9))
