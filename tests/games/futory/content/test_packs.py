"""The card format: new cards need no code, and a faulty card is refused by file and line."""

import re
from collections import Counter
from functools import partial
from pathlib import Path

import pytest

import chronotable
from chronotable import catalogue
from tests.conformance.setups import random_play, received
from tests.games.futory import wars
from tests.games.futory.wars import F, G, L, destiny, seat

TINKERS = Path(__file__).parents[1] / "packs" / "tinkers.yaml"
War = partial(wars.War, pack=TINKERS)


def described(pack=None):
    box = catalogue.box("futory")
    return box.describe(box.content(box.open_pack(pack)))["cards"]


def text(key, pack=None):
    return " ".join(line["line"] for line in described(pack)[key]["text"])


def with_card(folder, card):
    path = folder / "mine.yaml"
    path.write_text(
        f"format: 1\ngame: futory\nname: mine\ntitle: Mine\nextends: unity\ncards:\n  new: {card}\n"
    )
    return path


def test_a_steam_with_an_effect():
    war = War(seat(hand=[G, F])).play("buy ember-steam")
    assert (war.bo.time, war.ada.hand) == (23, [G, "ember-steam"])
    assert War(seat(hand=["ember-steam", F])).play("buy ichor").ada.hand == ["ichor"]


@pytest.mark.parametrize(("time", "after"), [(6, 8), (7, 7)])
def test_a_landmark_with_a_condition(time, after):
    assert War(seat(time=time, landmarks=["sundial"]), phase="start").ada.time == after


def test_a_landmark_that_helps_creatures():
    war = War(seat(hand=["ichor"], landmarks=["foundry"]))
    assert war.play("summon ichor", "attack bo").bo.time == 21


def test_a_creature_that_steals():
    assert War(seat(creature="magpie"), seat(hand=[L])).play("attack bo").ada.hand == [L]


def test_a_creature_that_acts_when_summoned():
    war = War(seat(hand=["herald"], history=[L, "smoke"])).play("summon herald")
    assert war.moves == {"pass", "pick smoke"}


def test_a_new_response_joins_the_chain():
    war = War(seat(creature="vulcanem", hand=["talisman"]), seat(hand=["thorns"] * 2))
    war.play("attack bo", "play thorns", "play talisman", "play thorns")
    assert (war.ada.time, war.bo.time) == (23, 20)


def test_an_artifact_that_lasts_a_turn():
    war = War(seat(creature="ichor", hand=["war-drum", F, F, F]))
    assert war.play("play war-drum", "attack bo").bo.time == 19


def test_a_creature_that_acts_on_its_defeat():
    war = War(seat(creature="vulcanem"), seat(creature="martyr")).play("attack bo", "block")
    assert (war.ada.time, war.bo.time) == (22, 19)
    assert text("martyr", TINKERS) == "When it blocks and is defeated: each opponent loses 2 TP."


@pytest.mark.parametrize(("future", "time"), [([], 7), ([F, F, F], 5)])
def test_a_landmark_that_acts_on_a_reshuffle(future, time):
    ada = seat(time=2, hand=[G, G, G], future=future, history=[F], landmarks=["mill-wheel"])
    assert War(ada).play("buy faith").ada.time == time


def test_a_spark_that_moves_cards_out_of_the_future():
    war = War(seat(hand=[F, F]), seat(future=[L, G, F])).play("buy erosion")
    assert (war.bo.history, war.bo.time) == ([L, G], 22)
    assert "2 cards from the top of their Future to their History" in text("erosion", TINKERS)


def test_a_destiny_rule_that_lasts():
    ada, bo = seat(future=[], history=[F] * 9), seat(creature="ichor", future=[F] * 9)
    war = War(ada, bo, phase="start", destiny=["blood-moon"])
    assert war.play("end", "attack ada").ada.time == 20
    assert [len(war.play("end").state.boons) for _ in range(2)] == [2, 0]
    assert text("blood-moon", TINKERS).endswith("+2 strength for 3 turns.")


def test_a_spark_that_rolls():
    assert War(seat(hand=[F, F])).play("buy gamble", dice=[0]).ada.time == 21
    assert War(seat(hand=[F, F])).play("buy gamble", "end", dice=[5]).waiting == ("ada", "turn")


def test_a_spark_that_thins_the_deck():
    war = War(seat(hand=[F, F, G, G])).play("buy purge", f"pick {G}", "pass")
    assert (war.ada.hand, war.abyss) == ([F, G], [G, "purge"])


