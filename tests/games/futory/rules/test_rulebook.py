"""The rulebook, line by line, and the options."""

from collections import Counter

import pytest

import chronotable
from chronotable import catalogue
from tests.games.futory.wars import F, G, L, W, War, destiny, seat


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_set_up(players):
    game = chronotable.load("futory", players)
    view = game.start(1).view(0)
    for player in view["players"]:
        assert Counter(player["hand"] + player["unseen"]) == {F: 5, G: 2, "ichor": 1}
        assert (player["time"], player["hand_size"], player["future"]) == (24, 3, 5)
    assert Counter(view["bazaar"].values()) == {10: 3, 3: 14, 6: 10}
    assert view["destiny"] == 24
    assert {game.start(seed).to_act[0] for seed in range(40)} == set(range(players))


def test_each_type_goes_to_its_place_when_bought():
    war = War(seat(hand=[F] * 5 + [G] * 3, time=20))
    war.play("buy fire-steam", "buy pandorama", "buy ichor", "buy smoke", "buy faith")
    assert (war.ada.built, war.abyss) == (["pandorama"], ["faith"])
    assert war.ada.hand == [F, "ichor"]
    assert Counter(war.ada.history) == {F: 6, G: 3, "smoke": 1}


def test_a_later_move_ends_the_earlier_phases():
    war = War(seat(hand=[F, F, "ichor"]))
    assert {"skip", "buy fire-steam", "buy ichor", "summon ichor", "end"} <= war.moves
    assert war.play("summon ichor").moves == {"end"}
    assert "Construction Phase is over" in war.refusal("buy ichor")


def test_buying_no_steam_is_not_a_skip():
    war = War(seat(time=20, hand=[F, F], landmarks=["fountain-of-youth"])).play("buy smoke")
    assert "before you do anything else" in war.refusal("skip")
    assert (war.play("end").ada.hand_size, war.ada.time) == (2, 20)


def test_the_hand_limit_bites_only_after_your_own_draw():
    war = War(seat(hand=[G] * 5), seat(hand=[F] * 7)).play("end")
    assert (war.waiting, war.moves) == (("ada", "discard"), {f"discard {F}", f"discard {G}"})
    war.play(f"discard {F}", f"discard {G}")
    assert (war.waiting, war.ada.hand_size, war.bo.hand_size) == (("bo", "turn"), 5, 7)


def test_a_draw_reshuffles_only_when_it_finds_the_future_empty():
    war = War(seat(future=[L], history=[G, G, G]))
    assert not war.previews["destiny"]["end"]
    war.play("end")
    assert (war.ada.hand, war.ada.future, war.ada.history) == ([G, L], 2, [])
    assert War(seat(future=[L])).play("skip").ada.hand == [L]


def test_time_never_passes_24():
    assert War(seat(time=23, hand=[G] * 3)).play("buy faith").ada.time == 24


def test_no_player_builds_a_landmark_twice():
    war = War(seat(hand=[F, F, "pandorama"], face_down=["pandorama"]))
    assert "already have" in war.refusal("buy pandorama")
    assert "already have" in war.refusal("play pandorama")


def test_a_landmark_in_hand_is_rebuilt_for_free():
    assert War(seat(hand=["aetherlab"])).play("play aetherlab").ada.built == ["aetherlab"]


def test_a_creature_attacks_from_its_owners_next_turn():
    war = War(seat(hand=["ichor"])).play("summon ichor")
    assert "attack 1" not in war.moves
    assert war.play("end", "end", "attack bo").bo.time == 22


@pytest.mark.parametrize(("refill", "time"), [(True, 18), (False, 20)])
def test_hasty_creatures_chain_with_refill(refill, time):
    war = War(seat(creature="ichor", hand=["cravus"] * 2), options={"refill": refill})
    war.play("attack bo", "summon cravus", "attack bo")
    if refill:
        war.play("summon cravus", "attack bo")
    assert (war.bo.time, war.moves) == (time, {"end"})


@pytest.mark.parametrize(("at_once", "time"), [(True, 24), (False, 22)])
def test_block_at_once(at_once, time):
    war = War(
        seat(creature="ichor"),
        seat(creature="cravus", ready=False),
        options={"block_at_once": at_once},
    )
    assert war.play("attack bo", *["block"] * at_once).bo.time == time


def test_blocking_is_the_defenders_choice():
    war = War(seat(creature="ichor"), seat(creature="vulcanem")).play("attack bo", "pass")
    assert (war.bo.time, war.bo.creature["hp"]) == (22, 6)


def test_wild_steam_pays_any_pip_and_is_spent_last():
    assert W not in War().bazaar
    war = War(seat(hand=[F, G, L, G]), options={"wild_steam": True}).play("buy all-steam")
    assert (war.bazaar[W], war.play("buy cravus").ada.hand) == (9, ["cravus"])
    assert War(seat(hand=[W, L, L])).play("buy pandorama").ada.hand == [W]


def test_a_payment_can_be_chosen_and_is_private_until_whole():
    war = War(seat(hand=[F, F, L]))
    before = war.state.view(1)
    war.play("pay-for pandorama")
    assert (war.moves, war.state.view(1)) == ({"pay fire", "pay laser"}, before)
    assert war.play("pay laser").ada.hand == [F]
    assert "only one way" in War(seat(hand=[F, F, F])).refusal("pay-for pandorama")


