import pytest

from chronotable import catalogue
from chronotable.games.futory.tools.idle_rules import idle_rules
from tests.games.futory.content.test_packs import TINKERS
from tests.workshop.drafts import card_set, check

BOX = catalogue.box("futory")
RATES = "do: pay-in-time, rates: {fire: 1, gold: 1, laser: 1, any: 1}"


def set_with(when, effects):
    ability = f"{{when: {when}, effects: {effects}}}"
    return card_set(f"new: {{name: New, type: landmark, cost: F, abilities: {ability}}}")


def causes(pack):
    return [message.cause for _, message in idle_rules(BOX.content(pack))]


@pytest.mark.parametrize(
    ("when", "effects", "idle"),
    [
        ("skip", "{do: gain, if: {count: landmarks}}", "always true"),
        ("always", f"{{{RATES}, if: {{count: landmarks, at-least: 3}}}}", "whatever its 'if'"),
        ("always", f"[{{{RATES}}}, {{{RATES}}}]", "only the first"),
        ("skip, target: opponent", "{do: lose}", "no effect touches it"),
        ("skip, target: landmark", "{do: destroy, who: each}", "only the targeted"),
        ("skip", "{do: move, from: history, to: hand, only: spark}", "no spark card"),
        ("skip", "{do: move, from: landmarks, to: hand, only: steam}", "no steam card"),
        ("skip", "{do: move, from: creature, to: hand, amount: 2}", "one creature"),
        ("skip", "{do: swap, swaps: {fire: fire}}", "for itself"),
        ("defeated", "{do: extra-turn}", "whose turn it is"),
        ("strike", "{do: haste}", "end with the strike"),
        ("turn-start", "{do: no-attack, who: opponents}", "that player's own turn"),
        ("hit", "{do: roll, who: defender, faces: {1: {do: strength}}}", "own turn"),
        ("defeated", "{do: strength}", "that player's own turn"),
        ("skip", "{do: strength}", "before anyone can attack"),
        ("turn-start", "{do: shield}", "anyone else can attack"),
    ],
)
def test_what_can_do_nothing_is_named(when, effects, idle):
    [cause] = causes(set_with(when, effects))
    assert idle in cause


def test_sound_cards_have_none():
    assert causes(BOX.open_pack(TINKERS)) == []
    assert causes(set_with("turn-start", "{do: no-attack, who: opponents, turns: 2}")) == []


def test_check_warns_at_the_cards_line():
    [found] = check(set_with("turn-start", "{do: shield}"), 3).findings
    assert str(found).startswith("pack.yaml:7: warning: New: this 'shield' would end")
