"""The view tells the board what the rules would do, so that the board need not work it out."""

import pytest

from tests.games.futory.wars import F, War, seat


@pytest.mark.parametrize("move", ["end", "skip"])
def test_a_turn_draws_as_many_cards_as_the_view_says(move):
    war = War(seat())
    assert war.play(move).ada.hand_size == war.constants[f"{move}_draw"]


def test_the_last_card_costs_what_the_view_says():
    war = War(seat(time=13), seat(time=5), bazaar={F: 1})
    promised, loss = war.previews["purchases"][F]["times"], war.constants["last_card_loss"]
    war.play(f"buy {F}")
    assert [war.ada.time, war.bo.time] == promised == [13 - loss, 5 - loss]
    assert (war.ada.time, war.ada.day_die) == (war.constants["die"], False)


def test_a_discard_says_how_many_cards_must_go():
    war = War(seat(hand=[F] * 5)).play("end")
    assert war.asked["excess"] == 2
    assert war.play(f"discard {F}").asked["excess"] == 1


def test_the_destiny_pile_shows_its_cards_but_not_their_order():
    war, other = (War(seat(), seat(future=[]), destiny=["truce"], seed=seed) for seed in (1, 2))
    before = war.destiny_cards
    assert before == other.destiny_cards
    assert (war.ada.destiny_due, war.bo.destiny_due) == (False, True)
    assert war.play("end").destiny_cards == [key for key in before if key != "truce"]
