"""Tables at chosen positions, reached the way a user would: by bringing in a record."""

import copy
import random

import pytest

import chronotable
from chronotable import BadRecord, catalogue
from chronotable.kernel import steps
from chronotable.packs.record import Record
from tests.conformance.setups import logged_play
from tests.games.time_stories.unseen import with_unseen_changed
from tests.golden import NAMES, bot_game
from tests.serving import Table

every_game = pytest.mark.parametrize("name", catalogue.names())
every_table = pytest.mark.parametrize("name", catalogue.served())
games_with_undo = [name for name in catalogue.names() if catalogue.box(name).game_class.allows_undo]


def pack_of(game):
    return catalogue.box(game.name).pack_index.get(game.terms.pack)


def record_of(game, log, pack=None):
    """`pack` is needed only for one that is not built in."""
    return Record(game.terms, pack or pack_of(game), NAMES[: game.players], log).to_json()


def table_at(server, game, log, pack=None):
    response = server.http.post("/api/records", json=record_of(game, log, pack))
    assert response.status_code == 200, response.text
    return Table(server, response.json())


def moments(name, players=3, seeds=3, most=300):
    """Each decision of some random games: the game, its state, and the steps that lead there."""
    game = chronotable.load(name, min(players, catalogue.box(name).player_counts[-1]))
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
    """A game, log and pack with the same moves and other secrets, or None if none is found."""
    secrets = steps.replay(game, log).secrets()
    others = _other_missions if game.name == "time-stories" else _other_deals
    for other_game, other_log, pack in others(game, log, viewer):
        if steps.replay(other_game, other_log).secrets() != secrets:
            return other_game, other_log, pack
    return None


def _other_missions(game, log, viewer):
    pack = with_unseen_changed(pack_of(game), steps.replay(game, log), viewer)
    other = catalogue.box(game.name).load(pack, game.players, game.options)
    yield other, [step for _, step in steps.retell(other, log)], pack


def _other_deals(game, log, viewer):
    """With a change that the viewer never sees: to a late shuffle or, if there is none, a draw."""
    views = [state.view(viewer) for state, _ in steps.retell(game, log)]
    chance = luck(len(log))
    for _ in range(300):
        other = copy.deepcopy(log)
        drawn = [step["chance"] for step in other if step["chance"]]
        shuffles = [each for draws in drawn for each in draws if isinstance(each, list)]
        if shuffles:
            order = chance.choice([each for each in shuffles if len(each) > 1][-3:])
            a, b = chance.sample(range(len(order)), 2)
            order[a], order[b] = order[b], order[a]
        else:
            draws = chance.choice(drawn)
            index = chance.randrange(len(draws))
            draws[index] = chance.randrange(draws[index] + 2)
        try:
            is_alike = [state.view(viewer) for state, _ in steps.retell(game, other)] == views
        except BadRecord:
            continue
        if is_alike:
            yield game, other, pack_of(game)