def test_the_last_steam_costs_everyone_and_before_the_card_works():
    war = War(seat(), seat(), seat(), bazaar={F: 1}).play("buy fire-steam")
    assert [player["time"] for player in war.players] == [23] * 3
    assert War(seat(time=13, hand=[G] * 3), bazaar={"faith": 1}).play("buy faith").ada.time == 12


def test_a_buyer_who_runs_out_of_time_gets_no_effect():
    war = War(seat(time=1, hand=[G] * 3), seat(), seat(), bazaar={"faith": 1}).play("buy faith")
    assert (war.ada.time, war.bo.time, war.waiting) == (0, 23, ("bo", "turn"))
    war = War(seat(time=6, landmarks=["lethargos-temple"])).play("buy faith")
    assert war.state.returns == [0, 1]


def test_an_eliminated_player_leaves_with_their_cards():
    war = War(seat(creature="ichor"), seat(time=2, hand=[L], landmarks=["pandorama"]), seat())
    war.play("attack bo", "end")
    assert war.waiting == ("cy", "turn")
    assert Counter(war.abyss) == {F: 9, L: 1, "pandorama": 1}


def test_destiny_goes_on_when_its_revealer_falls():
    war = destiny("lethargos-approach", seat(time=1), seat(), seat())
    assert ([p["time"] for p in war.players], war.waiting) == ([0, 23, 23], ("bo", "turn"))


def test_destiny_resolves_clockwise_from_the_active_player():
    hand = seat(hand=[F, G])
    war = War(
        hand, {**hand, "future": []}, hand, active=1, phase="start", destiny=["draguras-command"]
    )
    asked = [war.waiting[0]] + [war.play(f"pick {F}").waiting[0] for _ in range(2)]
    assert asked == ["bo", "cy", "ada"]


def test_a_spent_destiny_pile_is_not_reshuffled():
    war = War(seat(), seat(future=[]))
    war.state.destiny.clear()
    war.state.destiny_abyss.append(war.game.cards.by_key["sacrifice"])
    assert (war.play("end").bo.time, war.destiny_abyss) == (24, ["sacrifice"])


def test_a_player_who_might_hold_a_response_is_always_asked():
    attacker = seat(creature="ichor")
    war = War(attacker, seat(hand=[G], future=["smoke"])).play("attack bo")
    assert (war.waiting, war.moves) == (("bo", "defend"), {"pass"})
    war = War(attacker, seat(hand=[G], history=["smoke"])).play("attack bo")
    assert war.waiting == ("ada", "turn")


def test_always_pass_is_public_and_skips_the_question():
    war = War(seat(creature="ichor"), seat(hand=["smoke"]))
    war.state.command(1, "always-pass on")
    assert war.players[1]["always_passes"]
    assert war.play("attack bo").bo.time == 22


def test_conceding_in_mid_attack_lets_the_others_go_on():
    war = War(seat(creature="ichor"), seat(creature="ichor"), seat()).play("attack bo")
    war.state.command(1, "concede")
    assert (war.waiting, war.ada.history) == (("ada", "turn"), ["ichor"])
    with pytest.raises(chronotable.IllegalMove, match="out of the war"):
        war.state.command(1, "concede")
    war.state.command(0, "concede")
    assert war.state.returns == [0, 0, 1]


def test_a_war_that_reaches_max_turns_has_no_winner():
    war = War(options={"max_turns": 2}).play("end", "end")
    assert (war.state.is_truncated, war.state.returns) == (True, [0, 0])


def test_a_table_with_people_lifts_max_turns():
    box = catalogue.box("futory")
    options = box.table_options(box.content(box.open_pack(None)), [], {"refill": False}, 1)
    assert options == {"refill": False, "max_turns": None}


def test_only_learning_something_ends_free_undo():
    war = War(seat(hand=[F, F, G, G, G]))
    war.state = war.state.clone()
    assert not war.play("buy ichor").state.revealed
    assert war.play("buy faith").state.revealed


def test_the_preview_of_an_attack_is_what_happens():
    war = War(seat(creature="vulcanem"), seat(time=17, creature="ichor"))
    (preview,) = war.previews["attacks"]
    assert (preview["strength"], preview["time"]) == (6, 11)
    assert preview["blocked"] == {"hp": 0, "time": war.play("attack bo", "block").bo.time}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"players": [{"hand": ["icor"]}]}, "seat 0: no card 'icor'; did you mean 'ichor'"),
        ({"players": [{"future": ["faith"]}]}, "which no player ever holds"),
        ({"players": [{"creature": "smoke"}]}, "no creature card 'smoke'"),
        ({"players": [{"landmarks": "pandorama, pandorama"}]}, "in play twice"),
        ({"players": [{}, {}, {}]}, "more players than the table's 2"),
        ({"players": [{"time": 0}]}, "'time' should be greater"),
        ({"destiny": ["truce", "truce"]}, "too few of 'truce'"),
        ({"closed": [F]}, "no pile to close"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(chronotable.BadOption, match=cause):
        chronotable.load("futory", position=position)
