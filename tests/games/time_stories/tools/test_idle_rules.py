import pytest

from chronotable.games.time_stories.tools.idle_rules import idle_rules
from tests.games.time_stories.positions import BOX, pack_of


def causes(pack):
    return [message.cause for _, _, message in idle_rules(BOX.content(pack))]


@pytest.mark.parametrize(
    ("more", "card", "idle"),
    [
        ("locations: {hall: {arrive: {if: flag, else: hold}}}", "{}", "hold"),
        ("locations: {hall: {arrive: move to well}}", "{}", "move to"),
        ("triggers: {on: start, do: move to b}", "{}", "move to"),
        ("receptacles: {bo: {triggers: {on: end, do: travel to yard}}}", "{}", "travel to"),
        ("receptacles: {bo: {powers: {title: Luck}}}", "{}", "Luck"),
        ("endings: {won-it: {next_run: tu +1}}", "{}", "next_run"),
        ("items: {key: {kind: returned, opens: yard}}", "{}", "opens"),
        ("counters: {noise: {personal: true}}", "{}", "personal"),
        ("", "choices: {label: Go, do: move to well}", "move to"),
        ("", "choices: {label: Go, secret: true}", "secret"),
        ("", "tests: {skill: force, hits: 1, special: lp -1}", "special"),
        ("", "pick_one: true", "pick_one"),
        ("", "once: true", "once"),
    ],
)
def test_what_can_do_nothing_is_named(more, card, idle):
    [cause] = causes(pack_of(more, b=card))
    assert cause.startswith(f"'{idle}' does nothing here")


def test_what_can_act_is_left_alone():
    assert causes(pack_of("locations: {hall: {arrive: [move to b, {after: 2, do: hold}]}}")) == []
    for name in BOX.pack_index.names():
        assert causes(BOX.open_pack(name)) == []
