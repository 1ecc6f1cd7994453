"""Tables at chosen positions, reached the way a user would: by bringing in a record."""

import random

import pytest

import chronotable
from chronotable import catalogue
from chronotable.packs.record import Record
from tests.conformance.setups import logged_play
from tests.golden import NAMES, bot_game
from tests.serving import Table

every_game = pytest.mark.parametrize("name", catalogue.names())
games_with_undo = [name for name in catalogue.names() if catalogue.box(name).game_class.allows_undo]


def record_of(game, log):
    pack = catalogue.box(game.name).shelf.get(game.terms.pack)
    return Record(game.terms, pack, NAMES[: game.players], log).to_json()


def table_at(server, game, log):
    response = server.http.post("/api/records", json=record_of(game, log))
    assert response.status_code == 200, response.text
    return Table(server, response.json())


def moments(name, players=3, seeds=3, most=300):
    """Each decision of some random games: the game, its state, and the steps that lead there."""
    game = chronotable.load(name, players)
    for seed in range(seeds):
        log = []
        for state, step in logged_play(game, seed, most):
            log.append(step)
            if not state.is_over:
                yield game, state, list(log)


def each_kind_of_prompt(name):
    """The first moment at which each verb is offered."""
    seen = set()
    for game, state, log in moments(name):
        seat = state.to_act[0]
        verbs = {state.notation(seat, move).split()[0] for move in state.legal_moves(seat)}
        if not verbs <= seen:
            seen |= verbs
            yield game, state, log


def finished(name, players=2):
    """A game and its steps, played by easy bots to the end."""
    game = chronotable.load(name, players)
    return game, bot_game(game, "easy", 1)[1]


def first_prompt(table):
    seat = table.look()["to_act"][0]
    prompt = table.look(seat)["prompt"]
    return seat, {"prompt": prompt["id"], "move": prompt["moves"][0]["move"]}


def luck(seed=1):
    return random.Random(seed)
