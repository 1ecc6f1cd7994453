"""Tables at chosen positions, reached the way a user would: by bringing in a record."""

import copy
import random

import pytest

import chronotable
from chronotable import BadRecord, catalogue
from chronotable.kernel import steps
from chronotable.packs.record import Record
from tests.conformance.setups import logged_play
from tests.golden import NAMES, bot_game
from tests.serving import Table

every_game = pytest.mark.parametrize("name", catalogue.names())
games_with_undo = [name for name in catalogue.names() if catalogue.box(name).game_class.allows_undo]


def record_of(game, log):
    pack = catalogue.box(game.name).pack_index.get(game.terms.pack)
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


def with_other_secrets(game, log, viewer):
    """The same moves with two cards of the last shuffle changed, which the viewer never sees."""
    views = [state.view(viewer) for state, _ in steps.retell(game, log)]
    chance = luck(len(log))
    for _ in range(300):
        other = copy.deepcopy(log)
        shuffles = [each for step in other for each in step["chance"] if isinstance(each, list)]
        if not shuffles:
            return other  # then only the dice to come differ: each table draws its own
        order = chance.choice([each for each in shuffles if len(each) > 1][-3:])
        a, b = chance.sample(range(len(order)), 2)
        order[a], order[b] = order[b], order[a]
        try:
            is_alike = [state.view(viewer) for state, _ in steps.retell(game, other)] == views
        except BadRecord:
            continue
        if is_alike and steps.replay(game, other).secrets() != steps.replay(game, log).secrets():
            return other
    return None
