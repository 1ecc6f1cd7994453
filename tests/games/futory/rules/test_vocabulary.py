"""A word that is added to the vocabulary without its rule fails, and never acts as another."""

import pytest

from chronotable.games.futory.rules import vocabulary as v
from chronotable.games.futory.rules.abilities import Cause, queue
from chronotable.games.futory.rules.cards import Effect
from tests.games.futory.wars import F, War, seat

NEW = len(v.VERBS)


def carry_out(**changes):
    """Resolves an effect for Bo, who is under attack."""
    war = War(seat(creature="ichor"), seat(creature="ichor", hand=[F])).play("attack bo").state
    effect = Effect(v.GAIN, "")
    for name, value in changes.items():
        setattr(effect, name, value)
    queue(war, Cause(war.cards.by_key["ichor"], 1, 0, None), [effect], 1, 0)
    war.play_on()


def test_every_verb_is_in_one_group():
    grouped = [verb for verbs in v.GROUPS.values() for verb in verbs]
    assert sorted(grouped) == list(range(len(v.VERBS)))


def test_a_verb_in_no_group_cannot_be_put_on_a_card():
    with pytest.raises(KeyError):
        Effect(NEW, "")


@pytest.mark.parametrize("group", sorted(set(v.GROUPS) - {v.MODIFIER}))
def test_a_verb_that_its_group_does_not_carry_out_fails(group):
    with pytest.raises(NotImplementedError, match=f"verb {NEW}"):
        carry_out(verb=NEW, group=group)


@pytest.mark.parametrize(
    ("part", "kind"), [("group", "group"), ("who", "subject"), ("per", "count")]
)
def test_a_new_group_subject_or_count_fails(part, kind):
    with pytest.raises(NotImplementedError, match=f"{kind} {NEW}"):
        carry_out(**{part: NEW})
