import pytest

from chronotable import catalogue
from chronotable.kernel import steps
from tests.workshop.drafts import STEAM, card_set, check

BOX = catalogue.box("futory")


def card(kind, ability, more="cost: F"):
    return f"x: {{name: X, type: {kind}, {more}, abilities: [{ability}]}}"


def spark(effect, target="none"):
    return card("spark", f"{{when: bought, target: {target}, effects: [{effect}]}}")


PROVED = {
    "takes 1 gold Steam, and a player can get none": "x: {name: X, type: creature, cost: G, hp: 1}",
    "takes 1 laser Steam": "x: {name: X, type: steam, cost: L, pays: laser}",
    "no hand can hold more than 6": "x: {name: X, type: creature, cost: FFFFFFF, hp: 1}",
    "falls as soon as it is summoned": "x: {name: X, type: creature, cost: F, hp: 0}",
    "never fire on 'construction': it takes 1 gold": card(
        "landmark", "{when: construction, discard: G, effects: {do: gain}}"
    ),
    "nobody can have a Landmark": spark("{do: destroy}", "landmark"),
    "no Artifact or Spark names a target": card(
        "artifact", "{when: targeted, effects: {do: cancel}}"
    ),
    "forbids its owner to attack": card(
        "creature",
        "{when: hit, effects: {do: gain}}, {when: always, effects: {do: no-attack}}",
        "cost: F, hp: 1",
    ),
    "at least 3 and at most 2": spark(
        "{do: gain, if: {count: cards-in-hand, at-least: 3, at-most: 2}}"
    ),
    "never above 24": spark("{do: gain, if: {count: time-points, at-least: 25}}"),
    "'reflections' is always 0": spark("{do: gain, per: reflections}"),
    "'landmarks' is never above 0": spark(
        "{do: roll, faces: {1: {do: gain, if: {count: landmarks, at-least: 1}}}}"
    ),
}


@pytest.mark.parametrize("cause", PROVED)
def test_a_card_that_cannot_work_is_an_error_at_its_line(cause):
    (found,) = [f for f in check(card_set(PROVED[cause])).findings if f.place.line >= 7]
    assert (found.severity, found.place.line) == ("error", 7)
    assert cause in found.cause
    assert found.suggestion


def test_steam_that_only_a_swap_gives_still_counts():
    cards = spark("{do: swap, swaps: {fire: gold}}") + "\n"
    cards += "gold: {name: Gold, type: steam, cost: G, pays: gold}\n"
    cards += "ogre: {name: Ogre, type: creature, cost: G, hp: 4}"
    assert check(card_set(cards), games=20).findings == []


def test_what_trials_never_saw_is_a_warning_and_no_proof():
    cards = spark("{do: gain, if: {count: cards-in-hand, at-least: 30}}")
    (found,) = check(card_set(cards)).findings
    assert found.severity == "warning"
    assert "never met its 'if' on 'cards-in-hand'" in found.cause
    assert "no proof" in found.cause


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("{when: construction, discard: F, effects: {do: draw, amount: 2}}", "same position"),
        ("{when: turn-start, effects: {do: extra-turn}}", "turn after turn"),
    ],
)
def test_an_endless_loop_names_its_card_and_replays(ability, cause):
    report = check(card_set(card("landmark", ability)))
    (found,) = [each for each in report.findings if "endless loop" in each.cause]
    assert (found.severity, found.place.line) == ("error", 7)
    assert found.cause.startswith("X makes")
    assert cause in found.cause
    record = report.replays[-1].record
    assert not steps.replay(BOX.reload(record.pack, record.terms), record.steps).is_over


def test_cards_that_leave_nobody_a_decision_stop_the_war_and_are_named():
    pack = card_set(
        card("landmark", "{when: turn-start, effects: {do: end-turn}}"), "{x: 1, imp: 1}"
    )
    position = {"phase": "start", "players": [{"hand": [], "landmarks": ["x"]}] * 2}
    assert BOX.load(pack, 2, {"max_turns": None, "position": position}).start(1).is_truncated
    causes = [found.cause for found in check(pack, max_turns=100_000, games=2).findings]
    assert "X makes an endless loop: effects run on and nobody gets to decide" in causes


def test_once_a_turn_is_no_loop():
    ability = "{when: construction, once: true, discard: F, effects: {do: draw, amount: 2}}"
    assert check(card_set(card("landmark", ability))).findings == []


def test_a_set_with_no_way_to_hurt_is_proved_endless():
    (found,) = check(card_set("", "{fire: 5}", STEAM.splitlines()[0])).findings
    assert "no war can end" in found.cause


def test_wars_that_healing_keeps_going_are_found_by_play():
    well = card("landmark", "{when: turn-start, effects: {do: gain, amount: 12}}")
    report = check(card_set(well, "{fire: 5, imp: 1, x: 1}"), max_turns=60)
    (found,) = report.findings
    assert found.severity == "error"
    assert "do not end within 60 turns" in found.cause


def test_every_card_of_unity_is_seen_to_work():
    report = check(BOX.open_pack("unity"), games=None)
    assert report.findings == []
    assert report.data["seen_working"] == report.data["cards"] == 52
