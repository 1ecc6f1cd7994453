"""The count of pieces, which the conformance suite holds constant, notices a fault."""

from collections import Counter

import pytest

from tests.games.time_stories.positions import Table

SPARE = "locations: {hall: {spares: {e: {title: Spare}}}}"
FAULTS = {
    "a lost item": lambda w: w.agents[0].items.clear(),
    "an item held twice": lambda w: w.agents[1].items.append(0),
    "an item both held and in the deck": lambda w: w.deck.append(0),
    "a card on two spaces": lambda w: w.lying.__setitem__(0, 1),
    "a receptacle worn twice": lambda w: setattr(w.agents[1], "body", 0),
    "a lost pawn": lambda w: w.agents.pop(),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_lost_or_doubled_piece_is_noticed(fault):
    state = Table(b="read: give key").enter("BCC").state
    before = Counter(state.components())
    FAULTS[fault](state)
    assert Counter(state.components()) != before


def test_giving_taking_replacing_and_failing_a_run_keep_every_piece():
    more = SPARE + "\nitems: {key: {fleeting: true}}"
    table = Table(more, b="read: give key, take key, give key, replace d with e")
    before = Counter(table.state.components())
    assert (table.enter("BCC").items("ada"), table.card("D")["back"]) == (["key"], "A card")
    assert Counter(table.state.components()) == before
    assert table.agree("abandon").pick().items("ada") == []
    assert Counter(table.state.components()) == before
