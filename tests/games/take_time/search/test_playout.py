"""Search keeps its own hands, for speed. It must still play the game that the rules play."""

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from chronotable.games.take_time.bots.normal import imagine
from chronotable.games.take_time.rules.cards import short_name
from chronotable.games.take_time.search.habits import CARELESS, EXACT
from chronotable.games.take_time.tools.partners import Exact
from chronotable.kernel.bot import Knowledge
from tests.games.take_time.positions import STANDARD, game_of, play

A_BOT = None
WITH_TOKENS = [("II-3", [token]) for token in STANDARD.tokens] + [("VII-2", ["second-hand"])]


def position(game, seed, cards):
    state, follower = game.start(seed), Exact(game, 1)
    while state.face.turn < cards or state.phase != 2:
        state.apply(state.to_act[0], follower.choose(state, state.to_act[0]))
    return state


def played_out(game, state, kinds):
    known = Knowledge(state, state.current, 1)
    lookahead = game.bot("normal", 1).lookahead(known, imagine(known))
    lookahead.playout.deal(vec[i64](state.deck), 0)
    lookahead.catch_up()
    lookahead.team.finish(kinds, 7)
    return lookahead.playout


@pytest.mark.parametrize(("clock", "tokens"), [(n, []) for n in STANDARD.chapter_of] + WITH_TOKENS)
def test_the_rules_allow_every_card_of_a_playout_and_judge_it_the_same(clock, tokens):
    for kinds in [[CARELESS, A_BOT], [EXACT] * 3, [A_BOT, EXACT, A_BOT, A_BOT]]:
        players = len(kinds)
        game = game_of(clock, players, tokens=tokens)
        state = position(game, players, players - 2)
        playout = played_out(game, state, kinds)
        for turn in range(state.face.turn, playout.turn):
            card, segment = short_name(playout.cards[turn]), playout.segments[turn] + 1
            if game.clock.hand_over:
                play(state, f"give {card} down", f"place {segment}")
            else:
                play(state, f"play {card} {segment} down")
        assert state.is_over
        assert playout.reward.passed == bool(state.winners)
