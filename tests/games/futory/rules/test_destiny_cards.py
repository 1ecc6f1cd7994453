"""Each Destiny card of the Unity set. Ada reveals it."""

import pytest

from tests.games.futory.wars import F, G, L, War, destiny, seat


def times(war):
    return [player["time"] for player in war.players]


def test_healing_tree():
    war = destiny("healing-tree", seat(time=20, hand=[F, F, G]), seat(time=11, hand=[F, F]))
    war.play(f"pick {F}", f"pick {G}", "pass", f"pick {F}", f"pick {F}")
    assert (times(war), war.ada.hand, war.bo.hand) == ([22, 12], [F], [])


def test_freeze_is_not_a_skip():
    war = destiny("freeze", seat(time=20, history=[F] * 4, landmarks=["fountain-of-youth"]))
    assert (war.ada.hand, war.ada.time, war.waiting) == ([F], 20, ("bo", "turn"))


def test_dragon_throne_takes_at_random_and_no_talisman_stops_it():
    table = (seat(), seat(hand=["talisman", L]), seat())
    taken = {
        destiny("dragon-throne", *table, seed=n).play("target bo").ada.hand[0] for n in range(9)
    }
    assert taken == {"talisman", L}


def test_unstoppable_force():
    ada = seat(creature="ichor", hand=["cravus"], history=[F] * 9)
    war = destiny("unstoppable-force", ada, seat(creature="vulcanem", hand=["talisman"]))
    assert war.play("attack bo").bo.time == 21
    war.play("end", "end", "summon cravus", "attack bo")
    assert (war.attack["strength"], war.moves) == (2, {"pass", "block", "play talisman"})


def test_truce():
    war = destiny("truce", seat(creature="ichor", history=[F] * 9))
    assert "cannot attack this turn" in war.refusal("attack bo")
    assert war.play("end", "end", "attack bo").bo.time == 22


@pytest.mark.parametrize(("card", "most"), [("voider", 2), ("space-voider", 4)])
def test_the_voiders(card, most):
    war = destiny(card, seat(history=[F] * 5), seat(history=[G, L]))
    war.play(*[f"pick {F}"] * most, f"pick {G}", "pass")
    assert (war.abyss, war.waiting) == ([F] * most + [G], ("ada", "turn"))


def test_eternal_hour():
    assert times(destiny("eternal-hour", seat(time=20), seat(time=18), seat(time=20))) == [
        16,
        18,
        16,
    ]


def test_great_flood():
    ada = seat(landmarks=["pandorama"], face_down=["aetherlab"])
    war = destiny("great-flood", ada, seat(landmarks=["planetarium"])).play("pick aetherlab")
    assert (war.ada.built, war.abyss) == (["pandorama"], ["aetherlab", "planetarium"])


def test_laser_bomb():
    war = destiny("laser-bomb", seat(creature="ichor"), seat(creature="vulcanem"))
    assert (war.abyss, war.ada.fighter, war.bo.fighter) == (["ichor", "vulcanem"], None, None)


def test_daredevils_reward_is_placed_as_if_bought_and_costs_nobody_time():
    table = (seat(time=9, hand=[L]), seat(hand=[L]), seat(time=9, hand=["smoke"]))
    war = destiny("daredevils-reward", *table, bazaar={L: 1}).play(f"pick {L}", "pick smoke")
    assert (war.ada.hand, war.cy.history, times(war)) == ([L, L], ["smoke"], [9, 24, 9])


def test_lethargos_approach():
    assert times(destiny("lethargos-approach")) == [23, 23]


@pytest.mark.parametrize(("card", "time"), [("sacrifice", 13), ("break-of-dawn", 23)])
def test_sacrifice_and_break_of_dawn(card, time):
    war = War(seat(), seat(time=18, future=[]), destiny=[card]).play("end", dice=[4])
    assert times(war) == [24, time]


def test_sandstorm():
    ada = seat(landmarks=["pandorama", "aetherlab"], history=[F] * 9)
    war = destiny("sandstorm", ada, seat(landmarks=["pandorama"]))
    assert (war.ada.hand_limit, war.bo.hand_limit) == (5, 5)
    assert war.play("turn-up pandorama").ada.hand_limit == 7
    assert "one Landmark in each" in war.refusal("turn-up aetherlab")
    assert "turn-up aetherlab" in war.play("end", "end").moves


def test_wormhole():
    ada = seat(creature="ichor", landmarks=["pandorama"], hand=[G], history=[L, L])
    war = destiny("wormhole", ada)
    assert sorted(war.ada.hand + war.ada.unseen) == [G, "ichor", L, L, "pandorama"]
    assert (war.ada.hand_size, war.ada.fighter, war.ada.built, war.bo.hand_size) == (3, None, [], 3)


def test_draguras_command():
    war = destiny("draguras-command", seat(hand=[F, G]), seat()).play(f"pick {G}")
    assert (war.ada.history, war.waiting) == ([G], ("ada", "turn"))


def test_rulas_support():
    war = destiny("rulas-support", seat(history=[G]))
    assert (war.ada.hand, war.bo.hand) == ([G], [F])


def test_contermination():
    war = destiny("contermination", seat(hand=[F, F]))
    assert f"pick {F}" not in war.moves
    assert "closed" in war.play("pick ichor").refusal("buy ichor")


def test_nocturas_night():
    assert times(destiny("nocturas-night", seat(), seat(time=7), seat(time=13))) == [12, 7, 12]


def test_sunken_city():
    war = destiny("sunken-city", seat(history=[F, L]), seat(history=[G])).play(f"pick {L}", "pass")
    assert (war.ada.hand, war.bo.hand) == ([L], [])


def test_kyros_destiny_uses_up_no_copy():
    war = destiny("kyros-destiny", seat(time=15), closed=["threat"], bazaar={"reversal": 0})
    assert war.moves == {"pick faith", "pick confiscation"}
    assert (war.play("pick faith").ada.time, war.bazaar["faith"], war.abyss) == (18, 6, [])


def test_chrono_machine_ends_a_summoning_delay():
    war = destiny("chrono-machine", seat(hand=["ichor"], history=[F] * 9))
    assert war.play("summon ichor", "end", "attack bo", "end").waiting == ("bo", "turn")


def test_meridias_revenge():
    war = destiny("meridias-revenge", seat(), seat(history=["smoke", F, "talisman"]))
    assert times(war.play("target bo")) == [24, 22]
