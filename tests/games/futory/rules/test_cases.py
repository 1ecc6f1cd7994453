"""The worked cases that settle how the rulebook is read."""

from tests.games.futory.wars import F, G, L, War, destiny, seat


def test_the_free_steam_counts_as_the_one_steam_of_a_turn():
    war = War(seat(hand=[G, G])).play("buy fire-steam")
    assert "one Steam a turn" in war.refusal("buy laser-steam")


def test_colours_do_not_substitute_but_any_pays_an_a_pip():
    war = War(seat(hand=[G, L]))
    assert "Cravus costs G G" in war.refusal("buy cravus")
    war.play("buy pandorama")
    assert (war.ada.built, war.ada.hand_limit) == (["pandorama"], 7)


def test_damage_beyond_the_blocker_hits_its_owner():
    war = War(seat(creature="vulcanem"), seat(creature="ichor")).play("attack bo", "block")
    assert (war.ada.history, war.bo.history) == (["vulcanem"], ["ichor"])
    assert (war.ada.time, war.bo.time) == (24, 20)


def test_a_wound_lowers_both_attack_and_block():
    war = War(seat(creature="ichor"), seat(creature="vulcanem")).play("attack bo", "block")
    assert (war.ada.history, war.bo.creature["hp"], war.bo.time) == (["ichor"], 4, 24)
    assert war.play("end", "attack ada").ada.time == 20
    war = War(seat(creature="vulcanem"), seat(creature="vulcanem", damage=2))
    assert war.play("attack bo", "block").bo.time == 22


def test_nobody_rises_past_a_lost_day_die():
    war = War(seat(creature="rampadon"), seat(time=14, hand=[G, G, G])).play("attack bo")
    assert (war.bo.time, war.bo.day_die) == (11, False)
    assert war.play("end", "buy faith").bo.time == 12


def test_a_skip_draws_three_and_feeds_the_fountain():
    war = War(seat(time=20, landmarks=["fountain-of-youth"])).play("skip")
    assert (war.ada.hand_size, war.ada.time) == (3, 21)


def test_drawing_exactly_the_last_card_brings_destiny_and_no_reshuffle():
    war = War(seat(future=[F, F], history=[G]), destiny=["lethargos-approach"])
    assert war.previews["destiny"]["end"]
    war.play("end")
    assert (war.ada.future, war.ada.history, war.destiny_abyss) == (0, [G], [])
    assert war.play("end").destiny_abyss == ["lethargos-approach"]


def test_the_last_card_of_a_pile_can_win_the_war():
    war = War(seat(time=5, hand=[F, F]), seat(time=1), bazaar={"ichor": 1})
    assert war.previews["purchases"]["ichor"]["times"] == [4, 0]
    war.play("buy ichor")
    assert (war.state.returns, war.ada.time) == ([1, 0], 4)


def test_the_temple_pays_any_pips_of_one_purchase():
    for pays, time, hand in [
        (["buy draguras-wasteland"], 9, []),
        (["pay-for draguras-wasteland", "pay fire", "pay time", "pay time"], 8, [F]),
        (["pay-for draguras-wasteland", "pay time", "pay time", "pay time"], 7, [F, F]),
    ]:
        war = War(seat(time=10, hand=[F, F], landmarks=["lethargos-temple"])).play(*pays)
        assert (war.ada.time, war.ada.hand) == (time, hand)
        assert "draguras-wasteland" in war.ada.built
        assert "lacks the Steam" in war.refusal("buy cravus")


def test_one_smoke_weakens_both_strikes_of_a_clone():
    war = War(
        seat(hand=[G], creature="rampadon", landmarks=["clone-factory"]), seat(hand=["smoke"])
    )
    war.play("use clone-factory", "attack bo", "play smoke")
    assert (war.bo.time, war.ada.history) == (20, [G, "rampadon"])


def test_the_time_thief_gains_even_when_meridia_absorbs_it():
    war = War(seat(time=15, creature="time-thief"), seat(creature="meridia", history=["smoke"]))
    war.play("attack bo", "block")
    assert (war.bo.history, war.bo.time, war.ada.time) == (["smoke", "meridia"], 24, 18)


def test_a_cancelled_reflector_returns_the_attack():
    war = War(
        seat(creature="ichor", hand=["talisman"]), seat(creature="cravus", hand=["reflector"])
    )
    war.play("attack bo", "play reflector", "play talisman")
    assert (war.waiting, war.moves) == (("bo", "defend"), {"block", "pass"})
    assert (war.ada.history, war.bo.history) == (["talisman"], ["reflector"])


def test_a_talisman_stops_confiscation_before_the_look():
    war = War(seat(hand=[G, G, L, L]), seat(hand=["talisman", L]))
    war.play("buy confiscation", "play talisman")
    assert war.state.view(0)["players"][1]["hand"] == []
    assert (war.ada.hand, war.bo.hand, war.abyss) == ([], [L], ["confiscation"])


def test_the_active_player_falls_first():
    war = destiny("lethargos-approach", seat(time=1), seat(time=1))
    assert (war.state.returns, war.bo.time) == ([0, 1], 1)


def test_a_creature_comes_back_whole_and_waits_again():
    war = War(seat(creature="vulcanem", damage=2, hand=[F, G, G]))
    war.play("attack bo", "end", "end", "buy reversal", "pick vulcanem", "summon vulcanem")
    assert war.ada.creature["hp"] == 6
    assert "must wait" in war.refusal("attack bo")


def test_auto_pay_spends_the_cheapest_steam():
    assert War(seat(hand=[L, F, F])).play("buy pandorama").ada.hand == [L]
    assert War(seat(hand=[L, G, F])).play("buy pandorama").ada.hand == [L]