def test_a_destiny_with_a_choice():
    war = destiny("tithe", seat(landmarks=["sundial"]), seat(), pack=TINKERS).play("option 2")
    assert (war.ada.history, war.ada.time, war.bo.time) == (["sundial"], 24, 21)


def test_the_new_cards_survive_random_play_and_every_bot():
    game = chronotable.load("futory", 3, pack=TINKERS)
    for seed in range(6):
        state = game.start(seed)
        components = Counter(state.components())
        for number, (index, _) in enumerate(random_play(state, seed)):
            if number % 20 == 0:
                other = (index + 1) % 3
                assert received(state.resample(other, 1), other) == received(state, other)
            if number == 40 + seed:
                for level in game.bots:
                    assert game.bot(level, 1).choose(state, index) in state.legal_moves(index)
        assert Counter(state.components()) == components


def test_text_follows_the_data(tmp_path):
    assert text("faith") == "Draw 1 card. Gain 3 TP."
    assert text("sundial", TINKERS) == (
        "At the start of your turn: gain 2 TP if you have at most 6 TP."
    )
    card = "{name: '{x}', type: spark, cost: f, abilities: {when: bought, effects: {do: gain, amount: 7}}}"  # noqa: E501
    assert text("new", with_card(tmp_path, card)) == "Gain 7 TP."


def test_every_unity_card_has_an_emblem_of_its_own():
    emblems = [card["emblem"] for card in described().values()]
    assert len(set(emblems)) == len(emblems) == 52


def test_no_source_file_names_a_card():
    options = "wild.steam|meridia.exile|Meridia goes to the Abyss"
    plain_words = {"all-steam", "sacrifice", "fire-steam"}
    keys = "|".join(key for key in described() if key not in plain_words)
    for path in catalogue.box("futory").folder.rglob("*.py"):
        source = re.sub(options, "", path.read_text())
        assert not re.findall(rf"\b({keys})\b", source, re.IGNORECASE), path


def ability(kind, rest):
    return f"{{name: New, type: {kind}, cost: F, abilities: [{{{rest}}}]}}"


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("{name: New, type: sparc, cost: F}", "no card type 'sparc'; did you mean 'spark'"),
        ("{name: New, type: spark, cost: 2F}", "letters F, G, L and A"),
        ("{name: New, type: creature, cost: F}", "needs 'hp'"),
        (ability("spark", "when: bought, effects: {do: gian}"), "did you mean 'gain'"),
        (ability("spark", "when: skip, effects: {do: gain}"), "cannot act on 'skip'"),
        (ability("spark", "when: bought, effects: {do: gain, to: hand}"), "takes no 'to'"),
        (ability("spark", "when: bought, effects: {do: gain, amount: 1.5}"), "an amount is"),
        (ability("spark", "when: bought, effects: {do: lose, who: target}"), "needs a 'target'"),
        (ability("spark", "when: bought, effects: {do: cancel}"), "works only on attacked"),
        (ability("spark", "when: bought, effects: {do: borrow-spark}"), "without end"),
        (ability("landmark", "when: construction, effects: {do: gain}"), "without end"),
        (ability("landmark", "when: always, effects: {do: draw}"), "only its owner's modifiers"),
        (
            ability(
                "spark", "when: bought, effects: {do: move, from: hand, to: abyss, only: steam}"
            ),
            "add 'may: true'",
        ),
    ],
)
def test_a_faulty_card_is_refused_with_its_line(tmp_path, card, cause):
    with pytest.raises(chronotable.BadPack, match=rf"mine\.yaml:7: .*{cause}"):
        chronotable.load("futory", pack=with_card(tmp_path, card))


def test_a_choice_is_worded_for_whoever_makes_it(tmp_path):
    options = "[{do: lose, amount: 2}, {do: shield}, {do: move, from: hand, to: abyss, may: true}]"
    effects = f"{{do: choose, who: opponents, options: {options}}}"
    card = f"{{name: New, type: spark, cost: F, abilities: {{when: bought, effects: {effects}}}}}"
    pack = with_card(tmp_path, card)
    assert text("new", pack) == (
        "Each opponent picks one that they can do: lose 2 TP; or attacks on them have -1 strength "
        "this turn; or may send up to 1 card from their hand to the Abyss."
    )
    state = War(seat(hand=[F]), pack=pack).play("buy new").state
    assert [state.label(1, move) for move in state.legal_moves(1)] == [
        "Lose 2 TP",
        "Attacks on you have -1 strength this turn",
        "May send up to 1 card from your hand to the Abyss",
    ]
