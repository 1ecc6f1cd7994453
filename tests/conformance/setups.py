"""Every game in the catalogue, at every player count, with every built-in pack."""

import random
from dataclasses import dataclass
from functools import cache

from allpairspy import AllPairs

import chronotable
from chronotable import catalogue
from chronotable.kernel import steps

MOST_DECISIONS = 200_000


@dataclass(frozen=True)
class Setup:
    name: str
    pack: str
    players: int

    def __str__(self):
        return f"{self.name}-{self.pack}-{self.players}"

    def games(self):
        """The defaults, and then this player count's share of the pairwise options."""
        chosen = [
            options for count, options in _pairwise(self.name, self.pack) if count == self.players
        ]
        return [self.load(options) for options in [{}, *chosen]]

    def few_games(self, count):
        games = self.games()
        return games[:: max(1, len(games) // count)][:count]

    def load(self, options):
        return chronotable.load(self.name, self.players, pack=self.pack, **options)


SETUPS = [
    Setup(name, pack, players)
    for name in catalogue.served()
    for pack in catalogue.box(name).pack_index.names()
    for players in catalogue.box(name).player_counts
]


@cache
def _pairwise(name, pack):
    box = catalogue.box(name)
    values = box.option_values(box.content(box.open_pack(pack)))
    if not values:
        return []
    columns = [list(box.player_counts), *values.values()]
    found = []
    for row in AllPairs([list(range(len(column))) for column in columns]):
        players, *picked = (column[index] for column, index in zip(columns, row, strict=True))
        options = dict(zip(values, picked, strict=True))
        try:
            Setup(name, pack, players).load(options)
        except chronotable.BadOption:
            continue  # a game may refuse a combination
        found.append((players, options))
    assert found, f"{name} refuses every combination of its options"
    return found


def random_play(state, seed):
    """Yields each decision of a random game, and then makes it on `state`."""
    luck = random.Random(seed)
    for _ in range(MOST_DECISIONS):
        if state.is_over:
            return
        seat = luck.choice(state.to_act)
        move = luck.choice(state.legal_moves(seat))
        yield seat, move
        state.apply(seat, move)
    raise AssertionError("random play does not end")


def positions(game, seed, count):
    """Clones from all along one random game, the first decision included."""
    state = game.start(seed)
    length = sum(1 for _ in random_play(state, seed))
    wanted = {0, *random.Random(seed).sample(range(length), min(length, count - 1))}
    state = game.start(seed)
    return [state.clone() for index, _ in enumerate(random_play(state, seed)) if index in wanted]


def logged_play(game, seed, most=MOST_DECISIONS):
    """Yields the state and step of the set-up, and of each move of a random game."""
    state, step = steps.set_up(game, seed)
    yield state, step
    shadow = game.start(seed)
    for _, (seat, move) in zip(range(most), random_play(shadow, seed), strict=False):
        state, step = steps.make_move(state, seat, shadow.notation(seat, move))
        yield state, step


def received(state, seat):
    """All that a seat, or with None a spectator, can learn from a state."""
    moves = [] if seat is None else state.legal_moves(seat)
    return {
        "view": state.view(seat),
        "to_act": state.to_act,
        "moves": [(move, state.notation(seat, move), state.label(seat, move)) for move in moves],
        "topic": state.topic(seat) if moves else None,
        "may_speak": seat is not None and state.may_speak(seat),
    }


def whole(state):
    seats = [None, *range(state.players)]
    return [state.secrets(), state.returns, *(received(state, seat) for seat in seats)]
